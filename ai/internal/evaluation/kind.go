package evaluation

import "colony/ai/internal/neural"

// Kind is a type of opponent. Each makes its own errors, and each network has an output for each.
type Kind int

// The kinds. Training archives store their numbers.
const (
	Equal      Kind = iota // plays as the sound search does
	Greedy                 // sees only its own move
	Shallow                // sees the reply too
	AlphaBeta              // searches several moves ahead, to win
	MonteCarlo             // plays games out at random, to win
	Skilled                // has a trained network with no blind spot
	Defensive              // guards its own pieces against the worst reply, and never attacks
	Spreading              // plays games out at random, only to spread its own pieces
	RuleBased              // follows rules of thumb, with no look-ahead
	Tactical               // looks ahead, but judges by the exits of stacks and is blind to territory
	Reading                // wants a draw, and reads several moves along a few lines
	Fencing                // walls off ground of its own, and fills it

	Kinds = neural.Outputs
)

var kindNames = [Kinds]string{
	"equal", "greedy", "shallow", "alpha-beta", "monte-carlo", "skilled", "defensive", "spreading", "rule-based",
	"tactical", "reading", "fencing",
}

func (k Kind) String() string { return kindNames[k] }

// Belief is the probability of each kind but Equal. The zero Belief stands for an equal.
type Belief [Kinds]float64

// PointBelief returns the belief in one kind alone.
func PointBelief(k Kind) (b Belief) {
	if k != Equal {
		b[k] = 1
	}
	return b
}

// weights returns the probability of each kind, Equal too.
func (b *Belief) weights() (weights neural.Answers) {
	for kind, probability := range b {
		weights[kind] = float32(probability)
	}
	if *b == (Belief{}) {
		weights[Equal] = 1
	}
	return weights
}

// Head returns the network's head for the mean over the kinds.
func (b *Belief) Head(n *neural.Network) neural.Head {
	weights := b.weights()
	return n.Head(&weights)
}
