package neural

import "math"

// Trainer improves a network by Adam. Weights decay towards those of an anchor, so what that knew
// and the examples say nothing about is not forgotten.
type Trainer struct {
	network, anchor   *Network
	gradient, average *Network
	mean, variance    []Vector
	steps             int
}

// NewTrainer returns a trainer that begins at the anchor, and leaves that unchanged.
func NewTrainer(anchor *Network) *Trainer {
	size := len(anchor.weights)
	return &Trainer{
		network: anchor.clone(), anchor: anchor, gradient: blank(anchor.rows), average: anchor.clone(),
		mean: make([]Vector, size), variance: make([]Vector, size),
	}
}

// Current returns the network that each step changes.
func (t *Trainer) Current() *Network { return t.network }

// Average returns a copy of the mean network over about the last tenth of the steps (Polyak averaging).
// It has less noise than the current one, so training need not know when it will end.
func (t *Trainer) Average() *Network { return t.average.clone() }

// Steps returns the number of steps so far.
func (t *Trainer) Steps() int { return t.steps }

// Learn adds one example to the batch. Given the answer of one output, slope returns the derivative
// of the loss there.
func (t *Trainer) Learn(in Input, output int, slope func(answer float32) float32) {
	n, g := t.network, t.gradient
	var a activations
	n.forward(in, &a)
	outputSlope := slope(n.answer(&a, output))
	addScaled(g.Output(output), &a.hidden, outputSlope)
	addScaled(g.skip(output), &a.pools[Dense], outputSlope)

	var slopes [Whole + 1]Vector
	addScaled(&slopes[Whole], n.Output(output), outputSlope)
	keepWherePositive(&slopes[Whole], &a.hidden)
	for pool, used := range a.used {
		if !used {
			continue
		}
		for i, amount := range &a.pools[pool] {
			if amount != 0 {
				addScaled(&g.matrix(pool)[i], &slopes[Whole], amount)
				slopes[pool][i] = dot(&n.matrix(pool)[i], &slopes[Whole])
			}
		}
	}

	for len(in) > 0 {
		pool, rows, rest := in.next()
		in = rest
		if pool == Dense {
			continue
		}
		itemSlope := slopes[pool]
		if pool != Whole {
			var item Vector
			sumRows(&item, n.weights, rows)
			keepWherePositive(&itemSlope, &item)
		}
		for _, row := range rows {
			addScaled(&g.weights[row], &itemSlope, 1)
		}
	}
}

// keepWherePositive masks by the sign bit, since a branch here would be wrong half of the time.
func keepWherePositive(slope, activation *Vector) {
	for i := range slope {
		positive := uint32(-max(int32(math.Float32bits(activation[i])), 0) >> 31)
		slope[i] = math.Float32frombits(math.Float32bits(slope[i]) & positive)
	}
}

// Step moves the weights against the batch's gradient and a share of the way to the anchor, and begins a new batch.
func (t *Trainer) Step(rate, decay float64) {
	// The floor under the gradient's size keeps rare rows from taking full steps on thin evidence.
	const meanMemory, varianceMemory, floor = 0.9, 0.999, 1e-2
	// Values that only decay would become denormal, on which processors crawl.
	const tiny = 1e-15
	t.steps++
	warm := math.Sqrt(1-math.Pow(varianceMemory, float64(t.steps))) / (1 - math.Pow(meanMemory, float64(t.steps)))
	stride, pull := float32(rate*warm), float32(decay)
	for i := range t.network.weights {
		w, anchor, mean, variance := &t.network.weights[i], &t.anchor.weights[i], &t.mean[i], &t.variance[i]
		for j, g := range &t.gradient.weights[i] {
			g += tiny
			mean[j] = meanMemory*mean[j] + (1-meanMemory)*g
			variance[j] = varianceMemory*variance[j] + (1-varianceMemory)*g*g
			w[j] += pull*(anchor[j]-w[j]) - stride*mean[j]/(float32(math.Sqrt(float64(variance[j])))+floor)
		}
		change := *w
		addScaled(&change, &t.average.weights[i], -1)
		addScaled(&t.average.weights[i], &change, 10/float32(9+t.steps))
	}
	clear(t.gradient.weights)
}
