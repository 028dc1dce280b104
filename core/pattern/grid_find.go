package pattern

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// grid is one way to read records as rows of at most two symbols.
type grid struct {
	layout   layout
	lines    []gridLine
	alphabet []string // without the empty symbol
	rows     int      // lines that keep to the alphabet

	blanksAreCells bool // in a packed row
}

// gridLine is a record under some layout.
type gridLine struct {
	record
	symbols []string // without the empty one
	width   int      // how many cells have a symbol
	holes   bool     // some cell between those is empty, or before them on a delimited line
	prose   bool     // it has more than two symbols, or a field that is none
	heading bool     // it is above the grid, whatever its symbols
	divider bool     // it is a run of one symbol beneath text, so it may only underline that
}

var sizeLine = lazyRegexp(`^[1-9]\d{0,4}([ \t,;x×X*]+\d{1,5}){0,3}[,;]*$`)

func (l *gridLine) blank() bool { return !l.prose && l.width == 0 }

func (l *gridLine) isSize() bool { return len(l.text) < 80 && sizeLine().Match(trim(l.text)) }

func (l *gridLine) uniform() bool { return !l.prose && len(l.symbols) == 1 && !l.holes }

func (l *gridLine) within(alphabet []string) bool {
	return !l.prose && !l.heading && l.width > 0 && !slices.ContainsFunc(l.symbols, func(s string) bool { return !slices.Contains(alphabet, s) })
}

// findGrid returns the layout and the symbols that account for the most lines, or nil.
func findGrid(all []record) (best *grid) {
	all = undecorated(all)
	for _, l := range layouts {
		if !slices.ContainsFunc(all, func(r record) bool { return l.divides(r.text) }) {
			continue
		}
		g := &grid{layout: l, lines: make([]gridLine, len(all))}
		for i, r := range all {
			g.lines[i] = summarise(r, l)
		}
		g.markHeadings()
		if g.chooseAlphabet(); g.plausible() && (best == nil || g.rows > best.rows) {
			best = g
		}
	}
	return best
}

func summarise(r record, l layout) gridLine {
	line, text := gridLine{record: r}, trim(r.text)
	if isComment(text) && text[0] != '#' && text[0] != '%' || l == packed && r.bracket != 0 && bytes.ContainsAny(text, ",;") {
		line.prose = true
		return line
	}
	if l != '\t' {
		r.text = text
	}
	gap := false
	for field := range l.fields(r.text) {
		symbol, ok := symbolOf(field)
		if ok && symbol == "" {
			gap = true
			continue
		}
		if !slices.Contains(line.symbols, symbol) {
			if line.prose = !ok || len(line.symbols) == 2; line.prose {
				break
			}
			line.symbols = append(line.symbols, symbol)
		}
		line.width, line.holes = line.width+1, gap
	}
	return line
}

// markHeadings marks the sizes and banners that have text beneath them, and the lines that may underline it.
func (g *grid) markHeadings() {
	start, afterText := 0, false
	for i := range g.lines {
		line := &g.lines[i]
		banner := line.uniform() && strings.ContainsAny(line.symbols[0], "#=-*~_+/%")
		switch {
		case isLikeNext(g.lines[i:]) && line.isSize():
			return
		case line.prose && hasWord(line.text, nil), line.isSize() && bytes.ContainsAny(line.text, "23456789"):
			for ; start <= i; start++ {
				g.lines[start].heading = true
			}
		case banner:
			line.divider = afterText
		case !line.blank() && !line.prose && !line.isSize():
			return
		}
		afterText = line.prose
	}
}

// isLikeNext reports whether the first of some lines has the width and a symbol of the second, as rows of digits do.
func isLikeNext(lines []gridLine) bool {
	return len(lines) > 1 && !lines[0].prose && lines[0].width > 2 && lines[0].width == lines[1].width && lines[0].within(lines[1].symbols)
}

// hasWord reports whether text has three letters in a row that are not symbols of a grid.
func hasWord(text []byte, alphabet []string) bool {
	var run []rune
	for _, r := range string(text[:min(len(text), 200)]) {
		if !unicode.IsLetter(r) || slices.Contains(alphabet, string(r)) {
			run = run[:0]
		} else if !slices.Contains(run, r) {
			if run = append(run, r); len(run) == 3 {
				return true
			}
		}
	}
	return false
}

// chooseAlphabet picks the symbols that cover the most cells. A run of one symbol and a number count
// for little, since they may be a divider and a size.
func (g *grid) chooseAlphabet() {
	type pair [2]string
	weights := map[pair]int{}
	var seen []pair
	for i := range g.lines {
		line := &g.lines[i]
		if line.prose || line.heading || line.blank() {
			continue
		}
		key, weight := pair{slices.Min(line.symbols), slices.Max(line.symbols)}, 4*line.width
		if line.divider || line.isSize() {
			weight = 1
		} else if line.uniform() {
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
		g.addUniformSymbol()
	}
	for i := range g.lines {
		if line := &g.lines[i]; line.within(g.alphabet) || line.blank() && len(trim(line.text)) > 0 {
			g.rows++
		}
	}
}

// addUniformSymbol finds the second symbol of a grid in which no row has both.
func (g *grid) addUniformSymbol() {
	first := slices.IndexFunc(g.lines, func(l gridLine) bool { return l.within(g.alphabet) })
	if g.layout == packed && slices.ContainsFunc(g.lines, func(l gridLine) bool {
		return l.within(g.alphabet) && (l.holes || indentOf(l.text) != indentOf(g.lines[first].text))
	}) {
		return // blanks are the second symbol
	}
	for _, line := range g.lines {
		if line.uniform() && !line.heading && line.symbols[0] != g.alphabet[0] && (line.width == g.lines[first].width || !line.divider && !line.isSize()) {
			g.alphabet = append(g.alphabet, line.symbols[0])
			return
		}
	}
}

// plausible rules out a layout that no row really has, and a lone symbol between blanks, whose places matter.
func (g *grid) plausible() bool {
	if g.layout == spaced && len(g.alphabet) == 1 && !slices.ContainsFunc(g.lines, func(l gridLine) bool {
		return l.within(g.alphabet) && len([]rune(string(bytes.Fields(l.text)[0]))) > 1
	}) {
		return false
	}
	return slices.ContainsFunc(g.lines, func(l gridLine) bool { return l.within(g.alphabet) && g.layout.divides(l.text) })
}
