package plot

import (
	"math"

	"colony/core/life"
)

// point is a position in pixels, or in spots.
type point struct{ x, y float64 }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

// view maps cells to pixels. It draws spots: each is a cell, or where there are too many of those,
// a square of 2^Shift cells a side.
type view struct {
	life.View // in spots, with an empty one all round
	hexes     bool

	// The spots that are shown, counted from Corner. On hexes a spot lies at x − y/2.
	left, right float64
	scale       float64 // pixels to a spot
	spots       []uint8
}

const (
	largestSpot = 36 // pixels
	leastSpots  = 5  // across a panel
)

func newView(cells life.Rect, hexes bool, side float64) view {
	if cells.Empty() {
		cells = life.Rect{Max: life.Point{X: 1, Y: 1}}
	}
	v := view{hexes: hexes}
	for float64(max(cells.Width(), cells.Height())>>v.Shift) > side-4 {
		v.Shift++
	}
	span := func(first, end int64) (corner int64, length int) {
		first, end = first>>v.Shift, (end-1)>>v.Shift+1
		margin := max(1, (leastSpots-(end-first)+1)/2)
		return first - margin, int(end - first + 2*margin)
	}
	v.Corner.X, v.Width = span(cells.Min.X, cells.Max.X)
	v.Corner.Y, v.Height = span(cells.Min.Y, cells.Max.Y)
	v.left, v.right = 0, float64(v.Width-1)
	if hexes {
		v.left, v.right = math.Inf(1), math.Inf(-1)
	}
	return v
}

// occupied calls visit for each spot that has cells.
func (v *view) occupied(u *life.Universe, visit func(x, y int, state uint8)) {
	v.spots = u.Render(v.View, v.spots)
	for i, state := range v.spots {
		if state != 0 {
			visit(i%v.Width, i/v.Width, state)
		}
	}
}

// widen widens a view of hexes to hold a generation. The rectangle around the cells would be
// drawn as a rhombus, and waste much of the picture.
func (v *view) widen(u *life.Universe) {
	v.occupied(u, func(x, y int, _ uint8) {
		v.left, v.right = min(v.left, v.across(x, y)-1), max(v.right, v.across(x, y)+1)
	})
}

func (v *view) across(x, y int) float64 {
	if v.hexes {
		return float64(x) - float64(y)/2
	}
	return float64(x)
}

// fit chooses the scale at which the view is at most side pixels across.
func (v *view) fit(side float64) {
	if v.left > v.right {
		v.left, v.right = -1, leastSpots-2
	}
	v.scale = 1
	size := v.size()
	v.scale = min(largestSpot, side/max(size.x, size.y))
	if !v.hexes { // squares are sharp only at whole pixels
		v.scale = max(1, math.Floor(v.scale))
	}
}

func (v *view) rowHeight() float64 {
	if v.hexes {
		return v.scale * math.Sqrt(3) / 2
	}
	return v.scale
}

// size returns the size of the grid in pixels.
func (v *view) size() point {
	return point{(v.right - v.left + 1) * v.scale, float64(v.Height) * v.rowHeight()}
}

// centre returns the middle of a spot, from the top left of the grid.
func (v *view) centre(x, y int) point {
	return point{(v.across(x, y) - v.left + 0.5) * v.scale, (float64(y) + 0.5) * v.rowHeight()}
}

// columns returns the first and last spots of a row that are shown.
func (v *view) columns(y int) (first, last int) {
	return int(math.Ceil(v.left - v.across(0, y))), int(math.Floor(v.right - v.across(0, y)))
}

// outline returns the corners of a spot around its middle, shrunk to a share of its size.
func (v *view) outline(share float64) []point {
	r := v.scale * share / 2
	if !v.hexes {
		return []point{{-r, -r}, {r, -r}, {r, r}, {-r, r}}
	}
	half := r / math.Sqrt(3)
	return []point{{0, -2 * half}, {r, -half}, {r, half}, {0, 2 * half}, {-r, half}, {-r, -half}}
}
