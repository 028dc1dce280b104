package tune

import (
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/core/split"
)

// rival makes up a member of the league, of a kind. No two are alike.
func (t *trainee) rival(kind evaluation.Kind, table *search.TransTable, rng *rand.Rand) seat {
	clumsiness := 0.2 + rng.Float64()
	searching := func(evaluate search.Evaluate, depth int, noise float64) seat {
		return searcherSeat{search.New(search.Style{Evaluate: evaluate}, table), depth, noise * clumsiness}
	}
	switch kind {
	case evaluation.Greedy:
		return searching(randomEvaluation(1, rng), 1, 0.6)
	case evaluation.Shallow:
		return searching(randomEvaluation(1, rng), 2, 0.25)
	case evaluation.AlphaBeta:
		if rng.IntN(5) == 0 {
			return searching(randomEvaluation(1, rng), 3, 0.06)
		}
		return searching(randomEvaluation(1, rng), search.MaxDepth, 0)
	case evaluation.Defensive:
		return searching(randomEvaluation(pick(rng, 0, 0, 0.2), rng), pick(rng, 2, 2, 2, 2, 3), 0.12)
	case evaluation.MonteCarlo:
		return &mcts{playout: playout{naive: rng.IntN(4) > 0, margin: pick[float64](rng, 0, 2, 4)}, exploration: 0.1 + 0.6*clumsiness}
	case evaluation.Spreading:
		return &flatMonteCarlo{playout{naive: rng.IntN(4) > 0}}
	case evaluation.RuleBased:
		return randomRules(rng)
	}
	earlier := trainee{weights: t.weights, networks: pick(rng, t.earlier...)}
	if rng.IntN(3) == 0 {
		return earlier.trapper(opponent.Prior(), table)
	}
	skilled := earlier.soundSeat(table)
	skilled.depth, skilled.noise = pick(rng, 1, 2, 2, 3), 0.06*clumsiness
	return skilled
}

// randomEvaluation returns an evaluation such as a programmer might write. Hostility is how much the
// best rival's prospects count against its own.
func randomEvaluation(hostility float64, rng *rand.Rand) search.Evaluate {
	estimate := randomVoronoi(rng).estimate
	if rng.IntN(5) < 2 {
		weights, e := randomWeights(rng), new(evaluation.Evaluator)
		if hostility == 1 {
			return func(p *split.Position, seat int) (float64, error) { return e.Score(p, seat, &weights), nil }
		}
		return func(p *split.Position, seat int) (float64, error) {
			own := e.Own(p, seat)
			return weights.Score(&own) - float64(p.Rules().Stack), nil
		}
	}
	return func(p *split.Position, seat int) (float64, error) {
		hexes := estimate(p)
		own := hexes[seat]
		hexes[seat] = 0
		return own - hostility*max(hexes[0], hexes[1], hexes[2], hexes[3]) - (1-hostility)*float64(p.Rules().Stack), nil
	}
}

// randomWeights returns the baseline with some features overrated and others ignored.
func randomWeights(rng *rand.Rand) eval.Weights {
	weights := evaluation.BaselineWeights()
	for f := eval.Ground; f < eval.FeatureCount; f++ {
		weights[f] *= math.Exp(0.5 * rng.NormFloat64())
		if f != eval.Crowded && rng.IntN(3) == 0 {
			weights[f] = 0
		}
	}
	weights[eval.Threatened] = min(weights[eval.Threatened], weights[eval.OneExit])
	return weights
}

// rivalStyle returns a way of laying tiles. Most rivals lay snugly, whatever their kind.
func rivalStyle(rng *rand.Rand) layout.Style {
	switch lot := rng.IntN(20); {
	case lot < 11:
		return layout.Always(layout.Habit{layout.Contact: 0.3 + rng.Float64()})
	case lot < 15:
		return layout.Always(layout.Habit{layout.Contact: 1.2 * rng.Float64(), layout.Reach: 2.5 * rng.Float64()})
	case lot < 17:
		return layout.Always(layout.Habit{layout.Contact: 1 + 2*rng.Float64(), layout.Reach: -rng.Float64()})
	case lot < 19:
		return layout.Style{}
	}
	return mutate(layout.Style{}, 1, rng)
}
