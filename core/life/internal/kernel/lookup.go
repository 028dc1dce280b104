package kernel

import (
	"encoding/binary"
	"math/bits"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/ruletree"
)

// lookup steps a block by following a tree for each cell that might change.
type lookup struct {
	tree    *ruletree.Tree
	states  [(grid.BlockSide + 2) * lookupStride]uint8 // the block with a rim of one cell
	pending [grid.BlockSide + 2]uint64                 // the cells to look up, by row, from the rim on
	changes []change
}

const lookupStride = grid.BlockSide + 2

type change struct{ x, y, state uint8 }

// block computes the block after the middle one of nine.
func (l *lookup) block(next grid.Planes, cells []grid.Block, around *[9]uint32) {
	tile := func(place int) grid.Planes { return cells[int(around[place])*len(next):][:len(next)] }
	clear(l.pending[:])
	for y := -1; y <= grid.BlockSide; y++ {
		first := 3 * (y>>grid.BlockLog + 1)
		west, east := tile(first).State(grid.BlockSide-1, y), tile(first+2).State(0, y)
		l.states[(y+1)*lookupStride], l.states[(y+2)*lookupStride-1] = west, east
		occupied := l.loadRow(y, tile(first+1))
		inSight := occupied<<1 | occupied | occupied>>1 | uint64(min(west, 1)) | uint64(min(east, 1))<<63
		for i := max(y, 0); i < min(y+3, len(l.pending)); i++ {
			l.pending[i] |= inSight
		}
	}
	copy(next, tile(grid.Centre))
	l.step(next)
}

// middles steps a block in place, as far as the middles of its four quarters depend on it.
func (l *lookup) middles(block grid.Planes, generations int) {
	clear(l.pending[:])
	for y := range grid.BlockSide {
		l.wake(y, l.loadRow(y, block))
	}
	for reach := generations - 1; reach >= 0; reach-- {
		near := uint64(1)<<(24+reach) - 1<<(8-reach)
		near |= near << 32
		for y := range grid.BlockSide {
			l.pending[y+1] &= near & -(near >> y & 1)
		}
		l.step(block)
		// A cell whose square is as it was, and that did not change, will not change next time.
		clear(l.pending[:])
		for _, c := range l.changes {
			l.states[(int(c.y)+1)*lookupStride+int(c.x)+1] = c.state
			l.wake(int(c.y), 1<<c.x)
		}
	}
}

// wake has some cells of a row looked up, and their neighbours.
func (l *lookup) wake(y int, cells uint64) {
	cells |= cells<<1 | cells>>1
	l.pending[y] |= cells
	l.pending[y+1] |= cells
	l.pending[y+2] |= cells
}

// loadRow spreads the states of a row over bytes, and returns its occupied cells.
func (l *lookup) loadRow(y int, block grid.Planes) (occupied uint64) {
	var eights [8]uint64
	for plane := range block {
		row := *block[plane].Row(y)
		occupied |= row
		for i := 0; row != 0; i, row = i+1, row>>8 {
			const ones = 0x0101010101010101
			eights[i&7] |= (row&0xff*ones&0x8040201008040201 + 0x7f*ones) >> 7 & ones << plane
		}
	}
	for i, eight := range &eights {
		binary.LittleEndian.PutUint64(l.states[(y+1)*lookupStride+1+8*i:], eight)
	}
	return occupied
}

// step looks up the pending cells, lists those that change, and changes them in block.
func (l *lookup) step(block grid.Planes) {
	var offsets [9]int
	for i, place := range l.tree.Places {
		offsets[i] = place/3*lookupStride + place%3
	}
	tree, changes := l.tree, l.changes[:0]
	for y, cells := range l.pending[1 : grid.BlockSide+1] {
		for ; cells != 0; cells &= cells - 1 {
			x := bits.TrailingZeros64(cells)
			square, node := l.states[y*lookupStride+x:], tree.Root
			for depth, offset := range offsets[:len(tree.Places)] {
				node = tree.Follow(node, depth, square[offset])
			}
			if uint8(node) != square[lookupStride+1] {
				changes = append(changes, change{uint8(x), uint8(y), uint8(node)})
			}
		}
	}
	for _, c := range changes {
		block.Paint(int(c.y), 1<<c.x, c.state)
	}
	l.changes = changes
}
