package life

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"colony/core/life/internal/kernel"
)

// ruleFamilies make random rules, one family for each path through the kernel.
var ruleFamilies = map[string]func(*rand.Rand) *Rule{
	"Conway":    func(*rand.Rand) *Rule { return Conway() },
	"hex floor": func(*rand.Rand) *Rule { return HexFloor() },
	"counts":    func(r *rand.Rand) *Rule { return randomCounts(r, 2, 0) },
	"B0":        func(r *rand.Rand) *Rule { return randomCounts(r, 2, 1) },
	"Generations": func(r *rand.Rand) *Rule {
		return randomCounts(r, []int{3, 4, 5, 8, 21, 256}[r.IntN(6)], 0)
	},
	"any map": func(r *rand.Rand) *Rule {
		return mapRule(kernel.MapOf(func(int) bool { return r.IntN(3) == 0 }), Moore, 2)
	},
	"marks": func(r *rand.Rand) *Rule {
		rule, err := markedRule(randomCounts(r, 2, 0), []string{"History", "Super"}[r.IntN(2)])
		if err != nil {
			panic(err)
		}
		return rule
	},
	"table": func(r *rand.Rand) *Rule {
		states := 3 + r.IntN(3)
		hood := Neighbourhood(r.IntN(3))
		rule, err := NewRule(RuleSpec{
			Neighbourhood: hood, States: states, Unordered: hood == Moore,
			Next: func(state uint8, neighbours []uint8) (uint8, error) {
				for _, neighbour := range neighbours {
					state |= neighbour
				}
				return min(state, 1) * uint8(max(0, r.IntN(2*states)-states)), nil
			},
		})
		if err != nil {
			panic(err)
		}
		return rule
	},
}

func randomCounts(r *rand.Rand, states int, birthAtZero uint16) *Rule {
	hood := Neighbourhood(r.IntN(3))
	counts := kernel.Counts{Birth: uint16(r.Uint32())&^1 | birthAtZero, Survival: uint16(r.Uint32())}
	return mapRule(counts.Map(hood.mask()), hood, states)
}

// agree steps every engine and the oracle by uneven amounts, with edits in between.
func agree(t *testing.T, random *rand.Rand, rule *Rule, area Rect) {
	t.Helper()
	want, background := randomColony(random, rule, area, 60), firstBackground(rule)
	var universes []*Universe
	for _, engine := range engines {
		universes = append(universes, want.universe(t, rule, Options{Engine: engine}))
	}
	for range 4 {
		n := []uint64{1, 1, 2, 3, 5, 8, 16}[random.IntN(7)]
		for range n {
			want, background = want.step(rule, background)
		}
		for _, u := range universes {
			must(t, u.Step(t.Context(), n))
			if got := cellsOf(u); !maps.Equal(got, want) || u.Occupied().Int64() != int64(len(want)) {
				t.Fatalf("%v on %v at generation %v: %d cells, population %v, want %d",
					rule, u.options.Engine, u.Generation(), len(got), u.Population(), len(want))
			}
		}
		for cell, state := range randomColony(random, rule, area, random.IntN(3)) {
			if want[cell] != 0 {
				state = 0
				delete(want, cell)
			} else {
				want[cell] = state
			}
			for _, u := range universes {
				must(t, u.Set(cell, state))
			}
		}
	}
}

func TestEnginesAgreeWithTheOracle(t *testing.T) {
	for name, family := range ruleFamilies {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, uint64(len(name))))
			for range 15 {
				// The cells lie around a point where four tiles meet.
				corner := Point{
					64*random.Int64N(5) - 140 + random.Int64N(10), 64*random.Int64N(5) - 140 + random.Int64N(10),
				}
				agree(t, random, family(random), Rect{corner, corner.Add(Point{13, 13})})
			}
		})
	}
}

func TestEnginesAgreeOnBoundedGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, shape := range []string{
		"P8,8", "P9,0", "T10,7", "T0,5", "T6,0", "T1,1", "T2,3", "T128,4", "T12+5,9", "T9,12-4",
		"K10*,7", "K7,10*", "K10*+1,7", "K7,10*+1", "C9,8", "S9",
	} {
		for _, family := range []string{"Conway", "hex floor", "B0", "Generations", "any map"} {
			rule, err := ruleFamilies[family](random).OnGrid(shape)
			must(t, err)
			grid, _ := rule.Grid()
			area := grid.internal().Intersect(Rect{Point{-64, -6}, Point{64, 6}}.internal())
			agree(t, random, rule, Rect{Point(area.Min), Point(area.Max)})
		}
	}
}

// randomTurmite is a rule in which ants walk over three colours. State 3+4×colour+heading is an ant.
func randomTurmite(t *testing.T, random *rand.Rand) *Rule {
	t.Helper()
	text := []byte("n_states:15\nneighborhood:vonNeumann\nsymmetries:none\n")
	text = append(text, "var a={0,1,2,3,4,5,6,7,8,9,10,11,12,13,14}\nvar b=a\nvar c=a\nvar d=a\n"...)
	for ant := range 12 {
		heading := (ant + []int{1, 3, 0, 1, 3}[random.IntN(5)]) % 4
		sides := []string{"a", "b", "c", "d"}
		sides[(heading+2)%4] = fmt.Sprint(3 + ant)
		for colour := range 3 {
			text = fmt.Appendf(text, "%d,%s,%d\n", colour, strings.Join(sides, ","), 3+4*colour+heading)
		}
		text = fmt.Appendf(text, "%d,a,b,c,d,%d\n", 3+ant, (ant/4+1)%3)
	}
	return mustParseFile(t, string(text))
}

// Tiles follow single cells here, across the corners of tiles, and must notice edits meanwhile.
func TestEnginesAgreeWhereFewCellsChange(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 12))
	for range 6 {
		rule, start := randomTurmite(t, random), colony{{-1, 0}: 3, {64, 63}: 5, {200, 9}: 2}
		want := start.universe(t, rule, Options{Engine: Hash})
		others := []*Universe{start.universe(t, rule, Options{Engine: Tiles}), start.universe(t, rule, Options{})}
		for i, n := range []uint64{300, 1, 1001, 2, 9, 500} {
			for _, u := range append(others, want) {
				must(t, u.Step(t.Context(), n))
				if i%3 == 2 {
					must(t, u.Set(Point{int64(i), -1}, 4))
				}
			}
			for _, u := range others {
				if !maps.Equal(cellsOf(u), cellsOf(want)) || u.Population().Int64() < 9 {
					t.Fatalf("%v at generation %v: %v cells, want %v", u.options.Engine, u.Generation(),
						u.Population(), want.Population())
				}
			}
		}
	}
}
