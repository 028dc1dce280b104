// Package opponent predicts a rival's tiles, placement and splits from what it has done so far.
//
// The model is a hidden Markov model. The hidden state is the rival's kind, its habit of laying tiles and whether
// it copies, and any of these may change between moves or games. Its results correct the values of fields.
// Training fits the rates.
package opponent

import (
	"math"

	"colony/ai/internal/evaluation"
)

// Model is what is known of one rival. Copies are independent.
type Model struct {
	// Games counts the games in which the rival has been seen to split, and Steps its steps in the latest.
	Games int `json:"games"`
	Steps int `json:"steps"`
	// Kinds and Habits are probabilities, and so are Copies: that it does not copy, and that it does.
	Kinds   evaluation.Belief   `json:"kinds"`
	Habits  [habitCount]float64 `json:"habits"`
	Copies  [2]float64          `json:"copies"`
	Results Results             `json:"results"`
}

// Prior returns the model of a rival who has never moved. Its kinds are as common as in the league of training,
// which favours those that are hard to beat.
func Prior() Model {
	return Model{
		Kinds: evaluation.Belief{
			evaluation.Greedy: 0.03, evaluation.Shallow: 0.08, evaluation.AlphaBeta: 0.16, evaluation.MonteCarlo: 0.06,
			evaluation.Skilled: 0.04, evaluation.Defensive: 0.15, evaluation.Spreading: 0.08, evaluation.Tactical: 0.09,
			evaluation.RuleBased: 0.03, evaluation.Reading: 0.2, evaluation.Fencing: 0.08,
		},
		Habits: habitPrior,
		Copies: [2]float64{0.98, 0.02},
	}
}

// NewGame allows for a change of style since the last game, if anything was seen of that.
func (m *Model) NewGame(f *evaluation.Fitted) {
	if m.Steps == 0 {
		return
	}
	prior := Prior()
	m.Steps = 0
	drift(m.Kinds[:], prior.Kinds[:], f.Steps.Switch)
	drift(m.Habits[:], prior.Habits[:], f.Tiles.Switch)
	drift(m.Copies[:], prior.Copies[:], f.Tiles.Switch)
	m.Results.forget(f.Tiles.Switch)
}

// ObserveStep learns from a placement or a split, and returns the probability that it had given to it.
func (m *Model) ObserveStep(c Choice, f *evaluation.Fitted) float64 {
	var likelihoods evaluation.Belief
	var chances []float32
	for kind := evaluation.Equal + 1; kind < evaluation.Kinds; kind++ {
		chances = c.AppendChances(chances[:0], kind, f.Rationality[kind])
		likelihoods[kind] = float64(chances[0])
	}
	prior := Prior()
	return update(m.Kinds[:], prior.Kinds[:], likelihoods[:], len(c), &f.Steps)
}

// ObserveTile learns from a tile, and returns the probability that it had given to it.
func (m *Model) ObserveTile(t *TileChoice, f *evaluation.Fitted) float64 {
	return update(m.Habits[:], habitPrior[:], t.likelihoods[:], t.moves, &f.Tiles)
}

// copyFidelity is how often a rival who copies plays the mirror image when that is legal.
const copyFidelity = 0.95

// observeCopying learns from a move whose mirror image was legal, given its chance from a rival who does not copy.
func (m *Model) observeCopying(copied bool, chance float64, f *evaluation.Fitted) {
	likelihoods, prior := [2]float64{chance, (1 - copyFidelity) * chance}, Prior()
	if copied {
		likelihoods[1] += copyFidelity
	}
	update(m.Copies[:], prior.Copies[:], likelihoods[:], 1, &evaluation.Rates{Temper: 1, Drift: f.Tiles.Drift})
}

// update is one step of the forward algorithm, for a choice among so many moves. It returns the probability of that
// choice before the update.
func update(belief, prior, likelihoods []float64, moves int, r *evaluation.Rates) (chance float64) {
	const least = 1e-12 // so that no state is ruled out by rounding
	total := 0.0
	for i := range belief {
		likelihood := float64((1-r.Lapse)*likelihoods[i]) + r.Lapse/float64(moves) + least
		chance += float64(belief[i] * likelihood)
		belief[i] *= math.Pow(likelihood, r.Temper)
		total += belief[i]
	}
	for i := range belief {
		belief[i] /= total
	}
	drift(belief, prior, r.Drift)
	return chance
}

func drift(belief, prior []float64, rate float64) {
	for i := range belief {
		belief[i] += float64(rate * (prior[i] - belief[i]))
	}
}
