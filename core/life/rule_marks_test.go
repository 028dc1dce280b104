package life

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// superNext is the plain statement of a Super rule, and so of a History rule too.
func superNext(state uint8, neighbours []uint8, lives bool) uint8 {
	touches := func(states ...uint8) bool {
		return slices.ContainsFunc(neighbours, func(n uint8) bool { return slices.Contains(states, n) })
	}
	living := slices.DeleteFunc(slices.Clone(neighbours), func(n uint8) bool { return n%2 == 0 })
	parents := slices.Compact(slices.Sorted(slices.Values(living)))
	switch {
	case state == 6:
		return 6
	case touches(6) && (state == 7 || state == 8 || state >= 13):
		return 0
	case state%2 == 1 && lives && !touches(6):
		return state
	case state%2 == 1:
		return map[uint8]uint8{1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12}[state]
	case lives && (state == 4 || state == 8):
		return state - 1
	case lives:
		return superBorn(parents)
	case state == 14:
		return 0
	case state == 16 && (len(parents) > 0 || touches(14)):
		return 14
	case state == 18 && touches(22):
		return 22
	case state == 20 && touches(18), state == 24 && (len(parents) > 0 || touches(14, 18)):
		return 18
	case state == 22 && touches(20):
		return 20
	}
	return state
}

// superBorn is given the distinct living states around a cell, in order.
func superBorn(parents []uint8) uint8 {
	switch {
	case len(parents) == 1 && parents[0] >= 9:
		return parents[0]
	case len(parents) == 2 && parents[0] == 3 && parents[1] >= 13,
		len(parents) == 2 && parents[0] == 7 && parents[1] <= 11:
		return parents[1]
	case len(parents) > 0 && !slices.ContainsFunc(parents, func(p uint8) bool { return p < 13 && p != 7 }):
		return 13
	}
	return 1
}

func TestMarksEqualTheirPlainStatement(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, text := range []string{
		"LifeHistory", "LifeSuper", "B1234/S013Super", "B2o3/S2m34HSuper", "B13/S02VHistory",
	} {
		rule := mustParse(t, text)
		for range 60 {
			// With few states at a time, the cases in which the parents agree occur too.
			palette := []uint8{0, 0}
			for range 2 + random.IntN(4) {
				palette = append(palette, uint8(random.IntN(rule.states)))
			}
			want := colony{}
			for i := range int64(144) {
				if state := palette[random.IntN(len(palette))]; state != 0 {
					want[Point{i%12 - 6, i/12 - 6}] = state
				}
			}
			u := want.universe(t, rule, Options{})
			want, _ = want.step(rule, 0)
			if next := u.Next(Point{}); next != want[Point{}] {
				t.Fatalf("%v with states %v: Next is %d, want %d", rule, palette, next, want[Point{}])
			}
			must(t, u.Step(t.Context(), 1))
			if !maps.Equal(cellsOf(u), want) {
				t.Fatalf("%v with states %v: the cells differ", rule, palette)
			}
		}
	}
}

func TestMarksAreNotAlive(t *testing.T) {
	u := glider.universe(t,
		mustParse(t, "LifeHistory"), Options{})
	must(t, u.Step(t.Context(), 40))
	if u.Population().Int64() != 5 || u.Occupied().Int64() < 40 {
		t.Errorf("a glider and its trail are %v living cells of %v", u.Population(), u.Occupied())
	}
	step, err := u.Inspect(t.Context())
	must(t, err)
	if len(step.Colony) != 5 || len(step.Areal) != 17 || len(step.Next) != 5 {
		t.Errorf("inspected as %v", step)
	}
	id, err := Identify(t.Context(), u, 10)
	must(t, err)
	if id.Apgcode != "xq4_153" {
		t.Errorf("identified as %+v", id)
	}
	must(t, u.SetRule(mustParse(t, "345/2/4")))
	if u.Occupied().Int64() != 5 {
		t.Errorf("under another rule there are %v cells", u.Occupied())
	}

	block := colony{{0, 0}: 1, {1, 0}: 1, {0, 1}: 1, {1, 1}: 1, {2, 0}: 6}.universe(t, mustParse(t, "LifeHistory"),
		Options{})
	id, err = Identify(t.Context(), block, 10)
	must(t, err)
	if id.Kind != Dies {
		t.Errorf("a block beside state 6 is %+v", id)
	}
}
