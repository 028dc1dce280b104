package play

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"colony/app/internal/text/i18n"
	"colony/core/hex"
	"colony/core/split"
)

// Describe names a move in a few characters, given the names of the hexes before it.
func Describe(move split.Move, names map[hex.Hex]string) string {
	switch move.Phase {
	case split.Building:
		return tr.T("Tile (%s)", PlaceOf(move.Tile, slices.Collect(maps.Keys(names))))
	case split.Placing:
		return tr.T("Start %s", names[move.To])
	}
	return fmt.Sprintf("%s–%s ×%d", names[move.From], names[move.To], move.Pieces)
}

// places go clockwise from the right.
var places = [...]string{
	i18n.Mark("right"), i18n.Mark("bottom right"), i18n.Mark("bottom"), i18n.Mark("bottom left"),
	i18n.Mark("left"), i18n.Mark("top left"), i18n.Mark("top"), i18n.Mark("top right"),
}

// PlaceOf says where a tile lies, seen from the middle of some hexes. A growing field is never drawn turned.
func PlaceOf(tile split.Tile, field []hex.Hex) string {
	if len(field) == 0 {
		return tr.T("middle")
	}
	var sum hex.Hex
	for _, h := range tile {
		for _, middle := range field {
			sum = sum.Add(h.Sub(middle))
		}
	}
	return tr.T(places[wrap(int(math.Round(Bearing(sum)/(2*math.Pi)*float64(len(places)))), len(places))])
}

// Bearing returns the angle of a step, clockwise from the right.
func Bearing(step hex.Hex) float64 {
	return math.Atan2(math.Sqrt(3)*float64(step.R), float64(2*step.Q+step.R))
}
