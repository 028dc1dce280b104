package tiles

import (
	"math/bits"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/ruletree"
)

// sparse steps a rule tree a cell at a time, and looks only around the cells that have just changed.
// That is far cheaper than whole tiles where little moves, as under a turmite. To the plane, what
// it does is edits.
type sparse struct {
	plane   *Plane
	tree    *ruletree.Tree
	offsets []int // in a sheet, of the places that the tree asks about
	most    int   // the changes in a generation above which tiles are cheaper

	sheets  map[grid.Point]*sheet
	unsaved []*sheet
	changed []change // in the last generation, with the copies in rims
	pending []change
	cost    float64 // of the present run, in nanoseconds as estimated
}

// sheet is a tile with a rim of one cell, a byte to a cell.
type sheet struct {
	states  [sheetSide * sheetSide]uint8
	listed  [sheetSide]uint64 // the cells that are pending, by row
	place   grid.Point
	around  [9]*sheet // nil until needed
	unsaved bool
}

// change is a cell of a sheet, counted from the rim, and its new state.
type change struct {
	sheet       *sheet
	x, y, state uint8
}

const (
	sheetSide  = grid.BlockSide + 2
	maxSheets  = 1024  // 5 MB
	sheetCost  = 5_000 // to load or to save one
	branchCost = 1.5
)

// changeCost estimates the nanoseconds that it takes to look around one cell.
func changeCost(tree *ruletree.Tree) float64 {
	return branchCost * float64(len(tree.Places)*len(tree.Places))
}

// newSparse takes over from a step of so many tiles, unless it changed too many cells.
func newSparse(p *Plane, tree *ruletree.Tree, active int) *sparse {
	s := &sparse{plane: p, tree: tree, sheets: map[grid.Point]*sheet{}}
	s.most = int(float64(active) * p.kernel.Cost() / changeCost(tree))
	for _, place := range tree.Places {
		s.offsets = append(s.offsets, (place/3-1)*sheetSide+place%3-1)
	}
	var cells []grid.Point
	for n, place := range p.places {
		now, before := p.tile(p.cells, uint32(n)), p.tile(p.older, uint32(n))
		for y := range grid.BlockSide {
			var differ uint64
			for plane := range now {
				differ |= *now[plane].Row(y) ^ *before[plane].Row(y)
			}
			for ; differ != 0; differ &= differ - 1 {
				x := int64(bits.TrailingZeros64(differ))
				cells = append(cells, grid.Point{X: place.X<<grid.BlockLog + x, Y: place.Y<<grid.BlockLog + int64(y)})
			}
		}
		if 2*len(cells) > s.most || len(cells) > maxSheets {
			return nil
		}
	}
	if len(cells) == 0 {
		return nil
	}
	for _, cell := range cells {
		s.set(change{s.sheetAt(placeOf(cell)), uint8(cell.X&63) + 1, uint8(cell.Y&63) + 1, p.Get(cell)})
	}
	return s
}

// run makes up to n generations, for up to some nanoseconds, and leaves the result in the plane. It
// makes at least one, and reports whether it can go on.
func (s *sparse) run(n uint64, budget float64) (done uint64, spent float64, more bool) {
	each := changeCost(s.tree)
	for more = true; more && done < n && (done == 0 || s.cost < budget); done++ {
		s.cost += each * float64(len(s.changed))
		s.step()
		more = len(s.changed) > 0 && len(s.changed) <= s.most && len(s.sheets) <= maxSheets
	}
	s.save()
	spent, s.cost = s.cost, 0
	return done, spent, more
}

// step has three loops, so that in the second no branch waits for the tree.
func (s *sparse) step() {
	pending := s.pending[:0]
	for _, c := range s.changed {
		for _, place := range s.tree.Places {
			// This cell has c at that place of its neighbourhood.
			cell := change{sheet: c.sheet, x: c.x + 1 - uint8(place)%3, y: c.y + 1 - uint8(place)/3}
			if cell.x-1 < grid.BlockSide && cell.y-1 < grid.BlockSide && c.sheet.listed[cell.y]>>(cell.x&63)&1 == 0 {
				c.sheet.listed[cell.y] |= 1 << (cell.x & 63)
				pending = append(pending, cell)
			}
		}
	}
	for i := range pending {
		c := &pending[i]
		c.state, c.sheet.listed[c.y] = s.tree.At(c.sheet.states[:], c.index(), s.offsets), 0
	}
	s.changed, s.pending = s.changed[:0], pending
	for _, c := range pending {
		if c.sheet.states[c.index()] != c.state {
			s.set(c)
		}
	}
}

func (c change) index() int { return int(c.y)*sheetSide + int(c.x) }

// set changes a cell, and its copies in the rims of other sheets.
func (s *sparse) set(c change) {
	c.sheet.states[c.index()], s.changed = c.state, append(s.changed, c)
	if !c.sheet.unsaved {
		c.sheet.unsaved, s.unsaved = true, append(s.unsaved, c.sheet)
	}
	if c.x-2 < grid.BlockSide-2 && c.y-2 < grid.BlockSide-2 {
		return
	}
	for side, other := range c.sheet.around {
		x, y := int(c.x)-(side%3-1)*grid.BlockSide, int(c.y)-(side/3-1)*grid.BlockSide
		if side == grid.Centre || min(x, y) < 0 || max(x, y) >= sheetSide {
			continue
		}
		if other == nil {
			other = s.sheetAt(beside(c.sheet.place, side))
			c.sheet.around[side] = other
		}
		rim := change{other, uint8(x), uint8(y), c.state}
		other.states[rim.index()], s.changed = c.state, append(s.changed, rim)
	}
}

// sheetAt loads a sheet if it must. The plane is then not out of date, since a change to any cell
// of a sheet, or of its rim, loads it.
func (s *sparse) sheetAt(place grid.Point) *sheet {
	if known := s.sheets[place]; known != nil {
		return known
	}
	loaded := &sheet{place: place}
	var tiles [9]grid.Planes
	for side := range tiles {
		tiles[side] = s.plane.Tile(beside(place, side))
	}
	for y := -1; y <= grid.BlockSide; y++ {
		row, first := loaded.states[(y+1)*sheetSide:], 3*(y>>grid.BlockLog+1)
		row[0], row[sheetSide-1] = tiles[first].State(grid.BlockSide-1, y), tiles[first+2].State(0, y)
		tiles[first+1].States(y, (*[grid.BlockSide]uint8)(row[1:]))
	}
	s.sheets[place], s.cost = loaded, s.cost+sheetCost
	return loaded
}

func (s *sparse) save() {
	tile := make(grid.Planes, s.plane.depth)
	for _, sheet := range s.unsaved {
		for y := range grid.BlockSide {
			tile.SetStates(y, ^uint64(0), (*[grid.BlockSide]uint8)(sheet.states[(y+1)*sheetSide+1:]))
		}
		s.plane.Paste(&grid.Paste{Area: grid.BlockAt(sheet.place), From: tile})
		sheet.unsaved, s.cost = false, s.cost+sheetCost
	}
	s.unsaved = s.unsaved[:0]
}
