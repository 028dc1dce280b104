package kernel

import (
	"encoding/binary"
	"math/bits"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/ruletree"
)

// smallStepper steps squares of four small leaves by following a tree. It remembers what became of
// the 4×4 cells that it saw lately.
type smallStepper struct {
	tree  *ruletree.Tree
	seen  window // the cells that can matter
	cache [1 << cacheLog]cached
}

// cacheLog keeps the cache within the second level of a processor's own.
const cacheLog = 14

// window is 4×4 cells, as in a small leaf.
type window struct{ north, south uint64 }

// cached needs no mark for an unused entry, since empty cells stay empty.
type cached struct {
	window
	middle grid.Four
}

// byteOfCell has the position in a window of each of its cells, in reading order.
var byteOfCell = [16]uint8{0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15}

func newSmallStepper(tree *ruletree.Tree) *smallStepper {
	var seen [2]uint64
	for _, place := range tree.Places {
		for _, cell := range [...]int{0, 1, 4, 5} {
			at := byteOfCell[cell+place/3*4+place%3]
			seen[at/8] |= 0xff << (at % 8 * 8)
		}
	}
	return &smallStepper{tree: tree, seen: window{seen[0], seen[1]}}
}

// leaves is Stepper.Leaves, for one generation or two.
func (s *smallStepper) leaves(middles, cells []grid.Leaf, squares [][4]uint32, generations int) {
	for i := range squares {
		q := &squares[i]
		nw, ne, sw, se := &cells[q[0]], &cells[q[1]], &cells[q[2]], &cells[q[3]]
		rows := [4][3]uint64{
			{nw[0], nw[0]>>32 | ne[0]<<32, ne[0]}, {nw[1], nw[1]>>32 | ne[1]<<32, ne[1]},
			{sw[0], sw[0]>>32 | se[0]<<32, se[0]}, {sw[1], sw[1]>>32 | se[1]<<32, se[1]},
		}
		var next [3][2]uint64
		for y := range next {
			north, south := &rows[y], &rows[y+1]
			west, middle, east := s.step(north[0], south[0]), s.step(north[1], south[1]), s.step(north[2], south[2])
			next[y][0], next[y][1] = west|middle<<32, middle|east<<32
		}
		for y := range 2 {
			north, south := &next[y], &next[y+1]
			if generations == 1 {
				middles[i][y] = middle(north[0], south[0]) | middle(north[1], south[1])<<32
			} else {
				middles[i][y] = s.step(north[0], south[0]) | s.step(north[1], south[1])<<32
			}
		}
	}
}

// middle returns the four cells in the middle of a window.
func middle(north, south uint64) uint64 {
	return north>>24&0xff | north>>40&0xff00 | south<<8&0xff0000 | south>>8&0xff000000
}

// step returns the middle of a window a generation later.
func (s *smallStepper) step(north, south uint64) uint64 {
	w := window{north & s.seen.north, south & s.seen.south}
	high, low := bits.Mul64(w.north^0x9e3779b97f4a7c15, w.south^0xd1b54a32d192ed03)
	entry := &s.cache[(high^low)*0x9fb21c651e98df25>>(64-cacheLog)]
	if entry.window != w {
		entry.window, entry.middle = w, s.lookUp(w)
	}
	return uint64(entry.middle)
}

func (s *smallStepper) lookUp(w window) grid.Four {
	var cells [16]uint8
	binary.LittleEndian.PutUint64(cells[:], byRows(w.north))
	binary.LittleEndian.PutUint64(cells[8:], byRows(w.south))
	return grid.Four(s.tree.Middle(&cells))
}

// byRows puts the cells of half a window in reading order.
func byRows(half uint64) uint64 {
	return half&0xffff00000000ffff | half>>16&0xffff0000 | half<<16&0xffff00000000
}
