package split

import (
	"fmt"
	"slices"
	"strings"

	"colony/core/hex"
)

// TileSize is the number of hexes in a tile.
const TileSize = 4

// Tile is the hexes of a tile. The functions of this package return them in reading order.
type Tile [TileSize]hex.Hex

// Rhombus returns the standard shape of a tile.
func Rhombus() Tile { return Tile{{Q: 0, R: 0}, {Q: 1, R: 0}, {Q: 0, R: 1}, {Q: 1, R: 1}} }

// ParseTile reads four hexes joined by "+", in any order.
func ParseTile(text string) (Tile, error) {
	var t Tile
	words := strings.Split(text, "+")
	if len(words) != TileSize {
		return Tile{}, fmt.Errorf("a tile has %d hexes joined by +, and %q has %d", TileSize, text, len(words))
	}
	for i, word := range words {
		var err error
		if t[i], err = hex.Parse(word); err != nil {
			return Tile{}, err
		}
	}
	return t.sorted(), nil
}

// String returns the hexes joined by "+".
func (t Tile) String() string { return fmt.Sprintf("%v+%v+%v+%v", t[0], t[1], t[2], t[3]) }

// Moved returns the tile moved by offset.
func (t Tile) Moved(offset hex.Hex) Tile {
	for i := range t {
		t[i] = t[i].Add(offset)
	}
	return t
}

// Turns returns the different ways to turn the shape, clockwise, each with its first hex at 0,0.
// A tile is never flipped over.
func (t Tile) Turns() []Tile {
	var turns []Tile
	for range hex.Directions {
		if shape := t.atOrigin(); !slices.Contains(turns, shape) {
			turns = append(turns, shape)
		}
		for i := range t {
			t[i] = t[i].Turned()
		}
	}
	return turns
}

func (t Tile) sorted() Tile {
	slices.SortFunc(t[:], hex.Compare)
	return t
}

func (t Tile) atOrigin() Tile {
	t = t.sorted()
	return t.Moved(hex.Hex{}.Sub(t[0]))
}

// isConnected reports whether the tile is four different hexes in one piece.
func (t Tile) isConnected() bool {
	joined := []hex.Hex{t[0]}
	for i := 0; i < len(joined); i++ {
		for _, h := range t {
			if hex.Distance(h, joined[i]) == 1 && !slices.Contains(joined, h) {
				joined = append(joined, h)
			}
		}
	}
	return len(joined) == TileSize
}

// touches reports whether the tile shares an edge with one of the hexes.
func (t Tile) touches(hexes []hex.Hex) bool {
	return slices.ContainsFunc(hexes, func(h hex.Hex) bool {
		return slices.ContainsFunc(t[:], func(own hex.Hex) bool { return hex.Distance(own, h) == 1 })
	})
}
