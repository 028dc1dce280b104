package census_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"colony/app/internal/life/census"
	"colony/core/life"
	"colony/core/pattern"
)

const gosperGun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, rule, cells string) *life.Universe {
	t.Helper()
	p, err := pattern.Read(strings.NewReader("x = 0, y = 0, rule = "+rule+"\n"+cells+"!"), pattern.Options{})
	must(t, err)
	return p.Universe
}

func predict(t *testing.T, u *life.Universe, limit int) census.Fate {
	t.Helper()
	whole, err := life.Identify(t.Context(), u, min(limit, 2000))
	must(t, err)
	fate, err := census.Predict(t.Context(), u, whole, limit)
	must(t, err)
	return fate
}

func describe(fate census.Fate) string {
	text, counts := "", fate.Census
	if e := fate.Emission; e != nil {
		text, counts = fmt.Sprintf("every %d by %d,%d:", e.Period, e.DX, e.DY), e.Output
	} else if fate.Settled {
		text = fmt.Sprintf("at %d:", fate.Settles)
	}
	for _, c := range counts {
		text += fmt.Sprintf(" %d %s", c.Number, c.Apgcode)
	}
	return text
}

func TestPredict(t *testing.T) {
	for _, test := range []struct{ name, rule, cells, want string }{
		{
			"R-pentomino", "Life", "b2o$2o$bo",
			"at 1103: 8 xs4_33 6 xq4_153 4 xp2_7 4 xs6_696 1 xs5_253 1 xs6_356 1 xs7_2596",
		},
		{
			"acorn", "Life", "bo$3bo$2o2b3o",
			"at 5206: 41 xp2_7 34 xs4_33 30 xs6_696 13 xq4_153 8 xs5_253 5 xs7_2596 3 xs6_356 2 xs6_25a4 2 " +
				"xs8_6996 1 xs8_69ic",
		},
		{"traffic light", "Life", "3o$bo", "at 9: 4 xp2_7"},
		{"bi-block", "Life", "2ob2o$2ob2o", "at 0: 2 xs4_33"},
		{"aircraft carrier", "Life", "2o$o2bo$2b2o", "at 0: 1 xs6_39c"},
		{"block on table", "Life", "2o$2o2$4o$o2bo", "at 0: 1 xs10_32qr"},
		{"diehard", "Life", "6bo$2o$bo3b3o", "at 130:"},
		{"a glider that leaves a block", "Life", "2o$2o4$6bo$7bo$5b3o", "at 0: 1 xq4_153 1 xs4_33"},
		{
			"a glider and a block across the edge", "Life:T20,20", "o18bo$o18bo4$14bo$15bo$13b3o",
			"at 0: 1 xq4_153 1 xs4_33",
		},
		{"hexes", "B2/S34H", "2o8b2o$10bobo$11b2o", "at 0: 1 xp2_3 1 xp3_356"},
		{
			"a hex glider that leaves", "B2/S35H", "3bo$b2o$bo3bo$o2bo$5b2o$2bobo$4bo30$60b2o",
			"at 0: 1 xp2_3 1 xq5_1ch86gzx2021",
		},
		{"Gosper gun", "Life", gosperGun, "every 30 by 0,0: 1 xq4_153"},
		{
			"Simkin gun", "Life",
			"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo",
			"every 120 by 0,0: 1 xq4_153",
		},
		{
			"space rake", "Life", "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bob2$8bo$7b2o8b2o$6bo9bo2bo$" +
				"7b5o4bo2bo$8b4o3b2ob2o$" +
				"11bo4b2o4b4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o", "every 20 by 10,0: 1 xq4_153",
		},
		{
			"a gun beside a figure eight", "Life", "2o$2obo$4bo$bo$2bob2o$4b2o9$" + gosperGun,
			"every 30 by 0,0: 1 xq4_153",
		},
		{"marks", "LifeHistory", "2A3.4B$2A3.3C", "at 0: 1 xp2_7 1 xs4_33"},
		{"Larger than Life", "R2,C0,M1,S4..4,B25..25,NM", "2o4b2o$2o4b2o", "at 0: 2 xs4_33"},
		{"chaos", "B2/S", "2o$o2bo", ""},
	} {
		if got := describe(predict(t, read(t, test.rule, test.cells), 8000)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestAGliderOnItsWayToACollisionHasNotSettled(t *testing.T) {
	fate := predict(t, read(t, "Life", "bo$2bo$3o300$301b2o$301b2o"), 8000)
	if !fate.Settled || fate.Settles < 1190 {
		t.Errorf("got %s", describe(fate))
	}
}

func TestAGunThatWillHitSomethingIsNotYetSteady(t *testing.T) {
	if fate := predict(t, read(t, "Life", gosperGun+"500$521b2o$521b2o"), 600); fate.Emission != nil {
		t.Errorf("got %s", describe(fate))
	}
}

// The population is an independent witness: from the generation given it must be periodic for good.
func TestRandomFieldsSettleWhenTheySay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 25 {
		u := life.New(life.Conway())
		for y := range int64(10) {
			must(t, u.SetRow(life.Point{Y: y}, random.Uint64N(1<<10), 1))
		}
		fate := predict(t, u, 20_000)
		must(t, u.Step(t.Context(), uint64(fate.Settles)))
		then := u.Population()
		objects, err := census.Objects(t.Context(), u)
		must(t, err)
		cells, counted := 0, 0
		for _, o := range objects {
			cells += len(o.Cells())
		}
		for _, c := range fate.Census {
			counted += c.Number
		}
		must(t, u.Step(t.Context(), 60*5000))
		if !fate.Settled || u.Population().Cmp(then) != 0 || int64(cells) != then.Int64() || counted != len(objects) {
			t.Errorf("%s: %v cells, %d of them in %d objects, and later %v", describe(fate), then, cells, len(objects),
				u.Population())
		}
	}
}
