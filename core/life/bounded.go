package life

import (
	"math/big"
	"math/bits"

	"colony/core/life/internal/grid"
)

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

// joinEdges surrounds the grid with the cells that its edges can see.
func (u *Universe) joinEdges() {
	t := u.rule.topology
	switch {
	case t.kind == 'P':
		return
	case t.plainTorus():
		u.joinTorus()
		return
	}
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
		for _, corner := range []Point{{a.Min.X - 1, a.Min.Y - 1}, {a.Max.X, a.Min.Y - 1}, {a.Min.X - 1, a.Max.Y}, a.Max} {
			seen, _ := t.neighbour(corner)
			ghosts = append(ghosts, ghost{corner, u.Get(seen)})
		}
	}
	for _, g := range ghosts {
		u.paint(g.Point, 1, g.state)
	}
}

// row is up to 64 cells in one state.
type row struct {
	start Point
	cells uint64
	state uint8
}

// joinTorus copies whole rows, and as far from the edges as the rule can see.
func (u *Universe) joinTorus() {
	t, reach := u.rule.topology, int64(u.rule.Range())
	var ghosts []row
	for _, side := range Moore.Offsets() {
		if side.X != 0 && t.size[0] == 0 || side.Y != 0 && t.size[1] == 0 {
			continue
		}
		shift := Point{side.X * t.size[0], side.Y * t.size[1]}
		seen := t.area().grown(reach).moved(Point{-shift.X, -shift.Y}).intersect(t.area())
		u.rows(seen, func(start grid.Point, cells uint64, block grid.Planes) bool {
			for y := int(start.Y & 63); cells != 0; {
				state := block.State(bits.TrailingZeros64(cells), y)
				alike := cells & block.InState(y, state)
				ghosts, cells = append(ghosts, row{Point(start).Add(shift), alike, state}), cells&^alike
			}
			return true
		})
	}
	u.paintRows(ghosts)
}

func (u *Universe) paintRows(rows []row) {
	for _, r := range rows {
		u.paint(r.start, r.cells, r.state)
	}
}

// clearOutside removes the cells that joinEdges added, and those born outside the grid.
func (u *Universe) clearOutside() {
	depth := 2 * int64(u.rule.Range()) // the ghosts, and the cells that they give birth to
	var strays []row
	for _, e := range u.rule.topology.edges() {
		beyond := e.cells.moved(Point{(depth + 1) * e.outward.X, (depth + 1) * e.outward.Y}).grown(depth)
		u.rows(beyond, func(start grid.Point, cells uint64, _ grid.Planes) bool {
			strays = append(strays, row{Point(start), cells, 0})
			return true
		})
	}
	u.paintRows(strays)
}

// cycleSkipper ends a long run on a bounded grid or under Larger than Life, where no engine can take
// more than one generation at a time, as soon as the cells are seen to repeat themselves.
type cycleSkipper struct {
	steps, savedAt int64
	saved          look
}

// skip is called after every generation. It takes whole cycles off left, and returns their length.
func (c *cycleSkipper) skip(u *Universe, left *big.Int) *big.Int {
	const interval = 240 // even, so that a rule that alternates is always in the same phase
	skipped := new(big.Int)
	if c.steps++; c.steps%interval != 0 {
		return skipped
	}
	if c.saved.Universe != nil {
		if moved, same := c.saved.matches(glance(u)); same && moved == (Point{}) {
			skipped.Sub(left, new(big.Int).Mod(left, big.NewInt(c.steps-c.savedAt)))
			left.Sub(left, skipped)
		}
	}
	if c.steps >= 2*c.savedAt {
		c.saved, c.savedAt = glance(u.Clone()), c.steps
	}
	return skipped
}
