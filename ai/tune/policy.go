package tune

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
		case !opponent.Telling(p) || t.Explored:
		case g.isExpert(p.Turn()):
			experts = append(experts, decision{*p, t.Step, evaluation.Equal, g.Expert})
		default:
			rivals = append(rivals, decision{*p, t.Step, g.Rivals, g.Expert})
		}
	}
	return experts, rivals
}

// chooser asks a policy network about decisions. It serves one goroutine.
type chooser struct {
	evaluation.Evaluator
	steps   []split.Step
	chances []float32
}

// predict sets the steps of a decision and their chances, and returns their input.
func (c *chooser) predict(policy *neural.Network, d *decision) neural.Input {
	var kind neural.Answers
	kind[d.kind] = 1
	c.steps = d.position.AppendSteps(c.steps[:0])
	in := c.MoveInput(&d.position, c.steps)
	c.chances = policy.EvaluateEach(c.chances[:0], in, &kind)
	evaluation.Softmax(c.chances)
	return in
}

// choiceSet returns the step that was played, and then so many draws from the policy network. A logit
// that is fitted to such sets is what must be added to the network's (McFadden, 1978).
func (c *chooser) choiceSet(d *decision, draws int, rng *rand.Rand) []split.Step {
	c.predict(c.Networks.Policy, d)
	set := append(make([]split.Step, 0, 1+draws), d.played)
	for range draws {
		i := 0
		for lot := rng.Float32() - c.chances[0]; lot > 0 && i+1 < len(c.chances); lot -= c.chances[i] {
			i++
		}
		set = append(set, c.steps[i])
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

// fitPolicy trains the policy network on the steps of experts and rivals.
func (s *Session) fitPolicy(ctx context.Context, most int, rng *rand.Rand) *neural.Network {
	var c chooser
	trainer, experts, rivals := s.trainers.policy, s.expertMoves.takeFresh(), s.rivalMoves.takeFresh()
	plan := schedule{batch: 128, rate: 0.005, memory: 4000}
	return plan.train(ctx, trainer, min(most, experts+2*rivals), func() int {
		from := &s.rivalMoves
		if rng.IntN(experts+2*rivals) < experts {
			from = &s.expertMoves
		}
		d := from.draw(rng)
		rest := c.predict(trainer.Current(), d)
		for i, step := range c.steps {
			var item neural.Input
			item, rest = rest.Cut()
			learnChoice(trainer, item, d.kind, c.chances[i], step == d.played)
		}
		return 1
	})
}

// fitReranker trains the reranker to pick a rival's step from those that the policy network proposes.
func (s *Session) fitReranker(ctx context.Context, n *evaluation.Networks, most int, rng *rand.Rand) *neural.Network {
	const draws = 5
	c, trainer := chooser{Evaluator: evaluation.Evaluator{Networks: n, Rivals: opponent.Prior()}}, s.trainers.reranker
	var inputs [1 + draws]neural.Input
	var chances [1 + draws]float32
	plan := schedule{batch: 128, rate: 0.002, memory: 1500}
	return plan.train(ctx, trainer, most, func() int {
		d := s.rivalMoves.draw(rng)
		for i, step := range c.choiceSet(d, draws, rng) {
			after := d.position
			after.Advance(step)
			c.Visible(&after, d.expert)
			inputs[i] = append(inputs[i][:0], c.Input(d.expert)...)
			chances[i] = trainer.Current().EvaluateOne(inputs[i], int(d.kind))
		}
		evaluation.Softmax(chances[:])
		for i, in := range inputs {
			learnChoice(trainer, in, d.kind, chances[i], i == 0)
		}
		return 1
	})
}

// typicalHit returns the geometric mean of the probability that the opponent model gives to the steps played.
func typicalHit(n *evaluation.Networks, tests []decision) float64 {
	const most = 1500
	e, logs := evaluation.Evaluator{Networks: n}, 0.0
	tests = tests[max(0, len(tests)-most):]
	for i := range tests {
		d := &tests[i]
		steps, chances := opponent.Predict(&e, &d.position, d.expert)
		logs += math.Log(max(1e-9, float64(chances[slices.Index(steps, d.played)][d.kind])))
	}
	return math.Exp(logs / float64(max(1, len(tests))))
}
