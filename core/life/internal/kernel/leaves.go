package kernel

import "colony/core/life/internal/grid"

// Leaves computes the middles of squares of four leaves, by up to half a leaf's side in generations. The
// leaves are given by their numbers in cells, in reading order, and phase is their generation's parity.
func (s *Stepper) Leaves(middles, cells []grid.Leaf, squares [][4]uint32, generations, phase int) {
	if s.LeafLog() == grid.SmallLog {
		if s.small == nil {
			s.small = newSmallStepper(s.tree)
		}
		s.small.leaves(middles, cells, squares, generations)
		return
	}
	if f := s.functions[0]; s.vector && f.counts() && !s.Alternates() {
		for i := range squares {
			vectorLeaves(f.form, &middles[i], &cells[0], &squares[i], &f.outcomes, generations)
		}
		return
	}
	// Four squares are stepped as one block. They see each other and the block's edges, but what
	// that spoils cannot reach their middles in eight generations.
	planes := len(s.packed)
	for first := 0; first < len(squares); first += 4 {
		var four [4][4]uint32
		n := copy(four[:], squares[first:])
		for plane := range s.packed {
			pack(&s.packed[plane], cells[plane:], planes, &four)
		}
		s.stepPacked(generations, phase)
		for i := range n {
			for plane := range s.packed {
				unpackMiddle(&middles[(first+i)*planes+plane], &s.packed[plane], i)
			}
		}
	}
}

func (s *Stepper) stepPacked(generations, phase int) {
	var itself [9]uint32
	for g := range generations {
		if f := s.functions[(phase+g)&1]; s.vector && f.counts() { // which cannot work in place
			s.Block(s.next, s.packed, &itself, phase+g)
			s.packed, s.next = s.next, s.packed
		} else {
			s.Block(s.packed, s.packed, &itself, phase+g)
		}
	}
}

// pack lays four squares out in reading order. The leaves of one plane lie stride apart in cells.
func pack(block *grid.Block, cells []grid.Leaf, stride int, squares *[4][4]uint32) {
	for band := range 4 { // of 16 rows
		left, right, half := &squares[band&2], &squares[band&2+1], band&1*2
		a, b := &cells[int(left[half])*stride], &cells[int(left[half+1])*stride]
		c, d := &cells[int(right[half])*stride], &cells[int(right[half+1])*stride]
		for i := range a {
			// Each word has rows i, i+4, i+8 and i+12 of one leaf. Transposed, each has one row of all four.
			const even = 0x0000ffff0000ffff
			ab, abOdd := a[i]&even|b[i]&even<<16, a[i]>>16&even|b[i]&^even
			cd, cdOdd := c[i]&even|d[i]&even<<16, c[i]>>16&even|d[i]&^even
			const low = 0xffffffff
			*block.Row(16*band + i), *block.Row(16*band + i + 4) = ab&low|cd<<32, abOdd&low|cdOdd<<32
			*block.Row(16*band + i + 8), *block.Row(16*band + i + 12) = ab>>32|cd&^low, abOdd>>32|cdOdd&^low
		}
	}
}

func unpackMiddle(middle *grid.Leaf, block *grid.Block, square int) {
	x, y := (square&1*32+8)&63, square&2*16+8
	row := func(i int) uint64 { return *block.Row(y + i) >> x & 0xffff }
	for i := range middle {
		middle[i] = row(i) | row(i+4)<<16 | row(i+8)<<32 | row(i+12)<<48
	}
}
