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
const Outputs = 12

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

// Pool returns that of the first item.
func (in Input) Pool() int { return int(in[0] >> 8) }

func (in Input) next() (pool int, rows []uint16, rest Input) {
	end := 1 + int(in[0]&0xff)
	return int(in[0] >> 8), in[1:end], in[end:]
}

// Network is safe for concurrent use as long as nobody trains it.
type Network struct {
	// weights holds the table, a square matrix for each pool and for the dense numbers, and the weights
	// of each output: for the hidden layer, then for the dense numbers.
	weights []Vector
	rows    int
}

func blank(rows int) *Network {
	return &Network{weights: make([]Vector, rows+(Pools+1)*Width+2*Outputs), rows: rows}
}

// Random returns an untrained network whose table has the given number of rows.
func Random(rows int, rng *rand.Rand) *Network {
	n := blank(rows)
	for i := range n.weights[:len(n.weights)-Outputs] {
		spread := 0.12
		if i < rows || (i-rows)/Width == Dense {
			spread = 0.02 // a row that training never meets should say next to nothing
		}
		for j := range Width {
			n.weights[i][j] = float32(spread * rng.NormFloat64())
		}
	}
	return n
}

func (n *Network) clone() *Network { return &Network{weights: slices.Clone(n.weights), rows: n.rows} }

func (n *Network) matrix(pool int) *[Width]Vector {
	return (*[Width]Vector)(n.weights[n.rows+pool*Width:])
}

// Output returns the weights of an output for the hidden layer.
func (n *Network) Output(i int) *Vector { return &n.weights[len(n.weights)-2*Outputs+i] }

func (n *Network) skip(i int) *Vector { return &n.weights[len(n.weights)-Outputs+i] }

// activations is what a forward pass leaves behind for the backward one.
type activations struct {
	pools  [Pools + 1]Vector
	used   [Pools + 1]bool
	hidden Vector
}

// Features is what the outputs are linear in: the hidden layer, and the dense numbers.
type Features [2]Vector

// Head is the weights that turn features into one answer.
type Head Features

// Answer returns the weighted sum of the features.
func (h *Head) Answer(f *Features) float32 { return dot(&f[0], &h[0]) + dot(&f[1], &h[1]) }

// Head returns the head whose answer is the weighted sum of the outputs.
func (n *Network) Head(weights *Answers) (h Head) {
	for i, weight := range weights {
		if weight != 0 {
			addScaled(&h[0], n.Output(i), weight)
			addScaled(&h[1], n.skip(i), weight)
		}
	}
	return h
}

// Features runs the network up to its outputs. Every row of the input must be in the table.
func (n *Network) Features(in Input, f *Features) {
	var a activations
	n.forward(in, &a)
	f[0], f[1] = a.hidden, a.pools[Dense]
}

// Answer returns one output, given the features.
func (n *Network) Answer(f *Features, output int) float32 {
	return dot(&f[0], n.Output(output)) + dot(&f[1], n.skip(output))
}

// Evaluate returns the answer of a head.
func (n *Network) Evaluate(in Input, h *Head) float32 {
	var a activations
	n.forward(in, &a)
	return dot(&a.hidden, &h[0]) + dot(&a.pools[Dense], &h[1])
}

// EvaluateOne returns one output.
func (n *Network) EvaluateOne(in Input, output int) float32 {
	var a activations
	n.forward(in, &a)
	return n.answer(&a, output)
}

// AppendHidden takes each item, all of them of the kind [Whole], for an input of its own, and appends its
// hidden layer.
func (n *Network) AppendHidden(hidden []Vector, in Input) []Vector {
	var item Vector
	for len(in) > 0 {
		_, rows, rest := in.next()
		hidden, in = append(hidden, Vector{}), rest
		sumRows(&item, n.weights, rows)
		addPositive(&hidden[len(hidden)-1], &item)
	}
	return hidden
}

func (n *Network) answer(a *activations, output int) float32 {
	return dot(&a.hidden, n.Output(output)) + dot(&a.pools[Dense], n.skip(output))
}

func (n *Network) forward(in Input, a *activations) {
	var item, sum Vector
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
