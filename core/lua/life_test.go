package lua

import (
	"math/rand/v2"
	"testing"
	"time"

	"colony/core/life"
	"colony/scripts"
)

func lifeScript(tb testing.TB, name string) *life.Rule {
	tb.Helper()
	text, err := scripts.Files.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	rule, err := mustCompile(tb, string(text)).LifeRule()
	if err != nil {
		tb.Fatal(err)
	}
	return rule
}

func TestAScriptThatEqualsANotationBecomesThatRule(t *testing.T) {
	for name, notation := range map[string]string{
		"highlife.lua": "B36/S23", "brians-brain.lua": "B2/S/C3", "snowflake.lua": "B1/S0123456H",
	} {
		want, err := life.ParseRule(notation)
		if got := lifeScript(t, name); err != nil || got.String() != want.String() {
			t.Errorf("%s is %v, want %v (%v)", name, got, want, err)
		}
	}
}

// step returns a universe with the given cells, some generations on.
func step(tb testing.TB, rule *life.Rule, cells map[life.Point]uint8, generations uint64) *life.Universe {
	tb.Helper()
	u := life.New(rule)
	for at, state := range cells {
		if err := u.Set(at, state); err != nil {
			tb.Fatal(err)
		}
	}
	if err := u.Step(tb.Context(), generations); err != nil {
		tb.Fatal(err)
	}
	return u
}

func TestAnElectronRunsAlongAWire(t *testing.T) {
	const head, tail, wire = 1, 2, 3
	cells := map[life.Point]uint8{{X: 0}: tail, {X: 1}: head, {X: 2}: wire, {X: 3}: wire, {X: 4}: wire}
	u := step(t, lifeScript(t, "wireworld.lua"), cells, 2)
	for x, want := range []uint8{wire, wire, tail, head, wire} {
		if got := u.Get(life.Point{X: int64(x)}); got != want {
			t.Errorf("cell %d is %d, want %d", x, got, want)
		}
	}
}

func TestNeighboursComeClockwise(t *testing.T) {
	// Copying the second neighbour moves a cell away from it. Y grows downward.
	for grid, want := range map[string]life.Point{"squares": {X: -1, Y: 1}, "cross": {X: -1}, "hexes": {X: -1, Y: -1}} {
		rule, err := mustCompile(t, "grid = '"+grid+"' function next_state(_, _, n) return n[2] end").LifeRule()
		if err != nil {
			t.Fatal(err)
		}
		if step(t, rule, map[life.Point]uint8{{}: 1}, 1).Get(want) != 1 {
			t.Errorf("on %s the cell did not move to %v", grid, want)
		}
	}
}

func TestBadLifeRules(t *testing.T) {
	const fine = " function next_state() return 0 end"
	for text, message := range map[string]string{
		"function next_state() return 2 end":                                         "must return a state from 0 to 1",
		"function next_state() end":                                                  "not nil",
		"function next_state() return 0/0 end":                                       "not NaN",
		"function next_state() while true do end end":                                "endless loop",
		"function next_state() return math.random(0, 1) end":                         "same answer",
		"states = 3 function next_state() return 1 end":                              "must stay empty",
		"states = 1" + fine:                                                          "states must be",
		"states = 200" + fine:                                                        "too many",
		"grid = 'hex'" + fine:                                                        "grid must be",
		"states = 4 function next_state(_, _, n) for _ = 1, 2e4 do end return 0 end": "use fewer states",
	} {
		program := mustCompile(t, "\n"+text)
		program.Limits.Steps = 1_000_000
		_, err := program.LifeRule()
		wantFailure(t, err, 2, message)
	}
}

// BenchmarkHighLife runs one soup under the notation and under the script, turn about.
func BenchmarkHighLife(b *testing.B) {
	random, soup := rand.New(rand.NewPCG(1, 1)), map[life.Point]uint8{}
	for range 100_000 {
		soup[life.Point{X: random.Int64N(512), Y: random.Int64N(512)}] = 1
	}
	notation, _ := life.ParseRule("B36/S23")
	rules := [...]*life.Rule{notation, lifeScript(b, "highlife.lua")}
	var spent [len(rules)]time.Duration
	for b.Loop() {
		for i, rule := range rules {
			began := time.Now()
			step(b, rule, soup, 2000)
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), "of-notation")
}

func BenchmarkCompileLifeRule(b *testing.B) {
	for _, name := range []string{"highlife.lua", "wireworld.lua"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				lifeScript(b, name)
			}
		})
	}
}

func TestARuleMayKeepAndChangeItsArguments(t *testing.T) {
	rule, err := mustCompile(t, `local kept = {}
		function next_state(cell, count, neighbours)
			assert(not kept[count] and not kept[neighbours] and #neighbours == 8, "it was given before")
			kept[count], kept[neighbours] = true, true
			table.insert(neighbours, cell)
			return count[1] == 3 or cell == 1 and count[1] == 2
		end`).LifeRule()
	if err != nil || rule.String() != "B3/S23" {
		t.Error(rule, err)
	}
}
