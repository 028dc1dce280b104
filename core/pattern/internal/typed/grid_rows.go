package typed

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

var errSecondGrid = errors.New("a second grid begins here: a file can hold only one")

// takeRows returns the rows with the blank lines among them, and sets the other lines aside.
func (g *grid) takeRows(m *margin, options Options) (rows []line, err error) {
	first, last, err := g.span(options)
	if err != nil {
		return nil, err
	}
	for i, l := range g.lines {
		switch text, inside := lex.Trim(l.text), i >= first && i <= last; {
		case inside && l.opensBlock:
			return nil, l.fault(errSecondGrid)
		case inside && (l.isBlank() || g.isRow(l)):
			rows = append(rows, l)
		case l.isBlank():
		case !inside && (isRuler(text) || string(text) == "-1" || string(text) == "0"): // those two mark the end
			m.notes = append(m.notes, Note{l.line, text})
		case !g.isRow(l) && (g.isDamagedRow(l, g.lines[last]) || l.isSize() && l.line == g.lines[first].line):
			return nil, g.strayError(l)
		case l.isComment(), !inside && (isText(text, g.alphabet) || l.isSize() || isDivider(text) || g.isRow(l)):
			m.add(l.record)
		case isText(text, g.alphabet):
			return nil, l.fault(fmt.Errorf("%s stands between the rows: a file can hold only one grid", l.excerpt()))
		default:
			return nil, g.strayError(l)
		}
	}
	return rows, nil
}

// span returns the first row and the last.
func (g *grid) span(options Options) (first, last int, err error) {
	var rows []int
	for i, l := range g.lines {
		if g.isRow(l) {
			rows = append(rows, i)
		}
	}
	for aside := true; aside && len(rows) > 1; {
		aside, err = g.isHeading(rows[0], rows[1:], options)
		if aside {
			rows = rows[1:]
		}
	}
	if end := g.lines[rows[len(rows)-1]]; err == nil && len(rows) > 3 && end.isSize() && !end.isUniform() &&
		g.isOdd(end, rows[:len(rows)-1]) {
		err = options.ask(end.record, "a number or a row of the grid")
	}
	first, last = rows[0], rows[len(rows)-1]
	// A spreadsheet writes an empty row as its delimiters.
	for first > 0 && g.lines[first-1].isBlank() && !g.isGap(g.lines[first-1]) {
		first--
	}
	return first, last, err
}

// isOdd reports whether some rows have one width, and another line has not.
func (g *grid) isOdd(l line, rows []int) bool {
	width := g.lines[rows[len(rows)-1]].width
	return len(g.alphabet) == 2 && l.width != width &&
		!slices.ContainsFunc(rows, func(i int) bool { return g.lines[i].width != width })
}

// isHeading tells a size such as "10 10" and a banner such as "#####" from the top row of a grid in the same symbols.
func (g *grid) isHeading(at int, below []int, options Options) (bool, error) {
	top, bottom := g.lines[at], g.lines[below[len(below)-1]]
	text := lex.Trim(top.text)
	isText := func(i int) bool { return i >= 0 && i < len(g.lines) && g.lines[i].other }
	isTwin := func(i int) bool { return bytes.Equal(lex.Trim(g.lines[i].text), text) }
	switch {
	case top.width == bottom.width && top.holes == bottom.holes:
	case top.isSize() && len(g.alphabet) == 2:
		var size margin
		size.add(top.record)
		width, height := int64(bottom.width), int64(len(below))
		if g.layout == packed && top.holes && !bottom.holes || below[0] > at+1 && !g.lines[at+1].isBlank() ||
			slices.ContainsFunc(size.numbers, func(n int64) bool { return n > 1 && (n == width || n == height) }) {
			return true, nil
		}
		if g.isOdd(top, below[min(1, len(below)-1):]) && fits(size.numbers, width, height) {
			return false, options.ask(top.record, "the size of the grid or its first row")
		}
	case !top.isUniform() || !isDivider(text) && text[0] != '*':
	case isText(at+1) && slices.ContainsFunc(below, func(i int) bool { return isText(i-1) && isTwin(i) }),
		isText(at-1) && isTwin(slices.IndexFunc(g.lines, g.isRow)) && slices.ContainsFunc(g.lines[:at], g.isRow):
		return true, nil // a box round a title
	case (isText(at-1) || isText(at+1)) && top.width > bottom.width && g.isOdd(top, below):
		if emptiness(top.symbols[0]) == 2 {
			return true, nil // either way it holds no cell
		}
		return false, options.ask(top.record, "part of the title or the first row")
	}
	return false, nil
}

// isDamagedRow tells a row with a slip in it, which must not be lost, from a title, a size or a comment.
func (g *grid) isDamagedRow(l, sound line) bool {
	text := lex.Trim(l.text)
	if l.isComment() && !slices.Contains(g.alphabet, string(text[:1])) {
		return false
	}
	if g.layout == packed && hasWord(text, g.alphabet) { // it may be a row with a remark beside it
		start := packed.summarise(record{text: bytes.FieldsFunc(text, lex.IsBlank)[0]})
		return len(start.symbols) == 2 && g.isRow(start)
	}
	own, all := 0, 0
	for field := range g.layout.fields(text) {
		symbol, ok := symbolOf(field)
		if !ok || symbol != "" {
			all++
		}
		if ok && slices.Contains(g.alphabet, symbol) {
			own++
		}
	}
	if l.isSize() {
		return own > 0 && all == sound.width && len(g.alphabet) == 2 &&
			(g.layout != packed || !bytes.ContainsAny(text, " \t,;|x"))
	}
	return 2*own > all || own > 0 && all == sound.width && !l.isComment() && !hasWord(text, g.alphabet) ||
		lex.IsSpreadsheetError(text)
}

func (g *grid) strayError(l line) error {
	for field := range g.layout.fields(l.text) {
		if symbol, ok := symbolOf(field); !ok || symbol != "" && !slices.Contains(g.alphabet, symbol) {
			return l.fault(fmt.Errorf("unexpected %s in a grid of %s", lex.Excerpt(lex.Trim(field)), g.symbolNames()))
		}
	}
	return l.fault(fmt.Errorf("%s is not a row of the grid", l.excerpt()))
}

func (g *grid) symbolNames() string {
	if len(g.alphabet) == 1 {
		return strconv.Quote(g.alphabet[0])
	}
	return fmt.Sprintf("%q and %q", g.alphabet[0], g.alphabet[1])
}

// isGap reports whether a line has no cells. Bare delimiters are cells where empty fields are the dead ones.
func (g *grid) isGap(l line) bool {
	return l.isBlank() && (len(g.alphabet) == 2 || g.layout == packed || bytes.IndexByte(l.text, byte(g.layout)) < 0)
}

// placeGaps keeps blank lines as empty rows, as plaintext does, except in a grid that spells out its dead cells.
func (g *grid) placeGaps(rows []line, options Options) ([]line, error) {
	var blocks []int          // the heights of the runs of rows that gaps and comments divide
	second, isFull := 0, true // the line at which the second block begins
	for i, row := range rows {
		if g.isGap(row) {
			continue
		}
		if i == 0 || g.isGap(rows[i-1]) || row.bracket == 0 && row.line > rows[i-1].line+1 {
			blocks = append(blocks, 0)
		}
		if len(blocks) == 2 {
			second = cmp.Or(second, row.line)
		}
		blocks[len(blocks)-1]++
		isFull = isFull && g.fieldsOf(row) == g.fieldsOf(rows[0]) && (len(g.alphabet) == 2 || g.layout.isDelimiter())
	}
	even, gap := slices.Min(blocks) == slices.Max(blocks), slices.IndexFunc(rows, g.isGap)
	switch {
	case len(blocks) > 1 && isFull && even && blocks[0] >= 3 && !slices.Contains(options.Keep, second):
		return nil, fault.Ask(second, errSecondGrid.Error(), fault.KeepOption, second)
	case gap < 0:
		return rows, nil
	case isFull && g.layout.isDelimiter(), even && blocks[0] == 1 && len(blocks) >= 3 && len(rows) == 2*len(blocks)-1 &&
		(isFull || g.layout != packed):
	case isFull && (g.layout == spaced || slices.Contains(g.alphabet, "1")):
		if !slices.Contains(options.Skip, rows[gap].line) {
			return rows, options.ask(rows[gap].record, "only spacing or an empty row")
		}
	default:
		return rows, nil
	}
	return slices.DeleteFunc(rows, g.isGap), nil
}

// fieldsOf counts the cells that a row spells out.
func (g *grid) fieldsOf(row line) int {
	if len(g.alphabet) == 2 {
		return row.width
	}
	return bytes.Count(row.text, []byte{byte(g.layout)}) + 1
}
