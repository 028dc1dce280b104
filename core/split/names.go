package split

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"colony/core/hex"
)

// Names labels the hexes for people: rows are lettered from the top, and the hexes of each are
// numbered from the left. The names change while the field grows.
func (f *Field) Names() map[hex.Hex]string {
	const letters = 26
	names := make(map[hex.Hex]string, f.Len())
	row, number := -1, 0
	for cell := range f.All().All {
		h := f.Hex(cell)
		number++
		if cell == 0 || f.Hex(cell-1).R != h.R {
			row, number = row+1, 1
		}
		names[h] = fmt.Sprint(strings.Repeat(string(rune('A'+row%letters)), 1+row/letters), number)
	}
	return names
}

// The last sign before the count is a Cyrillic letter that looks like an x.
var namedMove = regexp.MustCompile(`^(?:@|START)?([A-Z]+\d+)(?:[-–—>]([A-Z]+\d+)(?:[X×*:\x{425}](\d{1,3}))?)?$`)

// ParseMove reads a move in the notation, or by the field's names: "C4-C7 x5" splits, and "C4" places.
// It does not know whether the move is legal.
func (f *Field) ParseMove(text string) (Move, error) {
	text = strings.Join(strings.Fields(text), "")
	parts := namedMove.FindStringSubmatch(strings.ToUpper(text))
	if parts == nil {
		return ParseMove(text)
	}
	from, err := f.named(parts[1])
	if err != nil || parts[2] == "" {
		return Place(from), err
	}
	to, err := f.named(parts[2])
	if err != nil {
		return Move{}, err
	}
	pieces, err := strconv.Atoi(parts[3])
	if err != nil {
		return Move{}, fmt.Errorf("%q does not say how many pieces go, as %q does", text, text+" x1")
	}
	return Split(from, to, pieces), nil
}

func (f *Field) named(name string) (hex.Hex, error) {
	for h, other := range f.Names() {
		if other == name {
			return h, nil
		}
	}
	return hex.Hex{}, fmt.Errorf("no hex is named %.40s", name)
}
