package expectimax

import (
	"math"

	"colony/core/split"
)

// edge is a step, and what is known of the position after it. Values are our prospects.
type edge struct {
	step    split.Step
	busy    uint8 // the threads below it
	settled bool  // nothing is left to find below it
	visits  int32
	// prior is a reply's chance by the networks, and weight that after what the search has found.
	prior, weight float32
	// static is the value with no move looked at, and value with all that have been.
	static, value float32
}

// effort counts the visits to an edge, with those under way, from 1.
func (e *edge) effort() float32 { return float32(e.visits + 1 + 2*int32(e.busy)) }

// merge takes over what a visit has found. Other threads may have visited the edge meanwhile.
func (e *edge) merge(visited *edge) {
	e.busy = max(e.busy, 1) - 1
	e.visits = max(e.visits+1, visited.visits)
	e.value, e.settled = visited.value, visited.settled
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// deviation is about the standard deviation of a result with this mean, in a game that is seldom lost if the mean is
// positive. The search spends little where that is small.
func deviation(value float32) float32 { return 2 * sqrt(float32(abs(value)*(1-abs(value)))+0.02) }

// selectBest picks a step of a seat that maximises sign times the value: a good one, or one of which little is known.
// The bonus is polynomial, since the error of a deeper search falls more slowly than that of a mean. It returns -1 if
// all are settled.
func selectBest(edges []edge, visits int32, sign, exploration float32) int {
	const virtualLoss = 0.02
	choice, best, reach := -1, float32(0), exploration*sqrt(sqrt(float32(visits+1)))
	for i := range edges {
		e := &edges[i]
		bound := float32(sign*e.value) + reach/sqrt(e.effort()) - float32(virtualLoss*float32(e.busy))
		if !e.settled && (choice < 0 || bound > best) {
			choice, best = i, bound
		}
	}
	return choice
}

// selectReply picks a reply so that each is visited as much as it adds to the error of their mean. It returns -1 if
// all are settled.
func selectReply(edges []edge, copying float32) int {
	choice, best, scale := -1, float32(0), (1-copying)/totalWeight(edges)
	for i := range edges {
		e := &edges[i]
		chance := float32(scale*e.weight) + copying
		copying = 0
		if due := chance * deviation(e.value) / e.effort(); !e.settled && (choice < 0 || due > best) {
			choice, best = i, due
		}
	}
	return choice
}

func totalWeight(edges []edge) float32 {
	total := float32(math.SmallestNonzeroFloat32)
	for i := range edges {
		total += edges[i].weight
	}
	return total
}

// backUpBest sets the edge into a position from the edges out of it, for a mover who maximises sign times the value.
func (e *edge) backUpBest(edges []edge, sign float32) {
	e.value = edges[0].value
	for i := range edges {
		if sign*edges[i].value > sign*e.value {
			e.value = edges[i].value
		}
	}
}

// backUpMean is backUpBest for a rival who picks a reply by chance.
func (e *edge) backUpMean(edges []edge, copying float32) {
	e.value = 0
	scale := (1 - copying) / totalWeight(edges)
	for i := range edges {
		chance := float32(scale*edges[i].weight) + copying
		copying = 0
		e.value += float32(chance * edges[i].value)
	}
}
