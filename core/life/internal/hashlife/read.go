package hashlife

import (
	"iter"
	"math/big"
	"math/bits"

	"colony/core/life/internal/grid"
)

// occupied returns the cells of a square of 16×16 that are set in any of the first so many planes.
func (s *store) occupied(n id, planes int, room *bitmaps) (all grid.Leaf) {
	for _, cells := range s.cellsOf(n, room)[:planes] {
		for i, word := range cells {
			all[i] |= word
		}
	}
	return all
}

// Count counts the cells that have a bit set in any of the first so many planes.
func (t *Tree) Count(planes int) *big.Int {
	// Only the largest squares can hold more cells than a word can count.
	const smallLevel = 31
	type count struct {
		small uint64
		large *big.Int
	}
	var room bitmaps
	total := fold(t, func(n id) (c count) {
		for _, word := range t.occupied(n, planes, &room) {
			c.small += uint64(bits.OnesCount64(word))
		}
		return c
	}, func(level int, quarters [4]count) (c count) {
		for _, q := range quarters {
			c.small += q.small
		}
		if level <= smallLevel {
			return c
		}
		c.large = new(big.Int)
		for _, q := range quarters {
			if q.large == nil {
				q.large = new(big.Int).SetUint64(q.small)
			}
			c.large.Add(c.large, q.large)
		}
		return c
	})
	if total.large == nil {
		return new(big.Int).SetUint64(total.small)
	}
	return total.large
}

// BlockCount returns how many blocks are occupied, which may be more than any integer type holds.
func (t *Tree) BlockCount() float64 {
	return fold(t, func(id) float64 { return 0 }, func(level int, q [4]float64) float64 {
		if level == grid.BlockLog {
			return 1
		}
		return q[nw] + q[ne] + q[sw] + q[se]
	})
}

// Extent returns the least and greatest coordinates of any cell as left, top, right and bottom.
func (t *Tree) Extent() (edges [4]*big.Int, ok bool) {
	if t.root == 0 {
		return edges, false
	}
	for i := range edges {
		edges[i] = t.edge(i&1, i>>1)
	}
	return edges, true
}

// edge finds an extreme coordinate along an axis (0 is x) one bit at a time, by following the
// squares that touch that edge of the pattern. side is 0 for the least and 1 for the greatest.
func (t *Tree) edge(axis, side int) *big.Int {
	position := new(big.Int)
	squares := map[id]bool{t.root: true}
	for level := t.level; level > grid.LeafLog; level-- {
		halves := [2]map[id]bool{{}, {}}
		for n := range squares {
			for i, quarter := range t.nodes[n].quad {
				if quarter != 0 {
					halves[i>>axis&1][quarter] = true
				}
			}
		}
		half := side
		if len(halves[half]) == 0 {
			half = 1 - side
		}
		position.SetBit(position, level-1, uint(half))
		squares = halves[half]
	}
	var room bitmaps
	var lines [2]uint64 // the occupied columns and rows
	for n := range squares {
		cells := t.occupied(n, t.depth, &room)
		for y := range grid.LeafSide {
			lines[0] |= cells.Row(y)
			lines[1] |= min(cells.Row(y), 1) << y
		}
	}
	within := [2]int{bits.TrailingZeros64(lines[axis]), bits.Len64(lines[axis]) - 1}[side]
	position.Add(position, big.NewInt(int64(within)))
	return position.Sub(position, new(big.Int).Lsh(big.NewInt(1), uint(t.level-1)))
}

// walk visits the occupied squares of level stop that overlap an area, until visit returns false.
// The area and the corners passed to visit are in units of 2^unit cells, where unit ≤ stop < t.level.
func (t *Tree) walk(area grid.Rect, unit, stop int, visit func(n id, corner grid.Point) bool) {
	var descend func(q quad, level int, corner grid.Point) bool
	descend = func(q quad, level int, corner grid.Point) bool {
		side := int64(1) << (level - unit)
		for i, n := range q {
			x, y := corner.X+int64(i&1)*side, corner.Y+int64(i>>1)*side
			switch {
			case n == 0 || x >= area.Max.X || y >= area.Max.Y || x+side <= area.Min.X || y+side <= area.Min.Y:
			case level == stop:
				if !visit(n, grid.Point{X: x, Y: y}) {
					return false
				}
			case !descend(t.nodes[n].quad, level-1, grid.Point{X: x, Y: y}):
				return false
			}
		}
		return true
	}
	q, level := t.nodes[t.root].quad, t.level-1
	for ; level-unit > 61; level-- { // leave out what an int64 cannot reach
		for i := range q {
			q[i] = t.nodes[q[i]].quad[3-i]
		}
	}
	descend(q, level, grid.Point{X: -1 << (level - unit), Y: -1 << (level - unit)})
}

// Blocks yields the occupied blocks that overlap an area of cells, each with its place in blocks.
// A block is valid only until the next is yielded.
func (t *Tree) Blocks(area grid.Rect) iter.Seq2[grid.Point, grid.Planes] {
	return func(yield func(grid.Point, grid.Planes) bool) {
		block := make(grid.Planes, t.depth)
		t.walk(area, 0, grid.BlockLog, func(n id, corner grid.Point) bool {
			t.unpack(block, n)
			return yield(grid.Point{X: corner.X >> grid.BlockLog, Y: corner.Y >> grid.BlockLog}, block)
		})
	}
}

// Render draws the cells on r.
func (t *Tree) Render(r *grid.Raster) {
	if r.Shift >= grid.LeafLog {
		// A pixel that is larger than a quarter of the root lies where that quarter does.
		level := min(r.Shift, t.level-1)
		t.walk(r.Area, level, level, func(_ id, pixel grid.Point) bool {
			r.Plot(pixel)
			return true
		})
		return
	}
	var room bitmaps
	t.walk(r.Area, r.Shift, grid.LeafLog, func(n id, corner grid.Point) bool {
		for plane, leaf := range t.cellsOf(n, &room) {
			for y := range grid.LeafSide >> r.Shift {
				var cells uint64
				for i := range 1 << r.Shift {
					cells |= leaf.Row(y<<r.Shift + i)
				}
				r.Draw(grid.Point{X: corner.X, Y: corner.Y + int64(y)}, cells, r.PlaneValue(plane))
			}
		}
		return true
	})
}
