package play

import (
	"slices"

	"colony/core/hex"
	"colony/core/split"
)

// Aim moves the tile over a hex.
func (d *Draft) Aim(h hex.Hex) {
	if d.position.Phase() == split.Building {
		d.spot, d.move = h, new(d.TileOver(h))
	}
}

// TileOver returns the tile, turned as it is, over a hex. The tile is held by its second hex, so
// every place has a tap of its own. If it does not fit like that but does in another way that
// covers the hex, the snuggest such way is taken, so that a rough tap is enough.
func (d *Draft) TileOver(h hex.Hex) split.Move {
	shape := d.turns[d.turn]
	best, most := split.Lay(shape.Moved(h.Sub(shape[1]))), -1
	if d.position.Check(best) == nil {
		return best
	}
	for _, anchor := range shape {
		move := split.Lay(shape.Moved(h.Sub(anchor)))
		if snug := SharedEdges(d.position.Field(), move.Tile); snug > most && d.position.Check(move) == nil {
			best, most = move, snug
		}
	}
	return best
}

// Slide moves the tile round the field, to the next place where it fits as it is turned.
func (d *Draft) Slide(step int) {
	places := slices.DeleteFunc(slices.Clone(d.legal), func(m split.Move) bool {
		return shapeOf(m.Tile) != d.turns[d.turn]
	})
	if len(places) == 0 {
		return
	}
	slices.SortFunc(places, func(a, b split.Move) int { return d.clockwise(a.Tile[1], b.Tile[1]) })
	d.Take(places[wrap(slices.Index(places, *d.move)+step, len(places))])
}

// shapeOf returns a tile as Tile.Turns lists it.
func shapeOf(tile split.Tile) split.Tile { return tile.Moved(hex.Hex{}.Sub(tile[0])) }

// SharedEdges counts the edges that a tile shares with the field.
func SharedEdges(field *split.Field, tile split.Tile) int {
	edges := 0
	for _, h := range tile {
		for d := range hex.Directions {
			if field.Has(h.Neighbour(d)) {
				edges++
			}
		}
	}
	return edges
}
