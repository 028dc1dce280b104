// Package ltl runs Larger than Life, in which a cell counts its neighbours up to some range away.
//
// The count is a sum over rows, and the part of each row is a difference of two prefix sums. The
// prefix sums are summed again along the slopes of the neighbourhood's edges, so that each straight
// edge costs two look-ups whatever its length. A word holds several such sums side by side.
package ltl

import (
	"math"
	"slices"
)

// Shapes has the letter of each neighbourhood: square, diamond, circle, Euclidean circle, cross and hexagon.
const Shapes = "MNC2+H"

// Interval holds the counts from Least to Most.
type Interval struct{ Least, Most int }

// Rule is a rule without B0. Its counts are of the neighbours in state 1, and leave out the cell itself.
type Rule struct {
	Shape           byte
	Range, States   int
	Birth, Survival []Interval
}

// Span returns the first and last column of the neighbourhood in a row, all counted from the cell.
func (r *Rule) Span(dy int) (first, last int) {
	half := r.Range
	switch r.Shape {
	case 'N':
		half -= max(dy, -dy)
	case 'C': // nearer than the range and a half
		half = int(math.Sqrt(float64(r.Range*r.Range + r.Range - dy*dy)))
	case '2':
		half = int(math.Sqrt(float64(r.Range*r.Range - dy*dy)))
	case '+':
		if dy != 0 {
			half = 0
		}
	case 'H':
		return max(dy, 0) - half, min(dy, 0) + half
	}
	return -half, half
}

// Neighbours returns how many a cell has.
func (r *Rule) Neighbours() int {
	cells := 0
	for dy := -r.Range; dy <= r.Range; dy++ {
		first, last := r.Span(dy)
		cells += last - first + 1
	}
	return cells - 1
}

// Favours reports whether a cell with so many neighbours survives or, if it is not alive, is born.
func (r *Rule) Favours(alive bool, count int) bool {
	intervals := r.Birth
	if alive {
		intervals = r.Survival
	}
	return slices.ContainsFunc(intervals, func(i Interval) bool { return i.Least <= count && count <= i.Most })
}

// edge is a straight part of the neighbourhood's outline.
type edge struct {
	top, bottom int // its first and last row
	column      int // in the top row
	slope       int // columns for each row: −1, 0 or 1
}

// edges cuts one side of the outline into straight parts. side gives the column for each row.
func (r *Rule) edges(side func(dy int) int) (edges []edge) {
	for dy := -r.Range; dy <= r.Range; dy++ {
		e := edge{top: dy, column: side(dy)}
		if dy < r.Range {
			if step := side(dy+1) - e.column; step == 1 || step == -1 {
				e.slope = step
			}
		}
		for dy < r.Range && side(dy+1)-side(dy) == e.slope {
			dy++
		}
		e.bottom = dy
		if e.top == e.bottom && len(edges) > 0 { // any slope will do, so take one that is in use
			e.slope = edges[0].slope
		}
		edges = append(edges, e)
	}
	return edges
}
