package evaluation

import (
	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// Kind is a kind of player. Each kind makes its own errors.
type Kind int

// The kinds. All but Equal are fallible.
const (
	Equal      Kind = iota // plays as we do
	Greedy                 // sees only its own move
	Shallow                // sees the reply too
	AlphaBeta              // sees several moves ahead, and judges by common sense
	MonteCarlo             // has a feel for what tends to turn out well, but calculates little
	Skilled                // judges as we do, and sees a few moves ahead

	Kinds = neural.Outputs
)

func (m Kind) String() string {
	return [Kinds]string{"equal", "hasty", "wary", "calculating", "instinctive", "skilled"}[m]
}

// Belief is how likely each kind is.
type Belief [Kinds]float64

// PointBelief returns the belief in one kind alone.
func PointBelief(m Kind) (b Belief) {
	if m != Equal {
		b[m] = 1
	}
	return b
}

// BaselineWeights returns the weights that a player without training is taken to have.
func BaselineWeights() eval.Weights {
	return eval.Weights{
		eval.Hexes: 1, eval.Spare: 0.9, eval.Ground: 0.03, eval.Crowded: -0.4, eval.Exposed: -0.05,
		eval.OneExit: -0.25, eval.TwoExits: -0.08, eval.Threatened: -0.45, eval.Sealed: 0.03,
		eval.Mobility: 0.02, eval.Height: -0.02, eval.Herd: 0.08,
	}
}

var baselineWeights = BaselineWeights()

// InverseTemperature is by how much the logarithm of a move's chance grows with each hex that it seems to gain.
const InverseTemperature = 4

// Baseline returns the part of a position's logits that needs no network, in hexes.
func (e *Evaluator) Baseline(after *split.Position, mover int) float64 {
	features := e.Visible(after, mover)
	return baselineWeights.Score(&features)
}

// Policy returns, for each kind, the logarithm of the chance that it makes the move that led to a
// position, but for a term that all moves of that turn share.
func (e *Evaluator) Policy(after *split.Position, mover int) (logits [Kinds]float64) {
	baseline := e.Baseline(after, mover)
	e.input = e.geometry.encode(e.input[:0], mover, false)
	for kind, answer := range e.networks().Policy.Evaluate(e.input) {
		logits[kind] = InverseTemperature * (baseline + float64(e.hexWorth*float64(answer)))
	}
	return logits
}
