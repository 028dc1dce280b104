package grid

import "math/bits"

// Paste replaces some cells of one block with those from part of another.
type Paste struct {
	Area  Rect   // the cells to replace
	From  Planes // nil to erase them
	Shift Point  // from where they were
}

// Part returns the rows of a block that an area within it has, from top up to bottom, and its columns.
func Part(area Rect) (top, bottom int, columns uint64) {
	top = int(area.Min.Y & 63)
	return top, top + int(area.Max.Y-area.Min.Y), (1<<(area.Max.X-area.Min.X) - 1) << (area.Min.X & 63)
}

// EmptyIn reports whether every cell of an area within the block is in state 0.
func (p Planes) EmptyIn(area Rect) bool {
	top, bottom, columns := Part(area)
	for plane := range p {
		for y, block := top, &p[plane]; y < bottom; y++ {
			if *block.Row(y)&columns != 0 {
				return false
			}
		}
	}
	return true
}

// Apply changes the block that holds the area.
func (p *Paste) Apply(to Planes) {
	top, bottom, columns := Part(p.Area)
	dx, dy := int(p.Shift.X&63), int(p.Shift.Y&63)
	for plane := range to {
		block, from := &to[plane], &emptyBlock
		if p.From != nil {
			from = &p.From[plane]
		}
		for y := top; y < bottom; y++ {
			*block.Row(y) = *block.Row(y)&^columns | bits.RotateLeft64(*from.Row(y - dy), dx)&columns
		}
	}
}

var emptyBlock Block

// Touched returns the blocks that can see the area.
func (p *Paste) Touched() Sides {
	top, bottom, columns := Part(p.Area)
	var first, last uint64
	if top == 0 {
		first = columns
	}
	if bottom == BlockSide {
		last = columns
	}
	return Touched(columns, first, last)
}
