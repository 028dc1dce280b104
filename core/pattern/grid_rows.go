package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var errSecondGrid = errors.New("a second grid begins here: a file can hold only one")

// takeRows returns the rows with the blank lines among them, and keeps the other lines as text.
func (p *parser) takeRows(g *grid) ([]gridLine, error) {
	first, last := g.span()
	if err := p.passSizes(g, &first, last); err != nil {
		return nil, err
	}
	var rows []gridLine
	for i, line := range g.lines {
		p.at = line.at
		var err error
		switch text, inside := trim(line.text), i >= first && i <= last; {
		case inside && line.opensBlock:
			err = errSecondGrid
		case inside && (line.blank() || line.within(g.alphabet)):
			rows = append(rows, line)
		case line.blank():
		case !line.within(g.alphabet) && g.resemblesRow(line, g.lines[last].width, last-first+1):
			err = g.strayError(line)
		case isComment(text):
			err = p.typedRemark(text)
		case inside && hasWord(text, g.alphabet):
			err = fmt.Errorf("%s stands between the rows of the grid: a file can hold only one", excerpt(text))
		case inside:
			err = g.strayError(line)
		default:
			err = p.heading(text)
		}
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// span returns the first row and the last.
func (g *grid) span() (first, last int) {
	isRow := func(l gridLine) bool { return l.within(g.alphabet) }
	first, last = slices.IndexFunc(g.lines, isRow), len(g.lines)-1
	for !isRow(g.lines[last]) {
		last--
	}
	if top := g.lines[first]; top.divider && len(g.alphabet) == 2 && last-first >= 2 && isRectangular(g.lines[first+1:last+1]) && top.width != g.lines[last].width {
		first += 1 + slices.IndexFunc(g.lines[first+1:], isRow)
	}
	// A spreadsheet writes an empty row as its delimiters.
	for len(g.alphabet) == 1 && g.layout != packed && first > 0 && g.lines[first-1].blank() && bytes.IndexByte(g.lines[first-1].text, byte(g.layout)) >= 0 {
		first--
	}
	return first, last
}

// isRectangular reports whether the lines that are not blank or text have one width.
func isRectangular(lines []gridLine) bool {
	width := 0
	for _, line := range lines {
		if line.prose || line.blank() {
			continue
		}
		if width != 0 && line.width != width {
			return false
		}
		width = line.width
	}
	return true
}

// passSizes moves the first row past lines such as "10 10", which are made of the symbols of a grid of 0 and 1.
func (p *parser) passSizes(g *grid, first *int, last int) error {
	width, start := g.lines[last].width, *first
	for start < last && g.layout == packed && g.lines[start].isSize() && (g.lines[start].width != width || g.lines[start].holes != g.lines[last].holes) {
		start++
	}
	if start == *first || last == start || !isRectangular(g.lines[start:last+1]) || len(g.alphabet) < 2 {
		return nil
	}
	rows := slices.DeleteFunc(slices.Clone(g.lines[start:last+1]), func(l gridLine) bool { return !l.within(g.alphabet) })
	if !slices.ContainsFunc(g.lines[:start], func(l gridLine) bool { return l.mentions(width, len(rows)) }) {
		if len(rows) < 3 { // too few to show that rows are equally long
			return nil
		}
		p.at = g.lines[*first].at
		return fmt.Errorf("%s is neither the size of the grid nor as long as its rows", excerpt(trim(g.lines[*first].text)))
	}
	*first = start
	return nil
}

// mentions reports whether a line is a size with one of the given numbers in it.
func (l *gridLine) mentions(numbers ...int) bool {
	return l.isSize() && slices.ContainsFunc(l.numbers(), func(n int) bool { return slices.Contains(numbers, n) })
}

// numbers returns those of a size.
func (l *gridLine) numbers() (all []int) {
	for field := range bytes.FieldsFuncSeq(l.text, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(string(field)) // it is a few digits
		all = append(all, n)
	}
	return all
}

// resemblesRow tells a row with a slip in it, which must not be lost, from a title or a comment.
func (g *grid) resemblesRow(line gridLine, width, height int) bool {
	text := trim(line.text)
	if isComment(text) && !slices.Contains(g.alphabet, string(text[:1])) || line.heading && line.uniform() || isRuler(text) || line.mentions(width, height) {
		return false
	}
	if g.layout == packed && hasWord(text, g.alphabet) { // it may be a row with a remark beside it
		first := summarise(record{text: bytes.FieldsFunc(text, isBlank)[0]}, packed)
		return len(first.symbols) == 2 && first.within(g.alphabet)
	}
	own, all := 0, 0
	for field := range g.layout.fields(text) {
		if symbol, ok := symbolOf(field); ok && slices.Contains(g.alphabet, symbol) {
			own, all = own+1, all+1
		} else if !ok || symbol != "" {
			all++
		}
	}
	switch {
	case line.isSize():
		return all == width && own > 0 && len(g.alphabet) == 2
	case own == 0 && !line.prose && len(line.symbols) == 1: // a row in some third symbol, unless it is a divider or an initial
		symbol := line.symbols[0]
		isInitial := len(text) == 1 && (isLetter(symbol[0]) || isDigit(symbol[0])) && !strings.ContainsAny(symbol, "OoXx")
		return !isInitial && !line.heading && (line.holes || !line.divider && !strings.ContainsAny(symbol, "#=-~_+/%─═"))
	case own == 0:
		return spreadsheetError().Match(text)
	}
	return 2*own > all || all == width && !hasWord(text, g.alphabet) && !isComment(text) && !line.heading
}

func (g *grid) strayError(line gridLine) error {
	for field := range g.layout.fields(line.text) {
		if symbol, ok := symbolOf(field); !ok || symbol != "" && !slices.Contains(g.alphabet, symbol) {
			return fmt.Errorf("unexpected %s in a grid of %s", excerpt(trim(field)), quotedList(g.alphabet, "and"))
		}
	}
	return fmt.Errorf("%s is not a row of the grid", excerpt(trim(line.text)))
}

func quotedList(symbols []string, conjunction string) string {
	list := make([]string, len(symbols))
	for i, symbol := range symbols {
		list[i] = strconv.Quote(symbol)
	}
	if last := len(list) - 1; last > 0 {
		return strings.Join(list[:last], ", ") + " " + conjunction + " " + list[last]
	}
	return strings.Join(list, "")
}

// placeBlankLines decides whether blank lines are empty rows, as in plaintext, or only spacing.
func (p *parser) placeBlankLines(g *grid, rows []gridLine) ([]gridLine, error) {
	var blocks []int // the heights of the runs of rows
	second := 0
	for i, row := range rows {
		if g.isGap(row) {
			continue
		}
		if i == 0 || g.isGap(rows[i-1]) {
			if blocks = append(blocks, 0); len(blocks) == 2 {
				second = row.at
			}
		}
		blocks[len(blocks)-1]++
	}
	if len(blocks) < 2 {
		return rows, nil
	}
	// In a full grid an empty row would have been written out.
	full := len(g.alphabet) == 2 && isRectangular(rows) || g.layout != packed && g.layout != spaced && !slices.ContainsFunc(rows, func(row gridLine) bool {
		delimiter := []byte{byte(g.layout)}
		return !g.isGap(row) && bytes.Count(row.text, delimiter) != bytes.Count(rows[0].text, delimiter)
	})
	even := slices.Min(blocks) == slices.Max(blocks)
	switch {
	case full && even && blocks[0] >= 3:
		p.at = second
		return nil, errSecondGrid
	case even && blocks[0] == 1 && len(blocks) >= 3 && len(rows) == 2*len(blocks)-1 && (full || g.layout != packed),
		full && (g.layout != packed || slices.Contains(g.alphabet, "1")):
		p.warn("the blank lines in the grid are not counted as rows")
		return slices.DeleteFunc(rows, g.isGap), nil
	}
	return rows, nil
}

// isGap reports whether a line has no cells. Bare delimiters are cells where empty fields are the dead ones.
func (g *grid) isGap(line gridLine) bool {
	return line.blank() && (len(g.alphabet) == 2 || g.layout == packed || bytes.IndexByte(line.text, byte(g.layout)) < 0)
}
