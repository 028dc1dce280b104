package life

import (
	"encoding/base64"
	"errors"
	"math/bits"
	"strings"

	"colony/core/life/internal/kernel"
)

// A MAP rule is one bit for each case, in base 64. The cells of a case, in reading order, are the
// binary digits of its position. Hexes take the form for squares, because Golly reads its
// shorter one for hexes in another order than it documents.

func mapBytes(hood Neighbourhood) int { return 2 << bits.OnesCount(uint(hood.mask())) / 8 }

func mapPosition(cells int, hood Neighbourhood) (position int) {
	for place := range 9 {
		if (hood.mask()|kernel.Self)>>place&1 != 0 {
			position = position<<1 | cells>>place&1
		}
	}
	return position
}

func parseMap(text string) (*Rule, error) {
	for _, hood := range []Neighbourhood{Moore, VonNeumann} {
		length := base64.RawStdEncoding.EncodedLen(mapBytes(hood))
		if len(text) < length {
			continue
		}
		table, err := base64.RawStdEncoding.DecodeString(text[:length])
		states, generations := strings.CutPrefix(strings.TrimPrefix(text[length:], "=="), "/")
		if err != nil || !generations && states != "" {
			break
		}
		alive := kernel.MapOf(func(cells int) bool {
			position := mapPosition(cells, hood)
			return table[position/8]&(0x80>>(position%8)) != 0
		})
		if hood == Moore && alive.Neighbours() == kernel.Hexagonal {
			hood = Hexagonal
		}
		if generations {
			return generationsRule(alive, hood, states)
		}
		return mapRule(alive, hood, 2), nil
	}
	return nil, errors.New("MAP must be followed by 86 or 6 characters of base 64; " +
		"the hexagonal form of 22 is not supported")
}

func mapNotation(alive kernel.Map, hood Neighbourhood) string {
	if hood == Hexagonal {
		hood = Moore
	}
	table := make([]byte, mapBytes(hood))
	for cells := range 512 {
		if position := mapPosition(cells, hood); alive.Get(cells) {
			table[position/8] |= 0x80 >> (position % 8)
		}
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(table)
}
