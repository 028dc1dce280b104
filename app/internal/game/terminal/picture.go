package terminal

import (
	"fmt"
	"slices"
	"strings"

	"colony/core/hex"
	"colony/core/split"
)

// seatColours are the terminal's blue, yellow, magenta and green.
var seatColours = [split.MaxPlayers]string{"1;34", "1;33", "1;35", "1;32"}

const faint = "2"

func letter(seat int) rune { return rune('A' + seat) }

// Picture draws a position, two lines to a row: what is on each hex, and its coordinates or its name.
// While tiles are laid, the hexes beside the field are shown too.
func Picture(p *split.Position, coloured, named bool) string {
	caption := coordinates
	if names := p.Field().Names(); named && p.Phase() != split.Building {
		caption = func(_ *split.Position, h hex.Hex) (words, colour string) { return names[h], faint }
	}
	hexes := shownHexes(p)
	half, left := 3, hexes[0].Q*2+hexes[0].R // half the width of a hex, and the first column in halves
	for _, h := range hexes {
		half, left = max(half, (len(h.String())+2)/2), min(left, h.Q*2+h.R)
	}
	var text strings.Builder
	for len(hexes) > 0 {
		end := slices.IndexFunc(hexes, func(h hex.Hex) bool { return h.R != hexes[0].R })
		if end < 0 {
			end = len(hexes)
		}
		for _, label := range []func(*split.Position, hex.Hex) (string, string){content, caption} {
			column := 0
			for _, h := range hexes[:end] {
				words, colour := label(p, h)
				start := (h.Q*2+h.R-left+1)*half - len(words)/2
				text.WriteString(strings.Repeat(" ", max(start-column, 0)))
				column = start + len(words)
				if coloured && colour != "" {
					words = "\x1b[" + colour + "m" + words + "\x1b[0m"
				}
				text.WriteString(words)
			}
			text.WriteByte('\n')
		}
		hexes = hexes[end:]
	}
	return text.String()
}

func shownHexes(p *split.Position) []hex.Hex {
	hexes := slices.Clone(p.Field().Hexes())
	if len(hexes) == 0 {
		hexes = []hex.Hex{{}}
	}
	if p.Phase() == split.Building {
		for _, h := range hexes {
			for d := range hex.Directions {
				hexes = append(hexes, h.Neighbour(d))
			}
		}
	}
	slices.SortFunc(hexes, hex.Compare)
	return slices.Compact(hexes)
}

func content(p *split.Position, h hex.Hex) (words, colour string) {
	cell, laid := p.Field().Cell(h)
	stack, taken := p.StackAt(h)
	switch {
	case !laid:
		return ".", faint
	case taken:
		return fmt.Sprintf("[%c%d]", letter(stack.Seat), stack.Pieces), seatColours[stack.Seat]
	case p.Phase() == split.Placing && p.Field().Outer().Has(cell):
		return "(o)", ""
	}
	return "( )", ""
}

func coordinates(_ *split.Position, h hex.Hex) (words, colour string) { return h.String(), faint }
