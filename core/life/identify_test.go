package life

import "testing"

func TestIdentify(t *testing.T) {
	for _, test := range []struct {
		rule string
		colony
		want Identity
	}{
		{"Life", draw("oo", "oo"), Identity{Kind: StillLife, Period: 1, Apgcode: "xs4_33"}},
		{"Life", draw(".oo", "o..o", ".oo"), Identity{Kind: StillLife, Period: 1, Apgcode: "xs6_696"}},
		{"Life", draw("oo", "o.o", "..o", "..oo"), Identity{Kind: StillLife, Period: 1, Apgcode: "xs7_178c"}},
		{"Life", draw("oo", "o"), Identity{Kind: StillLife, Period: 1, After: 1, Apgcode: "xs4_33"}},
		{"Life", draw("ooo"), Identity{Kind: Oscillator, Period: 2, Apgcode: "xp2_7"}},
		{"Life", draw("oooooooooo"), Identity{Kind: Oscillator, Period: 15, After: 2, Apgcode: "xp15_4r4z4r4"}},
		{"Life", draw("o...o", "", "o...o"), Identity{Kind: Dies, After: 1}},
		{"Life", glider, Identity{Kind: Spaceship, Period: 4, DX: 1, DY: 1, Apgcode: "xq4_153"}},
		{
			"Life", draw(".o..o", "o", "o...o", "oooo"),
			Identity{Kind: Spaceship, Period: 4, DX: -2, Apgcode: "xq4_6frc"},
		},
		{"Life", draw("......o", "oo", ".o...ooo"), Identity{Kind: Dies, After: 130}},
		{"Life", colony{}, Identity{Kind: Dies}},
		{"Life", gosperGun, Identity{Kind: Unknown, After: 300}},
		{"Life:T8", glider, Identity{Kind: Oscillator, Period: 32}},
		{"/2/3", colony{{0, 0}: 1, {1, 0}: 1, {0, 1}: 2, {1, 1}: 2}, Identity{Kind: Spaceship, Period: 1, DY: -1}},
		{"B2/S34H", draw("oo"), Identity{Kind: Oscillator, Period: 2, Apgcode: "xp2_3"}},
	} {
		got, err := Identify(t.Context(), test.universe(t, mustParse(t, test.rule), Options{}), 300)
		must(t, err)
		if got != test.want {
			t.Errorf("%s %v: got %+v, want %+v", test.rule, test.colony, got, test.want)
		}
	}
}

func TestAllTwelveOrientationsOfHexesHaveOneApgcode(t *testing.T) {
	codes, shapes := map[string]bool{}, map[string]bool{}
	for _, s := range symmetriesOf(Hexagonal) {
		turned := colony{}
		for cell := range draw("oooo", "o", "...o") {
			turned[s.point(cell)] = 1
		}
		u := turned.universe(t, mustParse(t, "B/S0123456H"), Options{})
		id, err := Identify(t.Context(), u, 10)
		must(t, err)
		codes[id.Apgcode], shapes[u.code(Everywhere(), symmetriesOf(Moore)[0])] = true, true
	}
	if len(codes) != 1 || codes[""] || len(shapes) != 12 {
		t.Errorf("%d shapes have the codes %v", len(shapes), codes)
	}
}
