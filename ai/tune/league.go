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

// member is a made-up rival of the league, which plays a short series. No two are alike.
type member struct {
	kind  evaluation.Kind
	seed  uint64 // of its weights and blind spots
	style layout.Style
	// care divides its errors, and multiplies its time and its fear for its stacks.
	care   float64
	adapts bool
}

func randomMember(kind evaluation.Kind, rng *rand.Rand) member {
	return member{kind: kind, seed: rng.Uint64(), style: rivalStyle(kind, rng), care: 1, adapts: rng.IntN(4) == 0}
}

// learnFromLoss changes a member that adapts as a person might: it lays other tiles and takes more care,
// and after a second loss it may play only for a draw.
func (m *member) learnFromLoss(rng *rand.Rand) {
	if !m.adapts || m.kind == evaluation.Equal {
		return
	}
	if m.care > 1 && rng.IntN(2) == 0 {
		m.kind = evaluation.Defensive
	}
	m.care, m.style = 1.4*m.care, rivalStyle(m.kind, rng)
}

// rival seats a member. Each seat of one game is another rival of its kind.
func (t *trainee) rival(m member, number int, table *search.TransTable) seat {
	rng := rand.New(rand.NewPCG(m.seed, uint64(number)))
	clumsiness := (0.2 + rng.Float64()) / m.care
	nodes := func(least, most float64) int64 {
		return int64(m.care * float64(t.nodes) * least * math.Pow(most/least, rng.Float64()))
	}
	searcher := func(evaluate search.Evaluate) *search.Searcher {
		return search.New(search.Style{Evaluate: evaluate}, table)
	}
	territorial := func(hostility float64) *search.Searcher {
		if rng.IntN(4) == 0 {
			return searcher(randomFeatures(hostility > 0.5, m.care, rng))
		}
		return searcher(byEstimate(randomVoronoi(m.care, rng).estimate, hostility))
	}
	local := func(hostility float64) *search.Searcher {
		return searcher(byEstimate(randomMobility(m.care, rng).estimate, hostility))
	}
	switch m.kind {
	case evaluation.Greedy:
		return &noisySeat{searcher: territorial(1), depth: 1, noise: 0.6 * clumsiness}
	case evaluation.Shallow:
		return &noisySeat{searcher: territorial(1), depth: 2, noise: 0.25 * clumsiness}
	case evaluation.AlphaBeta:
		return limitedSeat{searcherSeat{territorial(1)}, nodes(4, 18)}
	case evaluation.Defensive:
		return &noisySeat{searcher: territorial(pick(rng, 0, 0, 0, 0.2)), depth: pick(rng, 2, 2, 2, 2, 2, 2, 2, 3), noise: 0.12 * clumsiness}
	case evaluation.Tactical:
		if rng.IntN(3) == 0 {
			return &noisySeat{searcher: local(pick[float64](rng, 0, 1)), depth: 2, noise: 0.12 * clumsiness}
		}
		return limitedSeat{searcherSeat{local(1)}, nodes(8, 40)}
	case evaluation.MonteCarlo:
		playout := playout{naive: rng.IntN(4) > 0, margin: pick[float64](rng, 0, 2, 4)}
		return limitedSeat{&mcts{playout: playout, exploration: 0.1 + 0.6*clumsiness}, nodes(5, 14)}
	case evaluation.Spreading:
		return limitedSeat{&flatMonteCarlo{playout{naive: rng.IntN(4) > 0}}, nodes(5, 14)}
	case evaluation.RuleBased:
		if rng.IntN(3) == 0 {
			return randomRules(clumsiness, rng)
		}
		return &noisySeat{searcher: local(pick(rng, 0, 0, 0.5)), depth: 1, noise: 0.12 * clumsiness}
	}
	earlier := trainee{weights: t.weights, networks: pick(rng, t.earlier...)}
	if rng.IntN(4) == 0 {
		return limitedSeat{earlier.trapper(opponent.Prior(), table), nodes(0.5, 1)}
	}
	return limitedSeat{earlier.soundSeat(table).searcherSeat, nodes(0.3, 2)}
}

// byEstimate makes an evaluation of an estimate of each seat's hexes. Hostility is how much the best
// rival's count against its own.
func byEstimate(estimate func(*split.Position) [split.MaxPlayers]float64, hostility float64) search.Evaluate {
	return func(p *split.Position, seat int) (float64, error) {
		hexes := estimate(p)
		own := hexes[seat]
		hexes[seat] = 0
		return own - hostility*max(hexes[0], hexes[1], hexes[2], hexes[3]) - (1-hostility)*float64(p.Rules().Stack), nil
	}
}

// randomFeatures weighs Colony's visible features as a player without training might, with some
// overrated and others ignored.
func randomFeatures(hostile bool, care float64, rng *rand.Rand) search.Evaluate {
	weights := eval.Weights{
		eval.Hexes: 1, eval.Spare: 0.9, eval.Ground: 0.03, eval.Crowded: -0.4, eval.Exposed: -0.05 * care,
		eval.OneExit: -0.25 * care, eval.TwoExits: -0.08 * care, eval.Threatened: -0.45, eval.Sealed: 0.03,
		eval.Mobility: 0.02, eval.Height: -0.02, eval.Herd: 0.08,
	}
	for f := eval.Ground; f < eval.FeatureCount; f++ {
		weights[f] *= math.Exp(0.5 * rng.NormFloat64())
		if f != eval.Crowded && rng.IntN(3) == 0 {
			weights[f] = 0
		}
	}
	weights[eval.Threatened] = min(weights[eval.Threatened], weights[eval.OneExit])
	e := new(evaluation.Evaluator)
	return func(p *split.Position, seat int) (float64, error) {
		if hostile {
			return e.Score(p, seat, &weights), nil
		}
		own := e.Own(p, seat)
		return weights.Score(&own) - float64(p.Rules().Stack), nil
	}
}

// rivalStyle returns a way of laying tiles. Most rivals lay snugly, but one that wants only safety
// often builds outward, for room.
func rivalStyle(kind evaluation.Kind, rng *rand.Rand) layout.Style {
	switch lot := rng.IntN(20); {
	case lot < 3 || kind == evaluation.Defensive && lot < 9:
		return layout.Always(layout.Habit{layout.Contact: 1.2 * rng.Float64(), layout.Reach: 2.5 * rng.Float64()})
	case lot < 15:
		return layout.Always(layout.Habit{layout.Contact: 0.3 + rng.Float64()})
	case lot < 17:
		return layout.Always(layout.Habit{layout.Contact: 1 + 2*rng.Float64(), layout.Reach: -rng.Float64()})
	case lot < 19:
		return layout.Style{}
	}
	return mutate(layout.Style{}, 1, rng)
}
