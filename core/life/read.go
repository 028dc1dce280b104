package life

import (
	"iter"
	"math/big"
	"math/bits"

	"colony/core/life/internal/grid"
)

// Population counts the living cells. See [Rule.Living].
func (u *Universe) Population() *big.Int {
	if u.rule.Marked() {
		return u.cells.Count(1)
	}
	return u.Occupied()
}

// Occupied counts the cells in any state but 0. That is the population, and the marks of a History
// or Super rule.
func (u *Universe) Occupied() *big.Int { return u.cells.Count(u.rule.kernel.Planes()) }

// Extent is the smallest rectangle around a pattern, however large or far away.
type Extent struct{ Left, Top, Width, Height *big.Int }

// Extent returns the exact rectangle around the cells. It is all zero if there are none.
func (u *Universe) Extent() Extent {
	edges, ok := u.cells.Extent()
	if !ok {
		return Extent{new(big.Int), new(big.Int), new(big.Int), new(big.Int)}
	}
	length := func(first, last *big.Int) *big.Int { return last.Add(last.Sub(last, first), big.NewInt(1)) }
	return Extent{edges[0], edges[1], length(edges[0], edges[2]), length(edges[1], edges[3])}
}

// Bounds returns the smallest rectangle around the cells, which is empty if there are none. If
// some are beyond [Reach], the rectangle stops there and exact is false.
func (u *Universe) Bounds() (bounds Rect, exact bool) {
	edges, ok := u.cells.Extent()
	if !ok {
		return Rect{}, true
	}
	var near [4]int64
	exact = true
	for i, edge := range edges {
		near[i] = int64(edge.Sign()) * 2 * Reach
		if edge.IsInt64() {
			near[i] = edge.Int64()
		}
		if near[i] < -Reach || near[i] >= Reach {
			near[i], exact = min(max(near[i], -Reach), Reach-1), false
		}
	}
	return Rect{Point{near[0], near[1]}, Point{near[2] + 1, near[3] + 1}}, exact
}

// Cells yields the cells of an area that are not empty, with their states, in no set order. The
// universe must not be changed meanwhile.
func (u *Universe) Cells(area Rect) iter.Seq2[Point, uint8] {
	return func(yield func(Point, uint8) bool) {
		u.rows(area, func(start grid.Point, cells uint64, block grid.Planes) bool {
			for ; cells != 0; cells &= cells - 1 {
				x := bits.TrailingZeros64(cells)
				if !yield(Point{start.X + int64(x), start.Y}, block.State(x, int(start.Y&63))) {
					return false
				}
			}
			return true
		})
	}
}

// rows visits the occupied cells of an area, a row of a block at a time, until visit returns false.
func (u *Universe) rows(area Rect, visit func(start grid.Point, cells uint64, block grid.Planes) bool) {
	within := area.internal().Intersect(grid.Everywhere)
	for place, block := range u.cells.Blocks(within) {
		corner := grid.Point{X: place.X << grid.BlockLog, Y: place.Y << grid.BlockLog}
		part := grid.Square(corner, grid.BlockSide).Intersect(within)
		if part.Empty() {
			continue
		}
		columns := uint64(1)<<(part.Max.X-corner.X) - uint64(1)<<(part.Min.X-corner.X)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			cells := block.Occupied(int(y&63)) & columns
			if cells != 0 && !visit(grid.Point{X: corner.X, Y: y}, cells, block) {
				return
			}
		}
	}
}

// View is a picture of part of the grid, in which each pixel stands for a square of 2^Shift cells
// a side. Pixel x, y covers the cells from x<<Shift, y<<Shift. Hexes are not slanted.
type View struct {
	Corner        Point // the top left pixel
	Width, Height int
	Shift         int
}

// Render draws a view into pixels, row by row, and returns them. It allocates them if they are too
// few. A pixel is the state of its cell where Shift is 0, and otherwise 1 if any of its cells is
// occupied. The time goes by the size of the view, not by the population.
func (u *Universe) Render(view View, pixels []uint8) []uint8 {
	width, height := max(view.Width, 0), max(view.Height, 0)
	if cap(pixels) < width*height {
		pixels = make([]uint8, width*height)
	}
	pixels = pixels[:width*height]
	clear(pixels)
	area := Rect{view.Corner, view.Corner.Add(Point{int64(width), int64(height)})}
	u.cells.Render(&grid.Raster{Area: area.internal(), Shift: max(view.Shift, 0), Pixels: pixels})
	return pixels
}
