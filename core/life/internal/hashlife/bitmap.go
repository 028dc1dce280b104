package hashlife

import "colony/core/life/internal/grid"

// All but stepping deals in squares of 16×16 cells, as a bitmap for each plane. Such a square is a
// leaf, or where leaves are small a node two levels above them.

// bitmaps is room for the planes of one square.
type bitmaps [8]grid.Leaf

func (s *store) small() bool { return s.leafLog == grid.SmallLog }

// cellsOf returns the cells of a square of 16×16, which must not be changed. They may lie in room.
func (s *store) cellsOf(n id, room *bitmaps) []grid.Leaf {
	if !s.small() {
		return s.leaf(n)
	}
	cells := room[:s.depth]
	clear(cells)
	for i, quarter := range s.nodes[n].quad {
		if quarter == 0 {
			continue
		}
		q := &s.nodes[quarter].quad
		for pair := range 4 { // of rows
			west, east := s.leaf(q[pair&2])[0][pair&1], s.leaf(q[pair&2+1])[0][pair&1]
			upper, lower := rowsOf(west, east)
			y := i&2*4 + 2*pair
			for plane := range cells {
				cells[plane].AddRow(y, grid.Gather(upper>>plane)<<(i&1*8))
				cells[plane].AddRow(y+1, grid.Gather(lower>>plane)<<(i&1*8))
			}
		}
	}
	return cells
}

// squareOf returns the square of 16×16 that has the given cells.
func (s *store) squareOf(cells []grid.Leaf) id {
	if !s.small() {
		return s.leafOf(cells)
	}
	var quarters quad
	for i := range quarters {
		var leaves [4]grid.Leaf
		for pair := range 4 {
			var upper, lower uint64
			y := i&2*4 + 2*pair
			for plane := range cells {
				upper |= grid.Spread(cells[plane].Row(y)>>(i&1*8)) << plane
				lower |= grid.Spread(cells[plane].Row(y+1)>>(i&1*8)) << plane
			}
			leaves[pair&2][pair&1], leaves[pair&2+1][pair&1] = foursOf(upper, lower), foursOf(upper>>32, lower>>32)
		}
		if leaves != [4]grid.Leaf{} {
			quarters[i] = s.join(quad{
				s.leafOf(leaves[:1]), s.leafOf(leaves[1:2]), s.leafOf(leaves[2:3]), s.leafOf(leaves[3:]),
			})
		}
	}
	return s.join(quarters)
}

// foursOf returns a word of a small leaf, given the first four bytes of two rows.
func foursOf(upper, lower uint64) uint64 {
	return upper&0xffff | lower&0xffff<<16 | upper&0xffff0000<<16 | lower&0xffff0000<<32
}

// rowsOf undoes foursOf for two leaves that lie side by side.
func rowsOf(west, east uint64) (upper, lower uint64) {
	row := func(word uint64) uint64 { return word&0xffff | word>>16&0xffff0000 }
	return row(west) | row(east)<<32, row(west>>16) | row(east>>16)<<32
}

// window returns the square of 16×16 whose top left cell is at x, y in four of them.
func (s *store) window(q quad, x, y int) id {
	var cells bitmaps
	var room [4]bitmaps
	var parts [4][]grid.Leaf
	for i, n := range q {
		parts[i] = s.cellsOf(n, &room[i])
	}
	for plane := range s.depth {
		for i := range grid.LeafSide {
			half := (y + i) / grid.LeafSide * 2
			row := parts[half][plane].Row(y+i) | parts[half+1][plane].Row(y+i)<<grid.LeafSide
			cells[plane].SetRow(i, row>>x)
		}
	}
	return s.squareOf(cells[:s.depth])
}
