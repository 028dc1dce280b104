package tune

import (
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/appraise"
	"colony/ai/internal/search"
)

// rival makes up a player of a fallible mind. No two are alike.
func (t *trainee) rival(mind appraise.Mind, table *search.Table, rng *rand.Rand) seat {
	clumsiness := 0.2 + rng.Float64()
	if mind == appraise.Instinctive {
		return &sampler{curiosity: clumsiness + 0.2, naive: rng.IntN(4) > 0}
	}
	if mind == appraise.Skilled {
		skilled := t.soundSeat(table)
		skilled.depth, skilled.noise = pick(rng, 1, 2, 2, 3), 0.06*clumsiness
		return skilled
	}
	rival := thinker{searcher: newSearcher(randomSense(rng), new(appraise.Evaluator), search.Paranoid, table)}
	switch {
	case mind == appraise.Hasty:
		rival.depth, rival.noise = 1, 0.6*clumsiness
	case mind == appraise.Wary:
		rival.depth, rival.noise = 2, 0.2*clumsiness
	case rng.IntN(5) == 0:
		rival.depth, rival.noise = 3, 0.06*clumsiness
	default:
		rival.depth = search.MaxDepth
	}
	return rival
}

// randomSense returns common sense with some features overrated and others ignored.
func randomSense(rng *rand.Rand) eval.Weights {
	weights := appraise.CommonSense()
	for f := eval.Ground; f < eval.FeatureCount; f++ {
		weights[f] *= math.Exp(0.5 * rng.NormFloat64())
		if f != eval.Crowded && rng.IntN(3) == 0 {
			weights[f] = 0
		}
	}
	return weights
}
