// Package neural is a small network over a set of items, and its training.
//
// Each item (a stack, in the game) names a few rows of a table. Their sum, cut off at zero,
// describes the item. Items are added up in pools (one per side), so their number and order do not
// matter, and one hidden layer turns the pools and a few rows about the whole into a few numbers.
package neural

import (
	"math/rand/v2"
	"slices"
)

// Pools is the number of sums that items can be added to.
const Pools = 3

// Whole stands in place of a pool for the rows that describe the whole input.
const Whole = Pools

// Outputs is the number of answers to each input.
const Outputs = 9

// Answers is what a network says about one input.
type Answers [Outputs]float32

// Input is a run of items. Each is a header, made by [Header], and then its rows.
type Input []uint16

// Header begins an item of the given number of rows.
func Header(pool, rows int) uint16 { return uint16(pool<<8 | rows) }

func (in Input) next() (pool int, rows []uint16, rest Input) {
	end := 1 + int(in[0]&0xff)
	return int(in[0] >> 8), in[1:end], in[end:]
}

// Network is safe for concurrent use as long as nobody trains it.
type Network struct {
	// weights holds the table, then a square matrix for each pool, then the weights of each output.
	weights []vector
	rows    int
}

func blank(rows int) *Network {
	return &Network{weights: make([]vector, rows+Pools*width+Outputs), rows: rows}
}

// Random returns an untrained network whose table has the given number of rows.
func Random(rows int, rng *rand.Rand) *Network {
	n := blank(rows)
	for i := range n.weights {
		spread := 0.12
		if i < rows {
			spread = 0.02 // a row that training never meets should say next to nothing
		}
		for j := range width {
			n.weights[i][j] = float32(spread * rng.NormFloat64())
		}
	}
	return n
}

// Clone returns a network that can be trained without changing n.
func (n *Network) Clone() *Network { return &Network{weights: slices.Clone(n.weights), rows: n.rows} }

func (n *Network) matrix(pool int) *[width]vector {
	return (*[width]vector)(n.weights[n.rows+pool*width:])
}

func (n *Network) output(i int) *vector { return &n.weights[len(n.weights)-Outputs+i] }

// activations is what a forward pass leaves behind for the backward one.
type activations struct {
	pools  [Pools]vector
	used   [Pools]bool
	hidden vector
}

// Evaluate returns the network's answers. Every row of the input must be in the table.
func (n *Network) Evaluate(in Input) (answers Answers) {
	var a activations
	n.forward(in, &a)
	for i := range answers {
		answers[i] = dot(&a.hidden, n.output(i))
	}
	return answers
}

// EvaluateOne returns one of the answers.
func (n *Network) EvaluateOne(in Input, output int) float32 {
	var a activations
	n.forward(in, &a)
	return dot(&a.hidden, n.output(output))
}

func (n *Network) forward(in Input, a *activations) {
	var item, sum vector
	for len(in) > 0 {
		pool, rows, rest := in.next()
		if in = rest; pool == Whole {
			sumRows(&sum, n.weights, rows)
			continue
		}
		sumRows(&item, n.weights, rows)
		addPositive(&a.pools[pool], &item)
		a.used[pool] = true
	}
	for pool, used := range a.used {
		if used {
			addProduct(&sum, n.matrix(pool), &a.pools[pool])
		}
	}
	addPositive(&a.hidden, &sum)
}
