package tune

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// train shows a network so many positions. Each call of show adds some to the batch, and says how many.
func train(ctx context.Context, n *neural.Network, showings int, rate, decay float64, show func(*neural.Trainer) int) {
	const batchSize = 2048
	trainer := neural.NewTrainer(n)
	batches := 1 + showings/batchSize
	for batch := 0; batch < batches && ctx.Err() == nil; batch++ {
		for shown := 0; shown < batchSize; {
			shown += show(trainer)
		}
		done := float64(batch+1) / float64(batches)
		trainer.Step(rate*min(20*done, 1.02-done), decay)
	}
}

// holdBack splits off the last items, on which a network is tested and not trained.
func holdBack[Item any](items []Item, most int) (seen, unseen []Item) {
	cut := len(items) - min(len(items)/20, most)
	return items[:cut], items[cut:]
}

// fitValue trains a network on what the weights leave unexplained. It returns the typical error
// in the prospect of positions that it has not seen.
func fitValue(ctx context.Context, n *neural.Network, weights *eval.Weights, examples []example, showings int, rng *rand.Rand) float64 {
	const rate, decay = 0.0015, 0.8
	miss := func(e *example, answer float32) float64 {
		return eval.Prospect(e.score(weights)+float64(answer)) - float64(e.target)
	}
	seen, unseen := holdBack(examples, 150_000)
	train(ctx, n, showings, rate, decay, func(trainer *neural.Trainer) int {
		e := &seen[rng.IntN(len(seen))]
		trainer.Learn(e.input, int(e.rivals), func(answer float32) float32 { return float32(miss(e, answer)) })
		return 1
	})

	squares := 0.0
	for i := range unseen {
		m := miss(&unseen[i], n.Evaluate(unseen[i].input)[unseen[i].rivals])
		squares += m * m
	}
	return math.Sqrt(squares / float64(max(1, len(unseen))))
}

// choiceSet is a rival's step among some that it did not play, as the network sees them.
type choiceSet struct {
	evaluator evaluation.Evaluator
	next      split.Position
	inputs    [choiceSetSize]neural.Input
	chances   []float64
}

// choiceSetSize may be far below the number of steps: a random sample of them leads to the same fit (McFadden, 1978).
const choiceSetSize = 8

// weigh sets the chance that the network gives to each step of a line-up, the played one first.
func (l *choiceSet) weigh(n *neural.Network, d *decision, rng *rand.Rand) {
	steps := expectimax.Alternatives(&d.position, d.played)
	l.chances = l.chances[:0]
	for i := range min(choiceSetSize, len(steps)) {
		if i > 0 {
			other := i + rng.IntN(len(steps)-i)
			steps[i], steps[other] = steps[other], steps[i]
		}
		l.next = d.position
		l.next.Advance(steps[i])
		baseline := l.evaluator.Baseline(&l.next, d.position.Turn())
		l.inputs[i] = append(l.inputs[i][:0], l.evaluator.Input(d.position.Turn())...)
		l.chances = append(l.chances, evaluation.InverseTemperature*(baseline+float64(n.Evaluate(l.inputs[i])[d.kind])))
	}
	most, total := slices.Max(l.chances), 0.0
	for i, appeal := range l.chances {
		l.chances[i] = math.Exp(appeal - most)
		total += l.chances[i]
	}
	for i := range l.chances {
		l.chances[i] /= total
	}
}

// fitPolicy trains a network to pick the rivals' steps out of line-ups. It returns the typical
// chance that it gives to the right one, in positions that it has not seen.
func fitPolicy(ctx context.Context, n *neural.Network, decisions []decision, showings int, rng *rand.Rand) float64 {
	const rate, decay, negligible = 0.003, 0.1, 0.003
	if len(decisions) == 0 {
		return 0
	}
	var l choiceSet
	seen, unseen := holdBack(decisions, 20_000)
	train(ctx, n, showings, rate, decay, func(trainer *neural.Trainer) int {
		d := &seen[rng.IntN(len(seen))]
		l.weigh(n, d, rng)
		l.chances[0]--
		for i, excess := range l.chances {
			if math.Abs(excess) > negligible {
				trainer.Learn(l.inputs[i], int(d.kind), func(float32) float32 { return float32(excess) })
			}
		}
		return len(l.chances)
	})

	logs := 0.0
	for i := range unseen {
		l.weigh(n, &unseen[i], rng)
		logs += math.Log(l.chances[0])
	}
	return math.Exp(logs / float64(max(1, len(unseen))))
}
