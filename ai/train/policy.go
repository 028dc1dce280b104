package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// decision is what a seat played in a position.
type decision struct {
	position split.Position
	played   split.Step
	kind     evaluation.Kind // Equal for an expert
	expert   int             // its seat
}

// decisions returns the turns that tell something about their players.
func (g *game) decisions(positions []split.Position) (experts, rivals []decision) {
	for i, t := range g.Turns {
		switch p := &positions[i]; {
		case !opponent.Informative(p) || t.Explored:
		case g.isExpert(p.Turn()):
			experts = append(experts, decision{*p, t.Step, evaluation.Equal, g.Expert})
		default:
			rivals = append(rivals, decision{*p, t.Step, g.Rivals, g.Expert})
		}
	}
	return experts, rivals
}

// sampledSteps returns the step that was played, and then so many draws from the policy network. A logit
// that is fitted to such sets is what must be added to the network's (McFadden, 1978).
func (d *decision) sampledSteps(e *evaluation.Evaluator, draws int, rng *rand.Rand) []split.Step {
	belief := evaluation.PointBelief(d.kind)
	steps, chances := e.Chances(&d.position, &belief)
	set := append(make([]split.Step, 0, 1+draws), d.played)
	for range draws {
		set = append(set, steps[opponent.Draw(chances, rng)])
	}
	return set
}

// learnChoice adds the gradient of the cross entropy of one choice to the batch.
func learnChoice(trainer *neural.Trainer, item neural.Input, kind evaluation.Kind, chance float32, played bool) {
	const negligible = 0.001
	if played {
		chance--
	}
	if max(chance, -chance) > negligible {
		trainer.Learn(item, int(kind), func(float32) float32 { return chance })
	}
}

// fitPolicy trains the policy network on so many steps of experts and of rivals.
func (s *Session) fitPolicy(ctx context.Context, experts, rivals int, rng *rand.Rand) *neural.Network {
	var e evaluation.Evaluator
	var steps []split.Step
	var hidden []neural.Vector
	var chances []float32
	trainer, plan := s.trainers.policy, schedule{batch: 128, rate: 0.005, memory: 4000}
	return plan.train(ctx, trainer, experts+rivals, func() int {
		from := &s.rivalMoves
		if rng.IntN(experts+rivals) < experts {
			from = &s.expertMoves
		}
		d := from.draw(rng)
		steps = d.position.AppendSteps(steps[:0])
		rest := e.MoveInput(&d.position, steps)
		hidden = trainer.Current().AppendHidden(hidden[:0], rest)
		chances = evaluation.AppendChances(chances[:0], hidden, trainer.Current().Output(int(d.kind)))
		for i, step := range steps {
			var item neural.Input
			item, rest = rest.Cut()
			learnChoice(trainer, item, d.kind, chances[i], step == d.played)
		}
		return 1
	})
}

// fitReranker trains the reranker to pick a rival's step from those that the policy network proposes.
func (s *Session) fitReranker(
	ctx context.Context, n *evaluation.Networks, showings int, rng *rand.Rand,
) *neural.Network {
	const draws = 5
	e, trainer := evaluation.Evaluator{Networks: n, Rivals: opponent.Prior().Kinds}, s.trainers.reranker
	var inputs [1 + draws]neural.Input
	var chances [1 + draws]float32
	plan := schedule{batch: 128, rate: 0.002, memory: 1500}
	return plan.train(ctx, trainer, showings, func() int {
		d := s.rivalMoves.draw(rng)
		for i, step := range d.sampledSteps(&e, draws, rng) {
			after := d.position
			after.Advance(step)
			e.Visible(&after, d.expert)
			inputs[i] = append(inputs[i][:0], e.Input(d.expert)...)
			chances[i] = trainer.Current().EvaluateOne(inputs[i], int(d.kind))
		}
		neural.Softmax(chances[:])
		for i, in := range inputs {
			learnChoice(trainer, in, d.kind, chances[i], i == 0)
		}
		return 1
	})
}

// typicalHit returns the geometric mean of the probability that the policy network gives to the steps played.
func typicalHit(n *evaluation.Networks, tests []decision) float64 {
	const most = 3000
	e, logs := evaluation.Evaluator{Networks: n}, 0.0
	tests = tests[max(0, len(tests)-most):]
	for i := range tests {
		d := &tests[i]
		belief := evaluation.PointBelief(d.kind)
		steps, chances := e.Chances(&d.position, &belief)
		logs += math.Log(max(1e-9, float64(chances[slices.Index(steps, d.played)])))
	}
	return math.Exp(logs / float64(max(1, len(tests))))
}
