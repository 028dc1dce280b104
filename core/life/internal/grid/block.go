package grid

import (
	"encoding/binary"
	"math/bits"
)

// The size of a Block.
const (
	BlockLog   = 6
	BlockSide  = 1 << BlockLog
	BlockBytes = BlockSide * 8
)

// Block is one plane of 64×64 cells: a word to a row, the westmost cell in the lowest bit.
//
// Rows are stored in the order 0 16 32 48, 1 17 33 49, and so on. The rows above and below a
// vector of words are then whole vectors too, and the vector kernels need no shuffles.
type Block [BlockSide]uint64

// Row returns row y, counted from the top.
func (b *Block) Row(y int) *uint64 { return &b[(y&15)<<2|y>>4&3] }

// Count returns the number of cells that are set.
func (b *Block) Count() (n int) {
	for i := 0; i < len(b); i += 4 {
		n += bits.OnesCount64(b[i]) + bits.OnesCount64(b[i+1]) + bits.OnesCount64(b[i+2]) + bits.OnesCount64(b[i+3])
	}
	return n
}

// Planes is a square of 64×64 cells, as one Block for each bit of their states.
type Planes []Block

// Occupied returns the cells of row y that are in any state but 0.
func (p Planes) Occupied(y int) (row uint64) {
	for i := range p {
		row |= *p[i].Row(y)
	}
	return row
}

// InState returns the cells of row y that are in one state.
func (p Planes) InState(y int, state uint8) uint64 {
	row := ^uint64(0)
	for i := range p {
		row &= *p[i].Row(y) ^ (uint64(state>>i&1) - 1)
	}
	return row
}

// Columns returns the columns that have a cell in any state but 0.
func (p Planes) Columns() (occupied uint64) {
	for i := range p {
		for _, row := range &p[i] {
			occupied |= row
		}
	}
	return occupied
}

// Bounds returns the smallest rectangle around the cells of a square that is not empty. Its place
// is counted in blocks.
func (p Planes) Bounds(place Point) Rect {
	top, bottom, columns := 0, BlockSide, p.Columns()
	for p.Occupied(top) == 0 {
		top++
	}
	for p.Occupied(bottom-1) == 0 {
		bottom--
	}
	x, y := place.X<<BlockLog, place.Y<<BlockLog
	return Rect{
		Point{x + int64(bits.TrailingZeros64(columns)), y + int64(top)},
		Point{x + int64(bits.Len64(columns)), y + int64(bottom)},
	}
}

// State returns the state of one cell.
func (p Planes) State(x, y int) (state uint8) {
	for i := range p {
		state |= uint8(*p[i].Row(y)>>x&1) << i
	}
	return state
}

// Paint puts the cells of row y that mask selects into the given state.
func (p Planes) Paint(y int, mask uint64, state uint8) {
	for i := range p {
		row := p[i].Row(y)
		*row = *row&^mask | mask&-uint64(state>>i&1)
	}
}

// States spreads the states of row y over bytes, and returns its occupied cells.
func (p Planes) States(y int, states *[BlockSide]uint8) (occupied uint64) {
	var eights [8]uint64
	for plane := range p {
		row := *p[plane].Row(y)
		occupied |= row
		for i := 0; row != 0; i, row = i+1, row>>8 {
			eights[i&7] |= Spread(row) << plane
		}
	}
	for i, eight := range &eights {
		binary.LittleEndian.PutUint64(states[8*i:], eight)
	}
	return occupied
}

// SetStates changes the cells of row y that mask selects to the states that they have in bytes.
func (p Planes) SetStates(y int, mask uint64, states *[BlockSide]uint8) {
	for plane := range p {
		var row uint64
		for i := 0; i < len(states); i += 8 {
			row |= Gather(binary.LittleEndian.Uint64(states[i:])>>(plane&7)) << i
		}
		word := p[plane].Row(y)
		*word = *word&^mask | row&mask
	}
}

// Empty reports whether every cell is in state 0.
func (p Planes) Empty() bool {
	for i := range p {
		if p[i] != (Block{}) {
			return false
		}
	}
	return true
}

// Sides is a set of places in a 3×3 square of blocks. Bit 3×row+column stands for each place.
type Sides uint16

// Centre is the middle place of the nine.
const Centre = 4

// Touched returns the blocks that can see some cells of the middle one. It is given the columns
// that hold those cells anywhere in the block, in its top row, and in its bottom row.
func Touched(anywhere, top, bottom uint64) Sides {
	return across(top) | across(anywhere)<<3 | across(bottom)<<6
}

func across(row uint64) Sides { return Sides(row&1 | (row|-row)>>63<<1 | row>>63<<2) }
