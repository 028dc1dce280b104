package split

import (
	"slices"

	"colony/core/hex"
)

func (p *Position) legalTiles() []Tile {
	if p.field.Len() == 0 {
		return slices.DeleteFunc(p.rules.Tile.Turns(), p.variantForbids)
	}
	if tiles := p.tilesTouching(p.previousTile()); len(tiles) > 0 {
		return tiles
	}
	return p.tilesTouching(p.field.laid)
}

// previousTile returns the hexes that the touch setting asks a tile to prefer, if any.
func (p *Position) previousTile() []hex.Hex {
	if p.rules.Touch != TouchPrevious {
		return nil
	}
	return p.field.laid[max(0, p.field.Len()-TileSize):]
}

// tilesTouching returns the allowed tiles that fit and share an edge with one of the hexes.
func (p *Position) tilesTouching(hexes []hex.Hex) []Tile {
	rim := p.field.rimOf(hexes)
	var tiles []Tile
	for _, shape := range p.rules.Tile.Turns() {
		tried := make(map[hex.Hex]bool, 2*len(rim))
		for _, h := range rim {
			for _, corner := range shape {
				origin := h.Sub(corner)
				if tried[origin] {
					continue
				}
				tried[origin] = true
				if t := shape.Moved(origin); !p.field.covers(t) && !p.variantForbids(t) {
					tiles = append(tiles, t)
				}
			}
		}
	}
	return tiles
}

func (p *Position) variantForbids(t Tile) bool {
	return !p.variantAllows(Move{Phase: Building, Tile: t})
}

func (p *Position) checkTile(t Tile) error {
	switch previous := p.previousTile(); {
	case !slices.Contains(p.rules.Tile.Turns(), t.atOrigin()):
		return ErrShape
	case p.field.Len() == 0:
		return nil
	case p.field.covers(t):
		return ErrCovers
	case !t.touches(p.field.laid):
		return ErrApart
	case !t.touches(previous) && len(p.tilesTouching(previous)) > 0:
		return ErrNotNext
	}
	return nil
}

// rimOf returns the hexes of the open plane or of holes that are next to the given ones.
func (f *Field) rimOf(hexes []hex.Hex) []hex.Hex {
	var rim []hex.Hex
	for _, h := range hexes {
		for d := range hex.Directions {
			if next := h.Neighbour(d); !f.Has(next) && !slices.Contains(rim, next) {
				rim = append(rim, next)
			}
		}
	}
	return rim
}

func (f *Field) covers(t Tile) bool { return slices.ContainsFunc(t[:], f.Has) }
