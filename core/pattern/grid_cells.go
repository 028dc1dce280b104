package pattern

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// cellsOf returns the function that yields the symbol of each cell of a row, and "" for an empty one.
// Blanks are cells where there is no other symbol for the dead, or where they make the rows equally long.
func (g *grid) cellsOf(rows []gridLine) func(gridLine) iter.Seq[string] {
	indent, stride := 0, 1
	if g.layout == packed {
		g.blanksAreCells = len(g.alphabet) == 1 || areAligned(rows) && !isRectangular(rows)
		indent, stride = g.pitch(rows)
	}
	return func(row gridLine) iter.Seq[string] {
		return func(yield func(string) bool) {
			column := -indent
			for symbol := range g.symbols(row) {
				if column >= 0 && column%stride == 0 && !yield(symbol) {
					return
				}
				column++
			}
		}
	}
}

func areAligned(rows []gridLine) bool {
	length := utf8.RuneCount(trim(rows[0].text))
	return !slices.ContainsFunc(rows, func(row gridLine) bool { return utf8.RuneCount(trim(row.text)) != length })
}

func (g *grid) symbols(row gridLine) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range g.layout.fields(row.text) {
			if symbol, _ := symbolOf(field); (symbol != "" || g.layout != packed || g.blanksAreCells) && !yield(symbol) {
				return
			}
		}
	}
}

// pitch returns the indentation that all rows share, and how many characters a cell takes. That is two
// if every other column is blank, or if the cells are block characters printed twice to look square.
func (g *grid) pitch(rows []gridLine) (indent, stride int) {
	indent = math.MaxInt
	var parities [2]bool
	doubled, widest := strings.ContainsAny(strings.Join(g.alphabet, ""), "█▓▒░"), 0
	for _, row := range rows {
		column, before := 0, ""
		for symbol := range g.symbols(row) {
			if symbol != "" {
				indent, parities[column%2] = min(indent, column), true
			}
			doubled = doubled && (column%2 == 0 || symbol == before)
			column, before = column+1, symbol
		}
		doubled, widest = doubled && column%2 == 0, max(widest, column)
	}
	if parities[0] != parities[1] || doubled && widest-indent >= 6 {
		return indent, 2
	}
	return indent, 1
}

// legend finds "alive: X" or "X = alive".
var legend = lazyRegexp(`(?i)\ba?live\s*[:=]\s*["']?(\S)(?:["',;\s]|$)|(?:^|["'\s])(\S)["']?\s*[:=]\s*a?live\b`)

// chooseAlive returns the symbol of the living cells, or "" if the grid has only dead ones.
func (p *parser) chooseAlive(g *grid, rows []gridLine, cells func(gridLine) iter.Seq[string]) (string, error) {
	if p.options.Alive != "" {
		return g.named(p.options.Alive)
	}
	for _, line := range slices.Concat(p.Headings, p.Comments, []string{p.Name}) {
		if found := legend().FindStringSubmatch(line); found != nil && slices.Contains(g.alphabet, found[1]+found[2]) {
			return found[1] + found[2], nil
		}
	}
	if len(g.alphabet) == 2 {
		if alive, ok := livingOf(g.alphabet[0], g.alphabet[1]); ok {
			return alive, nil
		}
	}
	counts, holes := map[string]int{}, false
	for _, row := range rows {
		gap := false
		for symbol := range cells(row) {
			counts[symbol]++
			gap, holes = gap || symbol == "", holes || gap && symbol != ""
		}
	}
	if len(g.alphabet) == 2 {
		slices.SortStableFunc(g.alphabet, func(a, b string) int { return cmp.Compare(counts[a], counts[b]) })
		return "", &AmbiguousError{[2]string(g.alphabet)}
	}
	if only := g.alphabet[0]; emptiness(only) == 0 || holes && !slices.Contains(deadWords, only) {
		return only, nil
	}
	return "", nil
}

// named returns the symbol that the user means, in whichever letter case.
func (g *grid) named(text string) (string, error) {
	symbol, _ := symbolOf([]byte(text))
	if slices.Contains(g.alphabet, symbol) {
		return symbol, nil
	}
	if i := slices.IndexFunc(g.alphabet, func(s string) bool { return strings.EqualFold(s, symbol) }); i >= 0 {
		return g.alphabet[i], nil
	}
	return "", fmt.Errorf("%q cannot be the living symbol: the grid has only %s", text, quotedList(g.alphabet, "and"))
}
