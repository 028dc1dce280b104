package solve_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

// oracle is minimax with no shortcut at all, for one seat against the others.
type oracle struct {
	seat  int
	known map[uint64]split.Standing
}

func (o oracle) outcome(p split.Position) split.Standing {
	if p.Over() {
		return p.Standing(o.seat)
	}
	best, ok := o.known[p.Hash()]
	if ok {
		return best
	}
	for i, step := range p.AppendSteps(nil) {
		next := p
		next.Advance(step)
		s := o.outcome(next)
		if better := s.Lead+s.Result > best.Lead+best.Result; i == 0 || better == (p.Turn() == o.seat) {
			best = s
		}
	}
	o.known[p.Hash()] = best
	return best
}

func TestVerdictsEqualPlainMinimax(t *testing.T) {
	for _, settings := range []string{
		"tiles=2 stack=9", "tiles=3 stack=12 tile=0,0+1,0+2,0+3,0", "tiles=2 stack=8 slide=any",
		"tiles=2 stack=8 tiebreak=herd", "players=3 tiles=2 stack=7", "tiles=1 stack=4",
	} {
		solver, results := solve.New(1<<16), map[int]int{}
		for _, p := range testgames.Positions(t, settings, 25) {
			if search.MovesLeft(&p) > 8 {
				continue
			}
			o := oracle{p.Turn(), map[uint64]split.Standing{}}
			want := o.outcome(p)
			got, ok := solver.Solve(&p, budget.New(t.Context(), 0, 0))
			if !ok || !got.Exact || got.Result != want.Result || got.Lead != want.Lead {
				t.Fatalf("%s: got %+v, want %+v in %v", settings, got, want, p)
			}
			for _, step := range p.AppendSteps(nil) {
				next := p
				next.Advance(step)
				after, listed := o.outcome(next), slices.Contains(got.Steps, step)
				if want.Result == 1 && listed && after != want || want.Result == 0 && listed != (after == want) {
					t.Fatalf("%s: %v leads to %+v and is listed: %v, in %v", settings, p.MoveOf(step), after, listed, p)
				}
			}
			results[got.Result]++
		}
		if results[1] == 0 || results[-1] == 0 {
			t.Errorf("%s: the positions are one-sided: %v", settings, results)
		}
	}
}

func TestSealedRegionsAreCountedAndNotInterleaved(t *testing.T) {
	// Rows of 16 and 15. Playing them out in every order would take far more nodes.
	var cells strings.Builder
	for q := range 15 {
		fmt.Fprintf(&cells, "%d,0 %d,5 ", q, q)
	}
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells "+cells.String()+"15,0 stacks 0,0:1:16 0,5:2:16")
	got, ok := solve.New(1<<16).Solve(&p, budget.New(t.Context(), 0, 200_000))
	if !ok || got.Result != 1 || got.Lead != 1 {
		t.Errorf("got %+v, %v", got, ok)
	}
}

func TestASpentBudgetProvesNothing(t *testing.T) {
	p := testgames.Positions(t, "", 1)[0]
	if got, ok := solve.New(1<<16).Solve(&p, budget.New(t.Context(), 0, 1000)); ok {
		t.Errorf("got %+v", got)
	}
}
