package tiles

import (
	"iter"
	"math/big"

	"colony/core/life/internal/grid"
)

// Blocks yields the occupied tiles that overlap an area of cells, each with its place in tiles.
func (p *Plane) Blocks(area grid.Rect) iter.Seq2[grid.Point, grid.Planes] {
	return func(yield func(grid.Point, grid.Planes) bool) {
		if area.Empty() {
			return
		}
		first, last := placeOf(area.Min), placeOf(grid.Point{X: area.Max.X - 1, Y: area.Max.Y - 1})
		visit := func(place grid.Point, n uint32) bool {
			tile := p.tile(p.cells, n)
			return n == 0 || tile.Empty() || yield(place, tile)
		}
		const lookupCost = 8 // in tiles passed over
		if float64(last.X-first.X+1)*float64(last.Y-first.Y+1)*lookupCost < float64(len(p.places)) {
			p.lookUp(first, last, visit)
			return
		}
		for n, at := range p.places {
			if at.X >= first.X && at.X <= last.X && at.Y >= first.Y && at.Y <= last.Y && !visit(at, uint32(n)) {
				return
			}
		}
	}
}

func (p *Plane) lookUp(first, last grid.Point, visit func(grid.Point, uint32) bool) {
	for at := first; at.Y <= last.Y; at.Y++ {
		for at.X = first.X; at.X <= last.X; at.X++ {
			if !visit(at, p.numbers[at]) {
				return
			}
		}
	}
}

// Tile returns the cells at a place that is counted in tiles. They must not be changed.
func (p *Plane) Tile(place grid.Point) grid.Planes { return p.tile(p.cells, p.numbers[place]) }

// Count counts the cells that have a bit set in any of the first so many planes.
func (p *Plane) Count(planes int) *big.Int {
	var total int64
	var union grid.Block
	for first := 0; first < len(p.cells); first += p.depth {
		occupied := &p.cells[first]
		if planes > 1 {
			union = *occupied
			for plane := 1; plane < planes; plane++ {
				for i, row := range &p.cells[first+plane] {
					union[i] |= row
				}
			}
			occupied = &union
		}
		total += int64(occupied.Count())
	}
	return big.NewInt(total)
}

// Extent returns the least and greatest coordinates of any cell as left, top, right and bottom.
func (p *Plane) Extent() (edges [4]*big.Int, ok bool) {
	var box grid.Rect
	for place, tile := range p.Blocks(grid.Everywhere) {
		x, y := place.X<<grid.BlockLog, place.Y<<grid.BlockLog
		if box.Union(grid.Square(grid.Point{X: x, Y: y}, grid.BlockSide)) == box {
			continue
		}
		box = box.Union(tile.Bounds(place))
	}
	return [4]*big.Int{
		big.NewInt(box.Min.X), big.NewInt(box.Min.Y), big.NewInt(box.Max.X - 1), big.NewInt(box.Max.Y - 1),
	}, !box.Empty()
}

// Render draws the cells on r.
func (p *Plane) Render(r *grid.Raster) {
	for n, place := range p.places {
		tile := p.tile(p.cells, uint32(n))
		if r.Shift >= grid.BlockLog {
			pixel := grid.Point{X: place.X >> (r.Shift - grid.BlockLog), Y: place.Y >> (r.Shift - grid.BlockLog)}
			if !grid.Square(pixel, 1).Intersect(r.Area).Empty() && !tile.Empty() {
				r.Plot(pixel)
			}
			continue
		}
		side := int64(grid.BlockSide) >> r.Shift
		corner := grid.Point{X: place.X * side, Y: place.Y * side}
		if grid.Square(corner, side).Intersect(r.Area).Empty() {
			continue
		}
		for plane := range tile {
			for y := range int(side) {
				var cells uint64
				for i := range 1 << r.Shift {
					cells |= *tile[plane].Row(y<<r.Shift + i)
				}
				r.Draw(grid.Point{X: corner.X, Y: corner.Y + int64(y)}, cells, r.PlaneValue(plane))
			}
		}
	}
}
