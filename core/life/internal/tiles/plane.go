// Package tiles runs Life on an unbounded plane that is cut into tiles of 64×64 cells, of which
// only the occupied ones exist.
//
// Each tile keeps this generation and the one before, and the next is written over the older. If
// a tile and the rim around it are as they were two generations ago, that older copy is already
// the answer. So empty space, still lifes and blinkers all sleep, and cost nothing. Under a rule tree,
// where few cells change, only those are followed.
package tiles

import (
	"slices"

	"colony/core/life/internal/bulk"
	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// Plane is a set of cells with the means to step them. Tiles are known by their numbers. Tile 0
// is always empty, and stands in for every tile that does not exist.
type Plane struct {
	kernel *kernel.Kernel
	depth  int // the blocks in a tile: one for each bit of a state

	numbers map[grid.Point]uint32
	places  []grid.Point // in tiles, by number
	cells   []grid.Block
	touched []grid.Sides // by number: who can see the edits made since the last step
	edited  []uint32     // the tiles whose entry in touched is not empty
	last    uint32       // the tile that was edited last

	sparse     *sparse // nil unless few cells are changing, and none has been edited since
	*stepState         // nil until the first step, so that a copy kept for its cells stays small
}

// New returns an empty plane.
func New(k *kernel.Kernel) *Plane {
	return &Plane{
		kernel: k, depth: k.Planes(), numbers: map[grid.Point]uint32{},
		places: make([]grid.Point, 1), cells: make([]grid.Block, k.Planes()), touched: make([]grid.Sides, 1),
	}
}

// Clone returns a copy of the cells.
func (p *Plane) Clone() *Plane {
	clone := New(p.kernel)
	clone.Reserve(len(p.numbers))
	for place, tile := range p.Blocks(grid.Everywhere) {
		clone.Put(place, tile)
	}
	return clone
}

// Clear removes every cell, and keeps the memory.
func (p *Plane) Clear() {
	clear(p.numbers)
	clear(p.cells)
	p.places, p.cells, p.touched, p.edited = p.places[:1], p.cells[:p.depth], p.touched[:1], p.edited[:0]
	p.last, p.sparse, p.stepState = 0, nil, nil
}

// Kernel returns the rule.
func (p *Plane) Kernel() *kernel.Kernel { return p.kernel }

// Reserve makes room for n more tiles.
func (p *Plane) Reserve(n int) {
	if need := len(p.cells) + n*p.depth; need > cap(p.cells) {
		p.cells = bulk.Grow(p.cells, max(need, 2*cap(p.cells)))
	}
}

// Len returns the number of tiles.
func (p *Plane) Len() int { return len(p.numbers) }

// TileBytes returns the memory that each tile takes once the plane is running.
func TileBytes(k *kernel.Kernel) int64 { return 2*int64(k.Planes())*grid.BlockBytes + 2*bookkeeping }

const bookkeeping = 64 // bytes for a tile, beside its cells

// Bytes estimates the memory in use.
func (p *Plane) Bytes() int64 {
	if p.stepState == nil {
		return int64(len(p.places)) * TileBytes(p.kernel) / 2
	}
	return int64(len(p.places)) * TileBytes(p.kernel)
}

func (p *Plane) tile(cells []grid.Block, n uint32) grid.Planes {
	return cells[int(n)*p.depth:][:p.depth]
}

func placeOf(cell grid.Point) grid.Point {
	return grid.Point{X: cell.X >> grid.BlockLog, Y: cell.Y >> grid.BlockLog}
}

// Get returns the state of a cell.
func (p *Plane) Get(cell grid.Point) uint8 {
	return p.tile(p.cells, p.numbers[placeOf(cell)]).State(int(cell.X&63), int(cell.Y&63))
}

// Paint sets the cells that mask selects from the 64 that begin at start, whose X is a multiple of 64.
func (p *Plane) Paint(start grid.Point, mask uint64, state uint8) {
	n := p.near(placeOf(start))
	if n == 0 {
		if state == 0 {
			return
		}
		n = p.add(placeOf(start))
	}
	p.last = n
	y := int(start.Y & 63)
	p.tile(p.cells, n).Paint(y, mask, state)

	var top, bottom uint64
	switch y {
	case 0:
		top = mask
	case grid.BlockSide - 1:
		bottom = mask
	}
	p.touch(n, grid.Touched(mask, top, bottom))
}

// Paste replaces part of a tile.
func (p *Plane) Paste(paste *grid.Paste) {
	n := p.numbers[placeOf(paste.Area.Min)]
	if n == 0 {
		n = p.add(placeOf(paste.Area.Min))
	}
	paste.Apply(p.tile(p.cells, n))
	p.touch(n, paste.Touched())
}

// near finds a tile, and does so without the map when a file is being read row by row.
func (p *Plane) near(place grid.Point) uint32 {
	for n := max(p.last, 1); n <= p.last+1 && int(n) < len(p.places); n++ {
		if p.places[n] == place {
			return n
		}
	}
	return p.numbers[place]
}

// Put adds a tile where there is none, at a place that is counted in tiles.
func (p *Plane) Put(place grid.Point, tile grid.Planes) {
	n := p.add(place)
	copy(p.tile(p.cells, n), tile)
	p.touch(n, grid.Touched(tile.Columns(), tile.Occupied(0), tile.Occupied(grid.BlockSide-1)))
}

func (p *Plane) touch(n uint32, sides grid.Sides) {
	p.sparse = nil
	if p.touched[n] == 0 {
		p.edited = append(p.edited, n)
	}
	p.touched[n] |= sides | 1<<grid.Centre
}

func (p *Plane) add(place grid.Point) uint32 {
	n := uint32(len(p.places))
	p.numbers[place] = n
	p.places = append(p.places, place)
	p.touched = append(p.touched, 0)
	p.Reserve(1)
	p.cells = p.cells[:len(p.cells)+p.depth]
	if p.stepState != nil {
		p.link(n)
	}
	return n
}

// remove drops an empty, sleeping tile, and gives its number to the last tile.
func (p *Plane) remove(n uint32) {
	last := uint32(len(p.places) - 1)
	p.unlink(n, last)
	delete(p.numbers, p.places[n])
	if n != last {
		p.places[n] = p.places[last]
		p.numbers[p.places[n]] = n
		copy(p.tile(p.cells, n), p.tile(p.cells, last))
		clear(p.tile(p.cells, last))
	}
	p.places, p.touched = slices.Delete(p.places, int(last), int(last)+1), p.touched[:last]
	p.cells = p.cells[:len(p.cells)-p.depth]
}
