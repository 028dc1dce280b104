package appraise

import (
	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// Mind is a kind of player. Each kind makes its own errors.
type Mind int

// The minds. All but Equal are fallible.
const (
	Equal       Mind = iota // plays as we do
	Hasty                   // sees only its own move
	Wary                    // sees the reply too
	Calculating             // sees several moves ahead, and judges by common sense
	Instinctive             // has a feel for what tends to turn out well, but calculates little
	Skilled                 // judges as we do, and sees a few moves ahead

	Minds = neural.Outputs
)

func (m Mind) String() string {
	return [Minds]string{"equal", "hasty", "wary", "calculating", "instinctive", "skilled"}[m]
}

// Belief is how likely each mind is.
type Belief [Minds]float64

// Certainly returns the belief in one mind alone.
func Certainly(m Mind) (b Belief) {
	if m != Equal {
		b[m] = 1
	}
	return b
}

// CommonSense returns the weights that a player without training is taken to have.
func CommonSense() eval.Weights {
	return eval.Weights{
		eval.Hexes: 1, eval.Spare: 0.9, eval.Ground: 0.03, eval.Crowded: -0.4, eval.Exposed: -0.05,
		eval.OneExit: -0.25, eval.TwoExits: -0.08, eval.Threatened: -0.45, eval.Sealed: 0.03,
		eval.Mobility: 0.02, eval.Height: -0.02, eval.Herd: 0.08,
	}
}

var commonSense = CommonSense()

// Keenness is by how much the logarithm of a move's chance grows with each hex that it seems to gain.
const Keenness = 4

// Obvious returns the part of a position's appeal that needs no network, in hexes.
func (e *Evaluator) Obvious(after *split.Position, mover int) float64 {
	features := e.Visible(after, mover)
	return commonSense.Score(&features)
}

// Appeal returns, for each mind, the logarithm of the chance that it makes the move that led to a
// position, but for a term that all moves of that turn share.
func (e *Evaluator) Appeal(after *split.Position, mover int) (appeal [Minds]float64) {
	obvious := e.Obvious(after, mover)
	e.input = e.survey.describe(e.input[:0], mover, false)
	for mind, answer := range e.networks().Appeal.Evaluate(e.input) {
		appeal[mind] = Keenness * (obvious + float64(e.hexWorth*float64(answer)))
	}
	return appeal
}
