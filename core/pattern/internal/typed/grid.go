package typed

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

// read reads a picture in two symbols.
func (g *grid) read(m *margin, options Options) (*Reading, error) {
	rows, err := g.takeRows(m, options)
	if err == nil {
		rows, err = g.placeGaps(rows, options)
	}
	if err != nil {
		return nil, err
	}
	p := g.pictureOf(rows)
	wrap, err := p.wrapping(m, options.Width)
	if err != nil {
		return nil, err
	}
	alive, err := p.chooseAlive(m.notes, options.Alive)
	if err == nil && wrap == 0 {
		err = m.check(int64(p.width), int64(len(rows)), p.counts[alive])
	}
	return &Reading{Alive: alive, Notes: m.notes, Cells: p.cells(alive, wrap)}, err
}

// picture is the rows of a grid, and how its characters become cells.
type picture struct {
	*grid
	rows           []line
	blanksAreCells bool // in a packed row
	indent, stride int

	width, total int            // of cells: in the longest row, and in all
	holes        bool           // some empty cell has a symbol to its right
	counts       map[string]int // of each symbol
}

// pictureOf measures rows. Blanks are cells where there is no other symbol for the dead, or where they align the rows.
func (g *grid) pictureOf(rows []line) *picture {
	p := &picture{grid: g, rows: rows, stride: 1, counts: map[string]int{}}
	if g.layout == packed {
		length := func(l line) int { return utf8.RuneCount(lex.Trim(l.text)) }
		p.blanksAreCells = len(g.alphabet) == 1 ||
			!slices.ContainsFunc(rows, func(l line) bool { return length(l) != length(rows[0]) }) &&
				slices.ContainsFunc(rows, func(l line) bool { return l.width != rows[0].width })
		p.indent, p.stride = p.pitch()
	}
	var counts [2]int
	for _, row := range rows {
		n := 0
		for x, symbol := range p.symbols(row) {
			if i := slices.Index(g.alphabet, symbol); i >= 0 {
				counts[i]++
				p.width, p.holes, n = max(p.width, x+1), p.holes || x > n, n+1
			}
		}
	}
	for i, symbol := range g.alphabet {
		p.counts[symbol], p.total = counts[i], p.total+counts[i]
	}
	return p
}

// symbols yields the column and the symbol of each cell of a row, with "" for an empty one.
func (p *picture) symbols(row line) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		column := -p.indent
		for field := range p.layout.fields(row.text) {
			symbol, _ := symbolOf(field)
			if symbol == "" && p.layout == packed && !p.blanksAreCells {
				continue
			}
			if column >= 0 && column%p.stride == 0 && !yield(column/p.stride, symbol) {
				return
			}
			column++
		}
	}
}

// pitch returns the indentation that all rows share, and how many characters a cell takes. That is two
// if every other column is blank, or if the cells are block characters printed twice to look square.
func (p *picture) pitch() (indent, stride int) {
	indent = math.MaxInt
	var parities [2]bool
	doubled, widest := strings.ContainsAny(strings.Join(p.alphabet, ""), "█▓▒░"), 0
	for _, row := range p.rows {
		length, before := 0, ""
		for x, symbol := range p.symbols(row) {
			if symbol != "" {
				indent, parities[x%2] = min(indent, x), true
			}
			doubled = doubled && (x%2 == 0 || symbol == before)
			length, before = x+1, symbol
		}
		doubled, widest = doubled && length%2 == 0, max(widest, length)
	}
	if parities[0] != parities[1] || doubled && widest-indent >= 6 {
		return indent, 2
	}
	return indent, 1
}

// cells yields the living cells. If wrap is not 0, a row has so many, wherever the lines end.
func (p *picture) cells(alive string, wrap int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		n := 0
		for y, row := range p.rows {
			for x, symbol := range p.symbols(row) {
				if wrap > 0 && symbol != "" {
					x, y, n = n%wrap, n/wrap, n+1
				}
				if symbol == alive && symbol != "" && !yield(Cell{int64(x), int64(y), int32(row.line), 1}) {
					return
				}
			}
		}
	}
}

// wrapping returns the width of a field whose lines are not its rows, and otherwise 0.
func (p *picture) wrapping(m *margin, given int) (int, error) {
	if given > 0 && p.total%given != 0 {
		return 0, fmt.Errorf("the grid has %d cells, which do not make rows of width %d", p.total, given)
	}
	flat := len(p.rows) == 1 || p.width == 1
	if given > 0 || len(p.alphabet) < 2 || !flat && fits(m.numbers, int64(p.width), int64(len(p.rows))) {
		return given, nil
	}
	var widths []int // that make a whole rectangle; the squarest first
	for width := int(math.Sqrt(float64(p.total))); width >= 1; width-- {
		if p.total%width == 0 {
			widths = slices.Compact(append(widths, p.total/width, width))
		}
	}
	stated := slices.DeleteFunc(slices.Clone(widths), func(width int) bool {
		return !slices.Contains(m.numbers, int64(width)) ||
			len(m.numbers) > 1 && !slices.Contains(m.numbers, int64(p.total/width))
	})
	switch {
	case slices.Contains(widths, int(m.width)):
		return int(m.width), nil
	case slices.Contains(stated, 1):
		return 0, nil
	case len(stated) == 1 && stated[0]*stated[0] == p.total:
		return stated[0], nil
	case len(stated) > 1:
		widths = stated
	case !flat || p.total <= 100 && (p.total/widths[0] < 3 || widths[0] > 4*(p.total/widths[0])):
		return 0, nil // no field is so small or so narrow
	default:
		widths = slices.DeleteFunc(widths, func(width int) bool { return width < 3 || p.total/width < 3 })
		widths = append(widths[:min(len(widths), 3)], p.width)
	}
	doubt := fmt.Sprintf("these %d cells may be a field of more than one width", p.total)
	return 0, fault.Ask(p.rows[0].line, doubt, fault.WidthOption, widths...)
}

// legend finds "alive: X" or "X = alive".
var legend = lex.Regexp(`(?i)\ba?live\s*[:=]\s*["']?(\S)(?:["',;\s]|$)|(?:^|["'\s])(\S)["']?\s*[:=]\s*a?live\b`)

// chooseAlive returns the symbol of the living cells, or "" if the grid has only dead ones.
func (p *picture) chooseAlive(notes []Note, given string) (string, error) {
	if given != "" {
		symbol, _ := symbolOf([]byte(given))
		i := slices.Index(p.alphabet, symbol)
		if i < 0 {
			i = slices.IndexFunc(p.alphabet, func(s string) bool { return strings.EqualFold(s, symbol) })
		}
		if i < 0 {
			return "", fmt.Errorf("%q cannot be the living symbol: the grid has only %s", given, p.symbolNames())
		}
		return p.alphabet[i], nil
	}
	for _, note := range notes {
		found := legend().FindStringSubmatch(string(note.Text))
		if found != nil && slices.Contains(p.alphabet, found[1]+found[2]) {
			return found[1] + found[2], nil
		}
	}
	if only := p.alphabet[0]; len(p.alphabet) == 1 {
		if emptiness(only) > 0 && (!p.holes || slices.Contains(deadWords, only)) {
			return "", nil
		}
		return only, nil
	}
	if alive, ok := livingOf(p.alphabet[0], p.alphabet[1]); ok {
		return alive, nil
	}
	rarer := slices.Clone(p.alphabet)
	slices.SortStableFunc(rarer, func(a, b string) int { return p.counts[a] - p.counts[b] })
	doubt := fmt.Sprintf("either %q or %q could be alive in this grid", rarer[0], rarer[1])
	return "", fault.Ask(p.rows[0].line, doubt, fault.AliveOption, rarer...)
}
