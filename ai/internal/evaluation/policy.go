package evaluation

import (
	"math"

	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// BaselineWeights returns the weights that a player without training is taken to have.
func BaselineWeights() eval.Weights {
	return eval.Weights{
		eval.Hexes: 1, eval.Spare: 0.9, eval.Ground: 0.03, eval.Crowded: -0.4, eval.Exposed: -0.05,
		eval.OneExit: -0.25, eval.TwoExits: -0.08, eval.Threatened: -0.45, eval.Sealed: 0.03,
		eval.Mobility: 0.02, eval.Height: -0.02, eval.Herd: 0.08,
	}
}

var baselineWeights = BaselineWeights()

// inverseTemperature is by how much a move's logit grows with each hex that it seems to gain.
const inverseTemperature = 4

// Logits returns each kind's logit for the move that led to a position: a baseline evaluation plus
// the policy network's correction. It also returns the network's input, valid until the next call.
func (e *Evaluator) Logits(after *split.Position, mover int) (neural.Answers, neural.Input) {
	features := e.Visible(after, mover)
	baseline := baselineWeights.Score(&features)
	e.input = e.geometry.encode(e.input[:0], mover, false)
	logits := e.networks().Policy.Evaluate(e.input)
	for kind, correction := range logits {
		logits[kind] = float32(inverseTemperature * (baseline + float64(e.hexWorth*float64(correction))))
	}
	return logits, e.input
}

// Softmax turns one kind's logits of the moves of a turn into probabilities.
func Softmax(moves []neural.Answers, kind Kind) {
	most, total := float32(math.Inf(-1)), float32(0)
	for i := range moves {
		most = max(most, moves[i][kind])
	}
	for i := range moves {
		moves[i][kind] = float32(math.Exp(float64(moves[i][kind] - most)))
		total += moves[i][kind]
	}
	for i := range moves {
		moves[i][kind] /= total
	}
}
