package expectimax

import (
	"math"
	"slices"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

func newTree(bytes, threads int, p *split.Position, rivals opponent.Predictions) *Tree {
	weights := eval.Weights{eval.Hexes: 1, eval.Spare: 0.9, eval.Intuition: 1}
	score := func(_ *split.Position, _ int, f eval.Features) (float64, error) { return weights.Score(&f), nil }
	t := New(bytes, evaluation.BuiltIn(), false, slices.Repeat([]Score{score}, threads)...)
	t.Begin(Game{Seat: p.Turn(), Players: p.Players(), Rivals: rivals})
	return t
}

func prior() opponent.Predictions { return opponent.Everyone(opponent.Prior().Kinds) }

func grow(t *testing.T, tree *Tree, p *split.Position, nodes int64) *Root {
	t.Helper()
	b := budget.New(t.Context(), 0, nodes)
	root := tree.Root(p, p.AppendSteps(nil), 32, b)
	root.Grow(math.MaxInt32, b)
	return root
}

func TestAgainstAnEqualItFindsWhatTheSolverProves(t *testing.T) {
	checked := 0
	for _, p := range testgames.Positions(t, "tiles=2 stack=6", 12) {
		if search.MovesLeft(&p) > 7 {
			continue
		}
		b, solver := budget.New(t.Context(), 0, 0), solve.New(1<<16)
		want, _ := solver.Solve(&p, b)
		// A table this small makes way all the time, and three threads share it.
		for _, tree := range []*Tree{
			newTree(1<<20, 1, &p, opponent.Predictions{}), newTree(1<<16, 3, &p, opponent.Predictions{}),
		} {
			step := grow(t, tree, &p, 20_000).Ranked()[0].Step
			if got, _ := solver.Result(&p, step, b); got.Result != want.Result {
				t.Errorf("%v gives %d and not %d in %v", p.MoveOf(step), got.Result, want.Result, p)
			}
		}
		checked++
	}
	if checked < 30 {
		t.Errorf("only %d positions", checked)
	}
}

func TestARivalWhoErrsIsWorthMoreThanAnEqual(t *testing.T) {
	var sums [2]float32
	positions := testgames.Positions(t, "", 3)
	for _, p := range positions {
		for i, rivals := range []opponent.Predictions{
			{}, opponent.Everyone(evaluation.PointBelief(evaluation.Greedy)),
		} {
			sums[i] += grow(t, newTree(1<<18, 1, &p, rivals), &p, 500).Ranked()[0].Value / float32(len(positions))
		}
	}
	if sums[1] < sums[0]+0.05 {
		t.Errorf("the mean values are %v", sums)
	}
}

func TestTheTreeOutlivesItsMove(t *testing.T) {
	p := testgames.Positions(t, "", 1)[4]
	visitsAfter := func(salt uint64) int32 {
		tree := newTree(1<<22, 1, &p, prior())
		tree.Explore(&p, budget.New(t.Context(), 0, 20_000))
		tree.Begin(Game{Seat: p.Turn(), Players: 2, Rivals: prior(), Salt: salt})
		visits := int32(0)
		for _, e := range grow(t, tree, &p, 600).edges {
			visits += e.visits
		}
		return visits
	}
	if kept, voided := visitsAfter(0), visitsAfter(7); kept < 5*voided {
		t.Errorf("%d visits with the same salt, and %d with another", kept, voided)
	}
}

func TestAReplyThatTheRivalSeesToLoseGrowsRare(t *testing.T) {
	p := testgames.Positions(t, "", 1)[5]
	tree := newTree(1<<10, 1, &p, opponent.Everyone(evaluation.PointBelief(evaluation.Reading)))
	p.GiveTurn(p.Turn() + 1)
	tree.movers[p.Turn()].rationality = float32(math.Log(9))
	replies := []edge{{prior: 0.5}, {prior: 0.5, value: 1}}
	for i := range replies {
		tree.workers[0].weigh(&replies[i], &p)
	}
	var e edge
	e.backUpMean(replies, 0)
	if abs(e.value-0.1) > 0.005 {
		t.Errorf("the mean is %v", e.value)
	}
}

func TestItStartsWhereItCanBreakAMirror(t *testing.T) {
	// Only the middle row passes through the centre.
	const field = "players 2 turn 1 left 0 cells 2,-1 3,-1 4,-1 5,-1 6,-1 7,-1 0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 " +
		"0,1 1,1 2,1 3,1 4,1 5,1 stacks"
	p, err := split.ParsePosition(testgames.Rules(t, "stack=7"), field)
	west, _ := split.ParseMove("@0,0")
	east, _ := split.ParseMove("@7,0")
	mirror, found := layout.SymmetryOf(west, east, p.Field())
	if err != nil || !found {
		t.Fatal(err)
	}
	rivals := opponent.Everyone(evaluation.PointBelief(evaluation.Greedy))
	rivals[1].Copying, rivals[1].Mirror = 0.99, mirror
	tree := newTree(1<<20, 1, &p, rivals)
	for p.Held(0) < 4 {
		p.Advance(grow(t, tree, &p, 5000).Ranked()[0].Step)
		image, legal := rivals[1].Copy(&p)
		if !legal {
			return
		}
		p.Advance(p.StepOf(image))
	}
	t.Errorf("the mirror still holds in %v", p)
}
