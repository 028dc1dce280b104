package opponent

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

// minimax returns the step that a rival with a heuristic and an outlook plays, with no pruning.
func minimax(p *split.Position, h heuristic, o outlook, rng *rand.Rand) (choice split.Step) {
	judge := Imitator{Imitation: Imitation{heuristic: h, outlook: o}}
	var value func(q split.Position, depth int) float64
	value = func(q split.Position, depth int) float64 {
		if depth == 0 || q.Over() || q.Turn() == p.Turn() {
			return judge.evaluate(&q, p.Turn())
		}
		worst := math.Inf(1)
		for _, answer := range q.AppendSteps(nil) {
			next := q
			next.Advance(answer)
			worst = min(worst, value(next, depth-1))
		}
		return worst
	}
	best := math.Inf(-1)
	for _, step := range p.AppendSteps(nil) {
		after := *p
		after.Advance(step)
		if score := value(after, o.depth-1) + 0.05*rng.NormFloat64(); score > best {
			choice, best = step, score
		}
	}
	return choice
}

func rivalsTurns(t *testing.T, games int) []split.Position {
	t.Helper()
	return slices.DeleteFunc(testgames.Positions(t, "", games), func(p split.Position) bool { return p.Turn() != 1 || !Telling(&p) })
}

func TestAnImitationForeseesARivalBetterThanTheNetworkAndFollowsItsChange(t *testing.T) {
	var o Observer
	o.NewGame()
	rng, turns := rand.New(rand.NewPCG(1, 1)), rivalsTurns(t, 5)
	for _, rival := range []Imitation{ // neither is among the heuristics
		{heuristic: heuristic{blocked: 0.38, crowding: 0.6, territory: 0.07}, outlook: outlook{2, false}},
		{heuristic: heuristic{blocked: 0.5, sight: 0.05, height: 0.01}, outlook: outlook{1, true}},
	} {
		seen, unseen := turns[:len(turns)*3/5], turns[len(turns)*3/5:]
		for _, p := range seen {
			show(t, &o, p, p.MoveOf(minimax(&p, rival.heuristic, rival.outlook, rng)))
		}
		imitation := o.Imitation(&turns[0])
		if imitation == nil || imitation.outlook != rival.outlook {
			t.Fatalf("%+v was taken for %+v", rival, imitation)
		}
		imitator := Imitator{Imitation: *imitation}
		var before, after float32
		for _, p := range unseen {
			steps, chances := new(evaluation.Evaluator).Chances(&p, &o.Beliefs[1])
			played := slices.Index(steps, minimax(&p, rival.heuristic, rival.outlook, rng))
			before += chances[played]
			imitator.Revise(&p, steps, chances)
			after += chances[played]
		}
		if after < 1.5*before {
			t.Errorf("the chances of the steps of %+v add up to %v, and without the imitation to %v", rival, after, before)
		}
	}
}

func TestARandomMoverIsNotImitated(t *testing.T) {
	var o Observer
	o.NewGame()
	rng := rand.New(rand.NewPCG(1, 1))
	for _, p := range rivalsTurns(t, 4) {
		steps := p.AppendSteps(nil)
		show(t, &o, p, p.MoveOf(steps[rng.IntN(len(steps))]))
	}
	if imitation, ok := o.Memory.Imitation(); ok && imitation.scoreWeight > blends[1].scoreWeight {
		t.Errorf("it is taken for %+v", imitation)
	}
}
