package kernel

import (
	"colony/core/life/internal/grid"
	"colony/core/life/internal/ruletree"
)

// lookup steps a block by following a tree for each cell that might change.
type lookup struct {
	tree    *ruletree.Tree
	states  [(grid.BlockSide + 2) * lookupStride]uint8 // the block with a rim of one cell
	pending [grid.BlockSide + 2]uint64                 // the cells to look up, by row, from the rim on
	changed [grid.BlockSide]uint64
	next    [grid.BlockSide][grid.BlockSide]uint8 // the new states of the cells that have changed
}

const lookupStride = grid.BlockSide + 2

// block computes the block after the middle one of nine.
func (l *lookup) block(next grid.Planes, cells []grid.Block, around *[9]uint32) {
	tile := func(place int) grid.Planes { return cells[int(around[place])*len(next):][:len(next)] }
	clear(l.pending[:])
	for y := -1; y <= grid.BlockSide; y++ {
		first := 3 * (y>>grid.BlockLog + 1)
		west, east := tile(first).State(grid.BlockSide-1, y), tile(first+2).State(0, y)
		l.states[(y+1)*lookupStride], l.states[(y+2)*lookupStride-1] = west, east
		occupied := tile(first+1).States(y, l.row(y))
		inSight := occupied<<1 | occupied | occupied>>1 | uint64(min(west, 1)) | uint64(min(east, 1))<<63
		for i := max(y, 0); i < min(y+3, len(l.pending)); i++ {
			l.pending[i] |= inSight
		}
	}
	copy(next, tile(grid.Centre))
	l.step()
	for y, cells := range &l.changed {
		if cells != 0 {
			next.SetStates(y, cells, &l.next[y])
		}
	}
}

func (l *lookup) row(y int) *[grid.BlockSide]uint8 {
	return (*[grid.BlockSide]uint8)(l.states[(y+1)*lookupStride+1:])
}

// step looks up the pending cells, and notes which of them change, and to what.
func (l *lookup) step() {
	for y, cells := range l.pending[1 : grid.BlockSide+1] {
		l.changed[y] = 0
		if cells != 0 {
			l.changed[y] = l.tree.Changes(&l.next[y], cells, l.states[y*lookupStride:], lookupStride)
		}
	}
}
