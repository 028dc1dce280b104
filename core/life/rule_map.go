package life

import (
	"encoding/base64"
	"errors"
	"math/bits"
	"strings"

	"colony/core/life/internal/kernel"
)

// A MAP rule is one bit for each case, in base 64. The cells of a case, in reading order, are the
// binary digits of its position.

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
	for _, hood := range []Neighbourhood{Moore, Hexagonal, VonNeumann} {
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
		if generations {
			return generationsRule(alive, hood, states)
		}
		return mapRule(alive, hood, 2), nil
	}
	return nil, errors.New("MAP must be followed by 86, 22 or 6 characters of base 64")
}

func mapNotation(alive kernel.Map, hood Neighbourhood) string {
	table := make([]byte, mapBytes(hood))
	for cells := range 512 {
		if position := mapPosition(cells, hood); alive.Get(cells) {
			table[position/8] |= 0x80 >> (position % 8)
		}
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(table)
}
