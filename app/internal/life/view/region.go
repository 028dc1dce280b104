package view

import (
	"iter"

	"colony/core/life"
)

// Region is the cells in an upright rectangle of the picture. On hexes that is not a life.Rect,
// which leans.
type Region struct {
	hex bool
	// The edges are included. Columns are half a cell wide, since hexes lie like bricks.
	left, top, right, bottom int64
}

// Between returns the smallest region that holds the given cells.
func Between(hex bool, first life.Point, others ...life.Point) Region {
	r := Region{hex: hex, top: first.Y, bottom: first.Y}
	r.left, r.right = r.column(first), r.column(first)
	for _, cell := range others {
		r = r.With(cell)
	}
	return r
}

// Around returns the smallest region that holds a rectangle of cells, which must not be empty.
func Around(hex bool, r life.Rect) Region {
	return Between(hex, life.Point{X: r.Min.X, Y: r.Max.Y - 1}, life.Point{X: r.Max.X - 1, Y: r.Min.Y})
}

func (r Region) column(cell life.Point) int64 {
	if r.hex {
		return 2*cell.X - cell.Y
	}
	return 2 * cell.X
}

// With returns the region grown to hold a cell.
func (r Region) With(cell life.Point) Region {
	column := r.column(cell)
	return Region{r.hex, min(r.left, column), min(r.top, cell.Y), max(r.right, column), max(r.bottom, cell.Y)}
}

// Holds reports whether a cell is in the region.
func (r Region) Holds(cell life.Point) bool { return r.With(cell) == r }

// span returns the first x of a row, and one past its last.
func (r Region) span(y int64) (from, to int64) {
	offset := r.column(life.Point{Y: y})
	return (r.left - offset + 1) >> 1, (r.right-offset)>>1 + 1
}

// Middle returns a cell at the centre.
func (r Region) Middle() life.Point {
	y := r.top + (r.bottom-r.top)/2
	from, to := r.span(y)
	return life.Point{X: from + (to-1-from)/2, Y: y}
}

// Bounds returns the smallest rectangle of cells that holds the region.
func (r Region) Bounds() life.Rect {
	from, _ := r.span(r.top)
	_, to := r.span(r.bottom)
	return life.Rect{Min: life.Point{X: from, Y: r.top}, Max: life.Point{X: to, Y: r.bottom + 1}}
}

// Size returns how many cells wide and high the region is.
func (r Region) Size() (width, height int64) { return (r.right-r.left)/2 + 1, r.bottom - r.top + 1 }

// Cells yields every cell, row by row.
func (r Region) Cells() iter.Seq[life.Point] {
	return func(yield func(life.Point) bool) {
		for y := r.top; y <= r.bottom; y++ {
			for x, to := r.span(y); x < to; x++ {
				if !yield(life.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Moved returns the region moved by an offset.
func (r Region) Moved(by life.Point) Region {
	return Region{r.hex, r.left + r.column(by), r.top + by.Y, r.right + r.column(by), r.bottom + by.Y}
}

// Union returns the smallest region that holds both.
func (r Region) Union(s Region) Region {
	return Region{r.hex, min(r.left, s.left), min(r.top, s.top), max(r.right, s.right), max(r.bottom, s.bottom)}
}
