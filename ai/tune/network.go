package tune

import (
	"context"
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/neural"
)

// fitNetwork trains the network on what the weights leave unexplained, showing it so many examples.
// It returns the typical error in the prospect on the last examples, which it holds back.
func fitNetwork(ctx context.Context, n *neural.Network, weights *eval.Weights, examples []example, showings int, rng *rand.Rand) float64 {
	const batchSize, rate, decay = 2048, 0.003, 0.2
	held := len(examples) - min(len(examples)/20, 100_000)
	miss := func(e *example, answer float32) float64 {
		return eval.Prospect(e.score(weights)+float64(answer)) - float64(e.target)
	}

	trainer := neural.NewTrainer(n)
	batches := 1 + showings/batchSize
	for batch := 0; batch < batches && ctx.Err() == nil; batch++ {
		for range batchSize {
			e := &examples[rng.IntN(held)]
			trainer.Learn(e.input, func(answer float32) float32 { return float32(miss(e, answer)) })
		}
		done := float64(batch+1) / float64(batches)
		trainer.Step(rate*min(20*done, 1.02-done), decay)
	}

	squares := 0.0
	for i := held; i < len(examples); i++ {
		m := miss(&examples[i], n.Evaluate(examples[i].input))
		squares += m * m
	}
	return math.Sqrt(squares / float64(max(1, len(examples)-held)))
}
