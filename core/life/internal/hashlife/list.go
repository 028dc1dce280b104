package hashlife

import (
	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// Square is one entry of a quadtree that is written out as a list, quarters first and root last.
type Square struct {
	Level    int       // the side is 2^Level
	Quarters [4]uint32 // positions in the list from 1, or 0 for empty; at level 1, the states of four cells
	Bits     uint64    // at level 3, in place of Quarters: 8×8 cells of two states, a byte to a row
}

// FromList builds a tree from a list that is known to be sound.
func FromList(k *kernel.Kernel, list []Square) *Tree {
	t := New(k)
	if len(list) == 0 {
		return t
	}
	ids := make([]id, len(list)+1)
	for i, s := range list {
		switch {
		case s.Level == grid.LeafLog:
			var cells bitmaps
			draw(cells[:t.depth], list, s, 0, 0)
			ids[i+1] = t.squareOf(cells[:t.depth])
		case s.Level > grid.LeafLog:
			q := s.Quarters
			ids[i+1] = t.join(quad{ids[q[nw]], ids[q[ne]], ids[q[sw]], ids[q[se]]})
		}
	}
	root := list[len(list)-1]
	t.root, t.level = ids[len(list)], root.Level
	if root.Level <= grid.LeafLog {
		var cells bitmaps
		margin := (grid.LeafSide - 1<<root.Level) / 2
		draw(cells[:t.depth], list, root, margin, margin)
		leaf := t.squareOf(cells[:t.depth])
		var q quad
		for i := range q {
			var around quad
			around[3-i] = leaf
			q[i] = t.middle(around, grid.LeafLog+1)
		}
		t.root, t.level = t.join(q), grid.LeafLog+1
	}
	for t.level < minLevel {
		t.expand()
	}
	return t
}

// draw adds a square to a leaf, with its top left cell at x, y.
func draw(cells []grid.Leaf, list []Square, s Square, x, y int) {
	for row := 0; s.Bits>>(8*row) != 0; row++ {
		cells[0].SetRow(y+row, cells[0].Row(y+row)|s.Bits>>(8*row)&0xff<<x)
	}
	for i, quarter := range s.Quarters {
		left, top := x+i&1<<(s.Level-1), y+i>>1<<(s.Level-1)
		if s.Level == 1 {
			for plane := range cells {
				cells[plane].SetRow(top, cells[plane].Row(top)|uint64(quarter>>plane&1)<<left)
			}
		} else if quarter != 0 {
			draw(cells, list, list[quarter-1], left, top)
		}
	}
}

// List writes the tree out. It ends in Bits if there are two states, and otherwise at level 1.
func (t *Tree) List() []Square {
	var list []Square
	positions := map[Square]uint32{}
	add := func(s Square) uint32 {
		if s == (Square{Level: s.Level}) {
			return 0
		}
		if positions[s] == 0 {
			list = append(list, s)
			positions[s] = uint32(len(list))
		}
		return positions[s]
	}
	var part func(cells []grid.Leaf, level, x, y int) uint32
	part = func(cells []grid.Leaf, level, x, y int) (state uint32) {
		s := Square{Level: level}
		switch {
		case level == 0:
			for plane := range cells {
				state |= uint32(cells[plane].Row(y)>>x&1) << plane
			}
			return state
		case level == 3 && t.depth == 1:
			for row := range 8 {
				s.Bits |= cells[0].Row(y+row) >> x & 0xff << (8 * row)
			}
		default:
			for i := range s.Quarters {
				s.Quarters[i] = part(cells, level-1, x+i&1<<(level-1), y+i>>1<<(level-1))
			}
		}
		return add(s)
	}
	var room bitmaps
	fold(t, func(n id) uint32 { return part(t.cellsOf(n, &room), grid.LeafLog, 0, 0) },
		func(level int, q [4]uint32) uint32 { return add(Square{Level: level, Quarters: q}) })
	return list
}
