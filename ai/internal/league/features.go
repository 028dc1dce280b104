package league

import (
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// randomFeatures weighs Colony's visible features as a player without training might, with some
// overrated and others ignored.
func randomFeatures(hostile bool, care float64, rng *rand.Rand) Evaluate {
	weights := eval.Weights{
		eval.Territory: 0.03, eval.Crowded: -0.4, eval.Exposed: -0.05 * care,
		eval.OneExit: -0.25 * care, eval.TwoExits: -0.08 * care, eval.Threatened: -0.45, eval.Sealed: 0.03,
		eval.Mobility: 0.02, eval.Height: -0.02, eval.Herd: 0.08,
	}
	for f := eval.Territory; f < eval.FeatureCount; f++ {
		weights[f] *= math.Exp(0.6 * rng.NormFloat64())
		if f != eval.Crowded && f != eval.OneExit && rng.IntN(3) == 0 {
			weights[f] = 0
		}
	}
	weights[eval.Threatened] = min(weights[eval.Threatened], weights[eval.OneExit])
	// Some know that a piece which is lost outweighs any number that are only at risk.
	certain := Pick(rng, 1, 2, 4.0)
	weights[eval.Hexes], weights[eval.Spare] = certain, certain-0.1
	weights[eval.Crowded] *= (1 + certain) / 2
	e := new(evaluation.Evaluator)
	return func(p *split.Position, seat int) float64 {
		if hostile {
			return e.Score(p, seat, &weights)
		}
		own := e.Own(p, seat)
		return weights.Score(&own)
	}
}
