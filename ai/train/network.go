package train

import (
	"context"
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/league"
	"colony/ai/internal/neural"
)

// schedule is how a network learns. It goes on from round to round, ever more slowly.
type schedule struct {
	batch int
	rate  float64
	// memory is the steps in which a weight that nothing supports decays to 1/e, at first.
	memory float64
}

// train shows a trainer so many items, and returns the network that it has then. Each call of show adds
// some to the batch, and says how many.
func (s schedule) train(ctx context.Context, trainer *neural.Trainer, showings int, show func() int) *neural.Network {
	const warmUp, halfLife = 30, 4000
	for ; showings > 0 && ctx.Err() == nil; showings -= s.batch {
		for shown := 0; shown < s.batch; {
			shown += show()
		}
		steps := float64(1 + trainer.Steps())
		trainer.Step(s.rate*min(1, steps/warmUp)/math.Sqrt(1+steps/halfLife), 1/(s.memory+steps/8))
	}
	return trainer.Average()
}

// valueData is the examples for one value network.
type valueData struct {
	played   dataset[example]
	siblings dataset[example] // positions that were only searched, with the search's value
}

// fitValue trains a value network on what the weights leave unexplained. A game's examples share one result,
// which a network learns by heart if it sees them often, so it is shown only a few times what is new.
func (s *Session) fitValue(
	ctx context.Context, trainer *neural.Trainer, data *valueData, most int, rng *rand.Rand,
) (*neural.Network, float64) {
	const reuse, siblingShare = 10, 0.35
	predict := func(e *example, answer float32) float64 { return eval.Prospect(e.score(&s.weights) + float64(answer)) }
	plan := schedule{batch: 512, rate: 0.002, memory: 1500}
	n := plan.train(ctx, trainer, min(most, reuse*data.played.takeFresh()), func() int {
		from := &data.played
		if len(data.siblings.training) > 0 && rng.Float64() < siblingShare {
			from = &data.siblings
		}
		return learnExample(trainer, from.draw(rng), predict)
	})
	return n, typicalMiss(n, data.played.heldOut, predict)
}

// fitField trains the field network. A game has one field, so it has little data and must stay simple.
func (s *Session) fitField(ctx context.Context, most int, rng *rand.Rand) (*neural.Network, float64) {
	const reuse = 12
	predict := func(_ *example, answer float32) float64 { return evaluation.FieldProspect(float64(answer)) }
	plan := schedule{batch: 128, rate: 0.0015, memory: 1000}
	n := plan.train(ctx, s.trainers.field, min(most, reuse*s.fields.takeFresh()), func() int {
		return learnExample(s.trainers.field, s.fields.draw(rng), predict)
	})
	return n, typicalMiss(n, s.fields.heldOut, predict)
}

// fitDefender trains a new network, from nothing, to predict the expert's wins with any blind spots. A rival that
// searches to keep its answer low plays against the expert as that is now, and is content with a draw.
func (s *Session) fitDefender(ctx context.Context, most int, rng *rand.Rand) *neural.Network {
	const reuse = 3
	trainer := neural.NewTrainer(neural.Random(evaluation.Rows, rng))
	plan := schedule{batch: 512, rate: 0.004, memory: 3000}
	var seen neural.Input
	return plan.train(ctx, trainer, min(most, reuse*len(s.roomy.played.training)), func() int {
		e := s.roomy.played.draw(rng)
		blind := league.Pick(rng, 0, league.RandomBlindSpots(rng), league.RandomBlindSpots(rng))
		seen = blind.AppendSeen(seen[:0], e.input)
		trainer.Learn(seen, 0, func(answer float32) float32 {
			return float32(eval.Prospect(e.score(&league.DefenderWeights)+float64(answer))) - max(0, e.target)
		})
		return 1
	})
}

// prediction turns a network's answer about an example into an expected result.
type prediction func(e *example, answer float32) float64

func learnExample(trainer *neural.Trainer, e *example, predict prediction) (shown int) {
	trainer.Learn(e.input, int(e.rivals), func(answer float32) float32 {
		return float32(predict(e, answer)) - e.target
	})
	return 1
}

func typicalMiss(n *neural.Network, tests []example, predict prediction) float64 {
	squares := 0.0
	for i := range tests {
		e := &tests[i]
		miss := predict(e, n.EvaluateOne(e.input, int(e.rivals))) - float64(e.target)
		squares += miss * miss
	}
	return math.Sqrt(squares / float64(max(1, len(tests))))
}
