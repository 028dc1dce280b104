package kernel

import (
	"encoding/binary"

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
		occupied := l.loadRow(y, tile(first+1))
		inSight := occupied<<1 | occupied | occupied>>1 | uint64(min(west, 1)) | uint64(min(east, 1))<<63
		for i := max(y, 0); i < min(y+3, len(l.pending)); i++ {
			l.pending[i] |= inSight
		}
	}
	copy(next, tile(grid.Centre))
	l.step()
	for y, cells := range &l.changed {
		if cells != 0 {
			storeRow(next, y, cells, &l.next[y])
		}
	}
}

func (l *lookup) row(y int) *[grid.BlockSide]uint8 {
	return (*[grid.BlockSide]uint8)(l.states[(y+1)*lookupStride+1:])
}

// loadRow spreads the states of a row over bytes, and returns its occupied cells.
func (l *lookup) loadRow(y int, block grid.Planes) (occupied uint64) {
	var eights [8]uint64
	for plane := range block {
		row := *block[plane].Row(y)
		occupied |= row
		for i := 0; row != 0; i, row = i+1, row>>8 {
			eights[i&7] |= grid.Spread(row) << plane
		}
	}
	for i, eight := range &eights {
		binary.LittleEndian.PutUint64(l.row(y)[8*i:], eight)
	}
	return occupied
}

// step looks up the pending cells, and notes which of them change, and to what.
func (l *lookup) step() {
	for y, cells := range l.pending[1 : grid.BlockSide+1] {
		if l.changed[y] = 0; cells != 0 {
			l.changed[y] = l.tree.Changes(&l.next[y], cells, l.states[y*lookupStride:], lookupStride)
		}
	}
}

// storeRow changes some cells of a row to the states that they have in bytes.
func storeRow(block grid.Planes, y int, cells uint64, states *[64]uint8) {
	for plane := range block {
		var row uint64
		for i := 0; i < len(states); i += 8 {
			row |= grid.Gather(binary.LittleEndian.Uint64(states[i:])>>(plane&7)) << i
		}
		word := block[plane].Row(y)
		*word = *word&^cells | row&cells
	}
}
