package tune

import (
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
)

// rival makes up a player of a fallible kind. No two are alike.
func (t *trainee) rival(kind evaluation.Kind, table *search.TransTable, rng *rand.Rand) seat {
	clumsiness := 0.2 + rng.Float64()
	if kind == evaluation.MonteCarlo {
		return &mcts{exploration: clumsiness + 0.2, naive: rng.IntN(4) > 0}
	}
	if kind == evaluation.Skilled {
		skilled := t.soundSeat(table)
		skilled.depth, skilled.noise = pick(rng, 1, 2, 2, 3), 0.06*clumsiness
		return skilled
	}
	rival := searcherSeat{searcher: newSearcher(randomWeights(rng), new(evaluation.Evaluator), search.Paranoid, table)}
	switch {
	case kind == evaluation.Greedy:
		rival.depth, rival.noise = 1, 0.6*clumsiness
	case kind == evaluation.Shallow:
		rival.depth, rival.noise = 2, 0.2*clumsiness
	case rng.IntN(5) == 0:
		rival.depth, rival.noise = 3, 0.06*clumsiness
	default:
		rival.depth = search.MaxDepth
	}
	return rival
}

// randomWeights returns common sense with some features overrated and others ignored.
func randomWeights(rng *rand.Rand) eval.Weights {
	weights := evaluation.BaselineWeights()
	for f := eval.Ground; f < eval.FeatureCount; f++ {
		weights[f] *= math.Exp(0.5 * rng.NormFloat64())
		if f != eval.Crowded && rng.IntN(3) == 0 {
			weights[f] = 0
		}
	}
	return weights
}
