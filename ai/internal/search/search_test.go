package search

import (
	"math"
	"slices"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

func newThreadPool(threads int, style Style) ThreadPool {
	table, pool := NewTransTable(1<<18), make(ThreadPool, threads)
	for i := range pool {
		e, w := new(evaluation.Evaluator), eval.Weights{
			eval.Hexes: 1, eval.Spare: 0.9, eval.Territory: 0.03, eval.Intuition: 1,
		}
		style.Evaluate = func(p *split.Position, seat int) (float64, error) { return e.Score(p, seat, &w), nil }
		pool[i] = New(style, table)
	}
	return pool
}

func TestEverySearchShutsInAStack(t *testing.T) {
	// Player 2's nine pieces have one way out, at 1,0, where player 1 can land.
	const field = " turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 5,0 3,1 4,1 2,1 3,-1 4,-1 9,9 stacks 0,0:2:9 5,0:1:3"
	for _, algorithm := range []MultiPlayer{Paranoid, BestReply, MaxN} {
		for _, text := range []string{"players 2" + field, "players 3" + field + " 9,9:3:1"} {
			p, pool := testgames.Parse(t, text), newThreadPool(2, Style{MultiPlayer: algorithm})
			pool.Begin(&p, 0, 0, budget.New(t.Context(), 0, 0))
			best := pool.Rank(&p, p.AppendSteps(nil), Request{Depth: 4, Lines: 1}).Best[0]
			if m := p.MoveOf(best.Step); m.To.Q != 1 || !best.Score.Decided() || best.Score.Hexes() != 2 {
				t.Errorf("%s with %d seats: got %v, %v", algorithm, p.Players(), m, best.Score.Hexes())
			}
		}
	}
}

func TestRankingKeepsTheBestLinesInOrder(t *testing.T) {
	for _, p := range testgames.Positions(t, "tiles=4", 1) {
		pool, steps := newThreadPool(1, Style{}), p.AppendSteps(nil)
		pool.Begin(&p, p.Turn(), 0, budget.New(t.Context(), 0, 0))
		var want []Score
		for _, step := range steps {
			score, _ := pool[0].After(&p, step, 1, -Infinity, Infinity)
			want = append(want, score)
		}
		slices.Sort(want)
		slices.Reverse(want)
		var got []Score
		for _, r := range pool.Rank(&p, steps, Request{Depth: 1, Lines: 4, Window: 2 * Infinity}).Best {
			got = append(got, r.Score)
		}
		if !slices.Equal(got, want[:min(4, len(want))]) {
			t.Fatalf("got %v, want the first of %v", got, want)
		}
	}
}

func TestSensibleStepsAreLegalAndCoverEverySlide(t *testing.T) {
	for _, p := range testgames.Positions(t, "tiles=5 stack=24", 5) {
		legal, sensible := p.AppendSteps(nil), AppendPruned(nil, &p, true)
		for _, step := range sensible {
			if !slices.Contains(legal, step) || Wasteful(&p, step) {
				t.Fatalf("%v in %v", p.MoveOf(step), p)
			}
		}
		for _, step := range legal {
			if !slices.ContainsFunc(sensible,
				func(s split.Step) bool { return s.From == step.From && s.To == step.To }) {
				t.Fatalf("no size of %v in %v", p.MoveOf(step), p)
			}
		}
	}
}

func TestTheSearchAllocatesNothing(t *testing.T) {
	p, s := testgames.Positions(t, "", 1)[1], newThreadPool(1, Style{})[0]
	b, salt := budget.New(t.Context(), 0, 0), uint64(0)
	allocations := testing.AllocsPerRun(20, func() {
		salt++ // or the table would answer at once
		s.Begin(&p, 0, salt, b)
		s.Value(&p, 3, -Infinity, Infinity)
	})
	if allocations != 0 || b.Nodes() < 1000 {
		t.Errorf("%v allocations a search, %d nodes in all", allocations, b.Nodes())
	}
}

func TestTheTableGivesBackWhatItWasGiven(t *testing.T) {
	table := NewTransTable(1 << 10)
	want := entry{score: -Infinity, step: split.Step{From: 127, To: 126, Pieces: 32}, depth: MaxDepth, bound: exact}
	table.store(12345, want)
	if got := table.load(12345); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := table.load(12346); got != (entry{}) {
		t.Errorf("another key gives %+v", got)
	}
}

func TestNoEstimateOutranksAWin(t *testing.T) {
	if s := Estimate(math.MaxFloat64); s.Decided() || s <= Estimate(1000) || Estimate(1000) <= Estimate(100) {
		t.Errorf("got %v, %v, %v", s, Estimate(1000), Estimate(100))
	}
}
