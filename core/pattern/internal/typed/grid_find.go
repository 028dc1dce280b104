package typed

import (
	"bytes"
	"cmp"
	"slices"

	"colony/core/pattern/internal/lex"
)

// grid is one way to read records as rows of at most two symbols.
type grid struct {
	layout   layout
	lines    []line
	alphabet []string // without the empty symbol
	rows     int      // lines that keep to the alphabet
	end      int      // the index of the last of those
}

// line is a record under some layout.
type line struct {
	record
	symbols []string // without the empty one
	width   int      // how many cells have a symbol
	holes   bool     // some cell between those is empty, or before them on a delimited line
	other   bool     // it has more than two symbols, or a field that is none
	numeric bool     // it is more like a size than like the last row
}

func (l line) isBlank() bool { return !l.other && l.width == 0 }

func (l line) isSize() bool { return l.bracket == 0 && isSize(lex.Trim(l.text)) }

func (l line) isUniform() bool { return !l.other && len(l.symbols) == 1 && !l.holes }

func (g *grid) isRow(l line) bool {
	return !l.other && l.width > 0 &&
		!slices.ContainsFunc(l.symbols, func(s string) bool { return !slices.Contains(g.alphabet, s) })
}

// findGrid returns the layout and the symbols that account for the most lines, or nil.
func findGrid(all []record) (best *grid) {
	all = undecorated(all)
	for _, l := range layouts {
		if !slices.ContainsFunc(all, func(r record) bool { return l.divides(r.text) }) {
			continue
		}
		g := &grid{layout: l, lines: make([]line, len(all))}
		for i, r := range all {
			g.lines[i] = l.summarise(r)
		}
		g.markSizes()
		g.chooseAlphabet()
		if g.isPlausible() && (best == nil || cmp.Or(g.rows-best.rows, g.end-best.end) > 0) {
			best = g
		}
	}
	return best
}

func (l layout) summarise(r record) line {
	s, text := line{record: r}, lex.Trim(r.text)
	if r.isComment() && text[0] != '#' && text[0] != '%' ||
		l == packed && bytes.ContainsAny(text, ",;") && (r.bracket != 0 || isSize(text)) {
		s.other = true
		return s
	}
	if l == '\t' {
		text = r.text
	}
	gap := false
	for field := range l.fields(text) {
		symbol, ok := symbolOf(field)
		if ok && symbol == "" {
			gap = true
			continue
		}
		if !slices.Contains(s.symbols, symbol) {
			if !ok || len(s.symbols) == 2 {
				s.other = true
				break
			}
			s.symbols = append(s.symbols, symbol)
		}
		s.width, s.holes = s.width+1, gap
	}
	return s
}

// markSizes keeps the numbers round a grid from having a say in its symbols.
func (g *grid) markSizes() {
	var last line
	for _, l := range g.lines {
		if !l.other && l.width > 0 && (!l.isSize() || last.width == 0 || last.isSize()) {
			last = l
		}
	}
	for i, l := range g.lines {
		unlike := l.width != last.width || l.holes != last.holes ||
			l.width < 3 && !slices.ContainsFunc(last.symbols, isNumeral)
		g.lines[i].numeric = unlike && l.isSize()
	}
}

// chooseAlphabet picks the symbols that cover the most cells. A run of one symbol and a number count
// for little, since they may be a divider and a size.
func (g *grid) chooseAlphabet() {
	type pair [2]string
	weights := map[pair]int{}
	var seen []pair
	for _, l := range g.lines {
		if l.other || l.isBlank() || l.numeric {
			continue
		}
		key, weight := pair{slices.Min(l.symbols), slices.Max(l.symbols)}, 4*l.width
		if l.isSize() {
			weight = 1
		} else if l.isUniform() {
			weight = 4
		}
		if weights[key] == 0 {
			seen = append(seen, key)
		}
		weights[key] += weight
	}
	most := 0
	for _, key := range seen {
		weight := weights[key]
		if key[0] != key[1] {
			weight += weights[pair{key[0], key[0]}] + weights[pair{key[1], key[1]}]
		}
		if weight > most {
			most, g.alphabet = weight, slices.Compact([]string{key[0], key[1]})
		}
	}
	if len(g.alphabet) == 1 {
		g.addSecondSymbol()
	}
	for i, l := range g.lines {
		if g.isRow(l) && !l.numeric && (l.width > 1 || !l.isSize()) || l.isBlank() && len(lex.Trim(l.text)) > 0 {
			g.rows, g.end = g.rows+1, i
		}
	}
}

// addSecondSymbol completes the alphabet of a grid in which no row has both symbols.
func (g *grid) addSecondSymbol() {
	first := g.lines[slices.IndexFunc(g.lines, func(l line) bool { return g.isRow(l) && !l.numeric })]
	if g.layout == packed && slices.ContainsFunc(g.lines, func(l line) bool {
		return g.isRow(l) && (l.holes || lex.Indent(l.text) != lex.Indent(first.text))
	}) {
		return // blanks are the second symbol
	}
	for _, l := range g.lines {
		if text := lex.Trim(l.text); l.isUniform() && !g.isRow(l) && !l.numeric &&
			(l.width == first.width || !isDivider(text) && !isText(text, nil)) {
			g.alphabet = append(g.alphabet, l.symbols[0])
			return
		}
	}
}

// isPlausible rules out a layout that no row really has, and a lone symbol between blanks, whose places matter.
func (g *grid) isPlausible() bool {
	return slices.ContainsFunc(g.lines, func(l line) bool {
		return g.isRow(l) && g.layout.divides(l.text) &&
			(g.layout != spaced || len(g.alphabet) == 2 || len(bytes.Runes(bytes.Fields(l.text)[0])) > 1)
	})
}

func isNumeral(symbol string) bool { return lex.IsNumber([]byte(symbol)) }

// outweighs reports whether the grid accounts for more of a file than a list does. Rows of two numbers are
// pairs, unless they are 0 and 1 alone and repeat, as no list of cells would.
func (g *grid) outweighs(l *list, options Options) bool {
	asked := options.Alive != "" || options.Width > 0
	if l.header != 0 || axes(l.columns) == 3 && !asked {
		return false
	}
	pairs, repeats := map[string]bool{}, false
	rows, foreign, firstRow := 0, len(l.samples), 0 // what only the grid accounts for, and only the list
	for _, row := range g.lines {
		if !g.isRow(row) || row.numeric {
			continue
		}
		fields := lex.Tokens(nil, row.text)
		if slices.ContainsFunc(l.samples, func(r record) bool { return r.line == row.line }) {
			foreign--
		}
		if pair := string(bytes.Join(fields, []byte(" "))); len(fields) == 2 && leadingNumbers(fields) == 2 {
			repeats, pairs[pair] = repeats || pairs[pair] && row.bracket != '(' && row.width == 2, true
		} else {
			rows, firstRow = rows+1, cmp.Or(firstRow, row.line)
		}
	}
	if rows == 0 {
		isBinary := !slices.ContainsFunc(g.alphabet, func(s string) bool { return s != "0" && s != "1" })
		return len(pairs) > 0 && (asked || isBinary && repeats && foreign <= 1)
	}
	// The size of a grid stands above it, and dividers stand round a list.
	return rows >= len(pairs) && (rows > foreign || rows == foreign && l.samples[len(l.samples)-1].line < firstRow)
}

// isAccidental tells a grid from prose that happens to hold a divider or a short word, and from half of a list.
func (g *grid) isAccidental() bool {
	text, widest, hasOthers := 0, 0, false
	for _, l := range g.lines {
		if g.isRow(l) {
			widest = max(widest, l.width)
		} else if !l.isBlank() && !l.isComment() {
			hasOthers = true
			if !l.isSize() && !isSetting(l.text) {
				text++
			}
		}
	}
	_, known := livingOf(g.alphabet[0], g.alphabet[len(g.alphabet)-1])
	switch {
	case widest == 1 && slices.ContainsFunc(g.alphabet, isNumeral):
		return hasOthers || g.layout.isDelimiter()
	case g.rows >= 3:
		return text > 4*g.rows
	case len(g.alphabet) == 2 && !known:
		return text > g.rows-1 || g.rows == 1 && widest < 9
	}
	return text > 3 || text > 0 && !known && emptiness(g.alphabet[0]) == 2
}
