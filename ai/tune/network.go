package tune

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// schedule is how long and how fast a network learns.
type schedule struct {
	showings, batch int
	rate, decay     float64
	leagueShare     float64 // of the examples
}

// train improves a network. Each call of show adds some positions to the batch, and says how many.
func (s schedule) train(ctx context.Context, trainer *neural.Trainer, show func() int) {
	batches := 1 + s.showings/s.batch
	for batch := 0; batch < batches && ctx.Err() == nil; batch++ {
		for shown := 0; shown < s.batch; {
			shown += show()
		}
		done := float64(batch+1) / float64(batches)
		trainer.Step(s.rate*min(20*done, 1.02-done), s.decay)
	}
}

// fitExamples trains a network to predict the examples' targets. It returns the typical error on the
// held-out ones.
func (s schedule) fitExamples(ctx context.Context, n, anchor *neural.Network, data *examples, predict func(*example, float32) float64, rng *rand.Rand) float64 {
	if data.size() == 0 {
		return 0
	}
	trainer := neural.NewTrainer(n, anchor)
	s.train(ctx, trainer, func() int {
		e := data.draw(s.leagueShare, rng)
		trainer.Learn(e.input, int(e.rivals), func(answer float32) float32 { return float32(predict(e, answer)) - e.target })
		return 1
	})
	squares, tests := 0.0, slices.Concat(data.league.tests(), data.equals.tests())
	for i := range tests {
		e := &tests[i]
		miss := predict(e, n.EvaluateOne(e.input, int(e.rivals))) - float64(e.target)
		squares += miss * miss
	}
	return math.Sqrt(squares / float64(max(1, len(tests))))
}

// fitValue trains a value network on what the weights leave unexplained. A game's examples share
// one result, so a network that goes over them again and again learns them by heart and plays worse.
// It therefore starts from the anchor each time, and the fewer the examples, the nearer it stays.
func (s *Session) fitValue(ctx context.Context, n, anchor *neural.Network, data *examples, showings int, rng *rand.Rand) float64 {
	const mostPasses, anchorWorth, mostDecay = 4, 2_000_000, 10 // the worth is in examples
	decay := min(mostDecay, anchorWorth/float64(1+data.size()))
	plan := schedule{showings: min(showings, mostPasses*data.size()), batch: 2048, rate: 0.0008, decay: decay, leagueShare: 0.5}
	return plan.fitExamples(ctx, n, anchor, data, func(e *example, answer float32) float64 {
		return eval.Prospect(e.score(&s.weights) + float64(answer))
	}, rng)
}

// fitField trains the field network. A game has one field, so it has little data and must stay simple.
func (s *Session) fitField(ctx context.Context, showings int, rng *rand.Rand) float64 {
	const mostPasses = 5
	plan := schedule{showings: min(showings/25, mostPasses*s.fields.size()), batch: 128, rate: 0.002, decay: 1, leagueShare: 0.8}
	return plan.fitExamples(ctx, s.networks.Field, s.anchor.Field, &s.fields, func(_ *example, answer float32) float64 {
		return evaluation.FieldProspect(float64(answer))
	}, rng)
}

// fitPolicy trains the policy network to pick the rivals' steps out of choice sets. It returns the
// geometric mean of the probability that it gives to the right one, in held-out games.
func (s *Session) fitPolicy(ctx context.Context, showings int, rng *rand.Rand) float64 {
	const negligible, mostPasses = 0.003, 4
	if len(s.decisions.training) == 0 {
		return 0
	}
	c := choices{evaluator: evaluation.Evaluator{Networks: s.networks}}
	trainer := neural.NewTrainer(s.networks.Policy, s.anchor.Policy)
	plan := schedule{showings: min(showings/3, mostPasses*choiceSetSize*len(s.decisions.training)), batch: 2048, rate: 0.003, decay: 0.1}
	plan.train(ctx, trainer, func() int {
		d := s.decisions.draw(rng)
		c.predict(d, rng)
		c.chances[0][d.kind]--
		for i := range c.chances {
			if excess := c.chances[i][d.kind]; max(excess, -excess) > negligible {
				trainer.Learn(c.inputs[i], int(d.kind), func(float32) float32 { return excess })
			}
		}
		return len(c.chances)
	})

	logs, tests := 0.0, s.decisions.tests()
	for i := range tests {
		c.predict(&tests[i], rng)
		logs += math.Log(max(1e-9, float64(c.chances[0][tests[i].kind])))
	}
	return math.Exp(logs / float64(max(1, len(tests))))
}

// choices is a decision's choice set as the policy network sees it, the played step first.
type choices struct {
	evaluator evaluation.Evaluator
	inputs    [choiceSetSize]neural.Input
	chances   []neural.Answers
}

func (c *choices) predict(d *decision, rng *rand.Rand) {
	c.chances = c.chances[:0]
	var after split.Position
	for i, step := range d.choiceSet(rng) {
		after = d.position
		after.Advance(step)
		logits, input := c.evaluator.Logits(&after, d.position.Turn())
		c.inputs[i], c.chances = append(c.inputs[i][:0], input...), append(c.chances, logits)
	}
	evaluation.Softmax(c.chances, d.kind)
}
