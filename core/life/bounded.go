package life

import "colony/core/life/internal/grid"

// The engines know only the unbounded plane. For a bounded grid, each generation begins by
// copying the cells at joined edges to just outside the grid, and ends by clearing the outside.

// edge is one side of a bounded grid.
type edge struct {
	cells   Rect // the outermost row or column
	outward Point
}

func (t topology) edges() []edge {
	var edges []edge
	a := t.area()
	if t.size[0] != 0 {
		edges = append(edges,
			edge{Rect{a.Min, Point{a.Min.X + 1, a.Max.Y}}, Point{-1, 0}},
			edge{Rect{Point{a.Max.X - 1, a.Min.Y}, a.Max}, Point{1, 0}})
	}
	if t.size[1] != 0 {
		edges = append(edges,
			edge{Rect{a.Min, Point{a.Max.X, a.Min.Y + 1}}, Point{0, -1}},
			edge{Rect{Point{a.Min.X, a.Max.Y - 1}, a.Max}, Point{0, 1}})
	}
	return edges
}

// border has the edges of a bounded grid, and the space in which to work on them.
type border struct {
	seen    []seenArea  // on a plain torus
	outside []grid.Rect // where cells may stray to

	pastes []grid.Paste
	blocks []grid.Block
}

// seenArea is cells that are also seen at a distance.
type seenArea struct {
	area  grid.Rect
	shift grid.Point
}

// newBorder returns nil for the unbounded plane.
func newBorder(rule *Rule) *border {
	t, reach := rule.topology, int64(rule.Range())
	if !t.bounded() {
		return nil
	}
	b := new(border)
	for _, side := range Moore.Offsets() {
		if side.X != 0 && t.size[0] == 0 || side.Y != 0 && t.size[1] == 0 {
			continue
		}
		shift := Point{side.X * t.size[0], side.Y * t.size[1]}
		seen := t.area().grown(reach).moved(Point{-shift.X, -shift.Y}).intersect(t.area())
		b.seen = append(b.seen, seenArea{seen.internal(), grid.Point(shift)})
	}
	depth := 2 * reach // the copies, and the cells that they give birth to
	for _, e := range t.edges() {
		beyond := e.cells.moved(Point{(depth + 1) * e.outward.X, (depth + 1) * e.outward.Y}).grown(depth)
		b.outside = append(b.outside, beyond.internal().Intersect(grid.Everywhere))
	}
	return b
}

// join surrounds the grid with the cells that its edges can see.
func (b *border) join(u *Universe) {
	switch t := u.rule.topology; {
	case t.plainTorus():
		b.joinTorus(u)
	case t.kind != 'P':
		u.joinCells()
	}
}

// joinCells joins edges of any kind, a cell at a time.
func (u *Universe) joinCells() {
	t := u.rule.topology
	type ghost struct {
		Point
		state uint8
	}
	var ghosts []ghost
	for _, e := range t.edges() {
		// Joins are mutual: a cell is seen from just outside the cell that it sees.
		back := Point{-e.outward.X, -e.outward.Y}
		if t.kind == 'S' {
			back = Point{e.outward.Y, e.outward.X}
		}
		for cell, state := range u.Cells(e.cells) {
			seen, _ := t.neighbour(cell.Add(e.outward))
			ghosts = append(ghosts, ghost{seen.Add(back), state})
		}
	}
	if a := t.area(); t.size[0] != 0 && t.size[1] != 0 {
		left, top := a.Min.X-1, a.Min.Y-1
		for _, corner := range []Point{{left, top}, {a.Max.X, top}, {left, a.Max.Y}, a.Max} {
			seen, _ := t.neighbour(corner)
			ghosts = append(ghosts, ghost{corner, u.Get(seen)})
		}
	}
	for _, g := range ghosts {
		u.paint(g.Point, 1, g.state)
	}
}

// joinTorus copies whole parts of blocks, and as far from the edges as the rule can see.
func (b *border) joinTorus(u *Universe) {
	b.pastes, b.blocks = b.pastes[:0], b.blocks[:0]
	for _, seen := range b.seen {
		for place, block := range u.cells.Blocks(seen.area) {
			if part := grid.BlockAt(place).Intersect(seen.area); !block.EmptyIn(part) {
				b.blocks = append(b.blocks, block...)
				b.copyPart(part, b.blocks[len(b.blocks)-len(block):], seen.shift)
			}
		}
	}
	b.paste(u)
}

// copyPart plans to copy part of a block, which may land in up to four.
func (b *border) copyPart(part grid.Rect, block grid.Planes, shift grid.Point) {
	to := part.Moved(shift)
	for y := to.Min.Y >> grid.BlockLog; y <= (to.Max.Y-1)>>grid.BlockLog; y++ {
		for x := to.Min.X >> grid.BlockLog; x <= (to.Max.X-1)>>grid.BlockLog; x++ {
			area := grid.BlockAt(grid.Point{X: x, Y: y}).Intersect(to)
			b.pastes = append(b.pastes, grid.Paste{Area: area, From: block, Shift: shift})
		}
	}
}

func (b *border) paste(u *Universe) {
	for i := range b.pastes {
		u.cells.Paste(&b.pastes[i])
	}
}

// clearOutside removes the cells that join added, and those born outside the grid.
func (b *border) clearOutside(u *Universe) {
	b.pastes = b.pastes[:0]
	for _, beyond := range b.outside {
		for place, block := range u.cells.Blocks(beyond) {
			if part := grid.BlockAt(place).Intersect(beyond); !block.EmptyIn(part) {
				b.pastes = append(b.pastes, grid.Paste{Area: part})
			}
		}
	}
	b.paste(u)
}
