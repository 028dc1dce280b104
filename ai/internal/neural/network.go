// Package neural is a small network over a set of items, and its training.
//
// Each item (a stack, in the game) names a few rows of a table. Their sum, cut off at zero,
// describes the item. Items are added up in pools (one per side), so their number and order do not
// matter. One hidden layer turns the pools, a few rows about the whole and a few plain numbers into
// the outputs. The plain numbers also reach the outputs directly, by a skip connection.
package neural

import (
	"math/rand/v2"
	"slices"
)

// Pools is the number of sums that items can be added to.
const Pools = 3

// These stand in place of a pool.
const (
	Dense = Pools + iota // the item holds up to 32 numbers, each an int16 in sixteenths, and no rows
	Whole                // its rows describe the whole input
)

// Outputs is the number of answers to each input.
const Outputs = 10

// Answers is what a network says about one input.
type Answers [Outputs]float32

// Input is a run of items. Each is a header, made by [Header], and then its rows.
type Input []uint16

// Header begins an item of the given number of rows.
func Header(pool, rows int) uint16 { return uint16(pool<<8 | rows) }

// Cut returns the first item and the others.
func (in Input) Cut() (first, rest Input) {
	_, rows, rest := in.next()
	return in[:1+len(rows)], rest
}

func (in Input) next() (pool int, rows []uint16, rest Input) {
	end := 1 + int(in[0]&0xff)
	return int(in[0] >> 8), in[1:end], in[end:]
}

// Network is safe for concurrent use as long as nobody trains it.
type Network struct {
	// weights holds the table, a square matrix for each pool and for the dense numbers, and the weights
	// of each output: for the hidden layer, then for the dense numbers.
	weights []vector
	rows    int
}

func blank(rows int) *Network {
	return &Network{weights: make([]vector, rows+(Pools+1)*width+2*Outputs), rows: rows}
}

// Random returns an untrained network whose table has the given number of rows.
func Random(rows int, rng *rand.Rand) *Network {
	n := blank(rows)
	for i := range n.weights[:len(n.weights)-Outputs] {
		spread := 0.12
		if i < rows || (i-rows)/width == Dense {
			spread = 0.02 // a row that training never meets should say next to nothing
		}
		for j := range width {
			n.weights[i][j] = float32(spread * rng.NormFloat64())
		}
	}
	return n
}

func (n *Network) clone() *Network { return &Network{weights: slices.Clone(n.weights), rows: n.rows} }

func (n *Network) matrix(pool int) *[width]vector {
	return (*[width]vector)(n.weights[n.rows+pool*width:])
}

func (n *Network) output(i int) *vector { return &n.weights[len(n.weights)-2*Outputs+i] }

func (n *Network) skip(i int) *vector { return &n.weights[len(n.weights)-Outputs+i] }

// activations is what a forward pass leaves behind for the backward one.
type activations struct {
	pools  [Pools + 1]vector
	used   [Pools + 1]bool
	hidden vector
}

// Evaluate returns the network's answers. Every row of the input must be in the table.
func (n *Network) Evaluate(in Input) (answers Answers) {
	var a activations
	n.forward(in, &a)
	for i := range answers {
		answers[i] = n.answer(&a, i)
	}
	return answers
}

// EvaluateOne returns one of the answers.
func (n *Network) EvaluateOne(in Input, output int) float32 {
	var a activations
	n.forward(in, &a)
	return n.answer(&a, output)
}

// EvaluateEach takes each item, all of them of the kind [Whole], for an input of its own. It appends
// the weighted sum of the answers to each.
func (n *Network) EvaluateEach(sums []float32, in Input, weights *Answers) []float32 {
	var output, item vector
	for i, weight := range weights {
		addScaled(&output, n.output(i), weight)
	}
	for len(in) > 0 {
		_, rows, rest := in.next()
		var hidden vector
		sumRows(&item, n.weights, rows)
		addPositive(&hidden, &item)
		sums, in = append(sums, dot(&hidden, &output)), rest
	}
	return sums
}

func (n *Network) answer(a *activations, output int) float32 {
	answer := dot(&a.hidden, n.output(output))
	if a.used[Dense] {
		answer += dot(&a.pools[Dense], n.skip(output))
	}
	return answer
}

func (n *Network) forward(in Input, a *activations) {
	var item, sum vector
	for len(in) > 0 {
		pool, rows, rest := in.next()
		switch in = rest; pool {
		case Whole:
			sumRows(&sum, n.weights, rows)
			continue
		case Dense:
			for i, number := range rows {
				a.pools[Dense][i] = float32(int16(number)) / 16
			}
		default:
			sumRows(&item, n.weights, rows)
			addPositive(&a.pools[pool], &item)
		}
		a.used[pool] = true
	}
	for pool, used := range a.used {
		if used {
			addProduct(&sum, n.matrix(pool), &a.pools[pool])
		}
	}
	addPositive(&a.hidden, &sum)
}
