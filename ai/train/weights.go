package train

import (
	"math"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
)

// fitWeights fits the visible features' weights to games between equals by logistic regression,
// one weight at a time. The weight of hexes stays, as the unit of the others.
func fitWeights(weights eval.Weights, examples []example) (eval.Weights, float64) {
	const sweeps, mostUsed, stiffness = 150, 150_000, 1.0
	var used []*example
	var scores []float64
	for i := len(examples) - 1; i >= 0 && len(used) < mostUsed; i-- {
		if e := &examples[i]; e.rivals == evaluation.Equal {
			used, scores = append(used, e), append(scores, e.score(&weights))
		}
	}

	for range sweeps {
		for f := eval.Hexes + 1; f < eval.Intuition; f++ {
			slope, curvature := 0.0, stiffness
			for i, e := range used {
				if amount := float64(e.visible[f]); amount != 0 {
					prospect := eval.Prospect(scores[i])
					slope += (prospect - float64(e.target)) * amount
					curvature += math.Max(1-prospect*prospect, 0.1) * amount * amount
				}
			}
			change := -slope / curvature
			weights[f] += change
			for i, e := range used {
				scores[i] += change * float64(e.visible[f])
			}
		}
	}

	squares := 0.0
	for i, e := range used {
		miss := eval.Prospect(scores[i]) - float64(e.target)
		squares += miss * miss
	}
	return weights, math.Sqrt(squares / float64(max(1, len(used))))
}
