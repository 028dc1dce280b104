package life

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/ltl"
	"colony/core/life/internal/tiles"
)

func TestNeighbourhoodSizes(t *testing.T) {
	for shape, want := range map[string]int{"M": 48, "N": 24, "C": 36, "2": 28, "+": 12, "H": 36} {
		if got := len(mustParse(t, "R3,C2,S2,B3,N"+shape).Offsets()); got != want {
			t.Errorf("N%s has %d neighbours at range 3, want %d", shape, got, want)
		}
	}
}

// stepRanged is the oracle for Larger than Life: each living cell adds one to each of its neighbours.
func (c colony) stepRanged(rule *Rule) colony {
	counts, offsets := map[Point]int{}, rule.Offsets()
	for cell, state := range c {
		counts[cell] += 0
		for _, offset := range offsets {
			if neighbour, ok := rule.Wrap(cell.Add(offset)); ok && state == 1 {
				counts[neighbour]++
			}
		}
	}
	next := colony{}
	for cell, count := range counts {
		if state := age(c[cell], rule.ranged.Favours(c[cell] == 1, count), rule.states); state != 0 {
			next[cell] = state
		}
	}
	return next
}

func TestLargerThanLifeAgreesWithTheOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, c := range []struct {
		rule        string
		side, cells int
		generations int
	}{
		{"R2,C2,S4-9,12,B5-7", 20, 200, 4}, {"R5,C0,M1,S34..58,B34..45,NM", 30, 600, 3},
		{"R3,C5,S0,3-9,B4-6,NN", 20, 200, 6},
		{"R4,C3,S5-20,B9-14,NC", 20, 200, 4}, {"R3,C4,S5-9,B5-8,N2", 20, 200, 4}, {"R4,C2,S2-5,B3-4,N+", 20, 99, 3},
		{"R3,C2,S5-12,B7-9,NH", 20, 200, 3}, {"R7,C2,S20-60,B30-40,NC", 30, 300, 2},
		{"R3,C3,S9-20,B10-14:T9,70", 8, 70, 9}, {"R4,C2,S20-40,B18-30:T8,8", 8, 30, 1},
		{"R3,C2,S6-20,B6-12:P12,9", 8, 60, 6},
		{"R33,C2,S1-3,B4,NC", 90, 12, 1}, {"R70,C3,S1-3,B5,NN", 150, 9, 1}, {"R91,C2,S2-9,B4", 200, 5, 1},
	} {
		rule, half := mustParse(t, c.rule), int64(c.side/2)
		want := randomColony(random, rule, Rect{Point{-half, -half}, Point{half, half}}, c.cells)
		u := want.universe(t, rule, Options{})
		for range c.generations {
			want = want.stepRanged(rule)
			if next := u.Next(Point{1, 2}); next != want[Point{1, 2}] {
				t.Errorf("%v: Next is %d, want %d", rule, next, want[Point{1, 2}])
			}
			must(t, u.Step(t.Context(), 1))
			if len(want) == 0 || !maps.Equal(cellsOf(u), want) {
				t.Fatalf("%v at generation %v: %v cells, want %d", rule, u.Generation(), u.Population(), len(want))
			}
		}
	}
}

func TestTheLargestCountsFitTheirLanes(t *testing.T) {
	for _, reach := range []int{5, 6, 90, 91} {
		all := (2*reach + 1) * (2*reach + 1)
		u := New(mustParse(t, fmt.Sprintf("R%d,C0,M1,S%d..%[2]d,B%[2]d..%[2]d,NM", reach, all)))
		for i := range int64(3 * 192) {
			must(t, u.SetRow(Point{i % 3 * 64, i / 3}, ^uint64(0), 1))
		}
		must(t, u.Step(t.Context(), 1))
		if u.Population().Int64() != int64((192-2*reach)*(192-2*reach)) {
			t.Errorf("range %d leaves %v cells of a full square", reach, u.Population())
		}
	}
}

func TestLargerThanLifeBeyondStepping(t *testing.T) {
	rule := mustParse(t, "R2,C2,S3,B9")
	block := draw("oo", "oo").universe(t, rule, Options{})
	must(t, block.Step(t.Context(), 1e18))
	if block.Population().Int64() != 4 {
		t.Errorf("a block became %v cells", block.Population())
	}
	step, err := block.Inspect(t.Context())
	must(t, err)
	if len(step.Areal) != 32 {
		t.Errorf("its areal has %d cells", len(step.Areal))
	}
	block.SetOptions(Options{Engine: Hash})
	if block.Step(t.Context(), 1) == nil {
		t.Error("HashLife ran it")
	}
	block.SetOptions(Options{MaxBytes: 1000})
	if !errors.Is(block.Step(t.Context(), 1), ErrMemory) || block.Population().Int64() != 4 {
		t.Error("it passed its limit on memory, or lost cells")
	}
}

func TestThreadsChangeNothingInLargerThanLife(t *testing.T) {
	rule := mustParse(t, "R5,C0,M1,S34..58,B34..45,NM")
	one, many := soup(t, rule, 768, Options{Threads: 1}), soup(t, rule, 768, Options{})
	must(t, one.Step(t.Context(), 1))
	limits := tiles.Limits{Bytes: 1 << 40, Threads: 3}
	ltl.NewStepper(rule.ranged).Step(t.Context(), many.cells.(*rangedEngine).Plane, grid.Everywhere, limits)
	if !sameCells(t, one, many) {
		t.Error("three threads give other cells than one")
	}
}

func TestNeighbourCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, text := range []string{
		"345/2/4", "B2/S12H:K8*,8", "B1/S1V:S8", "LifeHistory:P8,8", "R3,C3,S2,B3,NH", "R4,C2,S2,B3,NC:T8,9",
	} {
		rule, area := mustParse(t, text), Rect{Point{-7, -6}, Point{6, 8}}
		u := randomColony(random, rule, Rect{Point{-4, -4}, Point{4, 4}}, 50).universe(t, rule, Options{})
		for i, got := range u.NeighbourCounts(area) {
			cell, want := area.Min.Add(Point{int64(i) % area.Width(), int64(i) / area.Width()}), 0
			for _, neighbour := range rule.Neighbours(cell) {
				if rule.topology.area().Contains(cell) && rule.Counted(u.Get(neighbour)) {
					want++
				}
			}
			if got != want {
				t.Fatalf("%v: %v has %d neighbours, want %d", rule, cell, got, want)
			}
		}
	}
}

func TestASpaceshipSkipsItsCycles(t *testing.T) {
	ship := draw(".o..o", "o....", "o...o", "oooo.")
	const generations = 1e15 + 3
	want := ship.universe(t, Conway(), Options{})
	must(t, want.Step(t.Context(), generations))
	u := ship.universe(t, mustParse(t, "B3/S23:T0,30"), Options{})
	must(t, u.Step(t.Context(), generations))
	if !maps.Equal(cellsOf(u), cellsOf(want)) || u.Generation().Int64() != generations {
		t.Errorf("at generation %v it is %v, want %v", u.Generation(), cellsOf(u), cellsOf(want))
	}
}
