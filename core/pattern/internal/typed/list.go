package typed

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

// listReader reads one run of cells, with text above it and below.
type listReader struct {
	*list
	*margin
	options     Options
	cells       []Cell
	first, last record // of the cells
	ended       error  // why a line below the cells is not one, should more follow
	uncounted   error  // why a number between two cells is not one, should it not be their count
}

func (l *list) read(text []byte, m *margin, options Options) (*Reading, error) {
	r := &listReader{list: l, margin: m, options: options}
	if err := r.checkWord(); err != nil {
		return nil, err
	}
	most := 1 // growing the list would take longer than parsing it
	for _, mark := range []byte("\n([") {
		most = max(most, bytes.Count(text, []byte{mark})+1)
	}
	r.cells = make([]Cell, 0, min(most, len(text)/len("1 1\n"), maxListedCells))
	for record := range records(text, options.Skip) {
		if err := r.take(record); err != nil {
			return nil, err
		}
	}
	err := r.checkEnds()
	return &Reading{Axes: axes(l.columns), Notes: r.notes, Cells: slices.Values(r.cells)}, err
}

// checkWord asks whether a word before each pair only names a cell. It may be an order, or the name of a shape.
func (r *listReader) checkWord() error {
	word := strings.ToLower(string(r.word))
	if word == "" || word == "cell" || word == "point" || slices.Contains(livingWords, word) {
		return nil
	}
	hasWord := func(s record) bool { return bytes.Equal(values(nil, s)[0], r.word) }
	sample := r.samples[slices.IndexFunc(r.samples, hasWord)]
	if slices.Contains(r.options.Keep, sample.line) {
		return nil
	}
	doubt := fmt.Sprintf("the word %s before each pair may mean a living cell, or something else", lex.Excerpt(r.word))
	return fault.Ask(sample.line, doubt, fault.KeepOption, sample.line)
}

func (r *listReader) take(record record) error {
	switch text := lex.Trim(record.text); {
	case isPunctuation(text), record.line == r.header && namedColumns(record) != nil:
		return nil
	case record.isComment(), record.line < r.header:
		r.add(record)
		return nil
	}
	before := len(r.cells)
	switch err := r.appendCells(record); {
	case err != nil:
		return r.setAside(record, record.fault(err))
	case r.ended != nil:
		return r.ended
	case len(r.cells) > maxListedCells:
		return fmt.Errorf("the file is too large: a list can have %d cells", maxListedCells)
	case before == 0:
		r.first = record
	}
	r.last = record
	return nil
}

// appendCells reads a record that holds one cell, or several pairs such as "1,0 2,1".
func (r *listReader) appendCells(record record) error {
	if x, y, ok := lex.PlainPair(record.text); ok && r.header == 0 && len(r.columns) == 2 {
		r.cells = append(r.cells, Cell{x, -y, int32(record.line), 1})
		return nil
	}
	var room [8][]byte
	if r.delimiter != 0 && record.bracket == 0 {
		return r.appendCell(record, r.columns, delimited(room[:0], record.text, r.delimiter))
	}
	fields := values(room[:0], record)
	if columns := labelledColumns(fields); columns != nil {
		if axes(columns) != axes(r.columns) {
			return arityError(r.columns)
		}
		return r.appendCell(record, columns, fields)
	}
	if len(fields) == 3 && (bytes.Equal(fields[0], r.word) ||
		slices.Contains(r.options.Keep, record.line) && isWordedPair(record, fields)) {
		fields = fields[1:]
	}
	n, open := leadingNumbers(fields), bytes.IndexByte(record.text, '(')
	switch extra := fields[min(len(r.columns), len(fields)):]; {
	case open > 0 && leadingNumbers(lex.Tokens(nil, record.text[:open])) == 1: // an accountant's (4) is −4
		return arityError(r.columns)
	case len(extra) == 0:
	case len(r.columns) == 2 && areSeveralPairs(record.text):
		for pair := range bytes.FieldsFuncSeq(record.text, func(r rune) bool { return r == ';' || lex.IsBlank(r) }) {
			if err := r.appendCell(record, r.columns, lex.Tokens(nil, pair)); err != nil {
				return err
			}
		}
		return nil
	case n >= len(r.columns) && slices.ContainsFunc(extra, lex.IsNumber):
		return arityError(r.columns)
	case len(r.columns) == 2:
		if _, err := stateOf(extra[0]); err == nil {
			return r.appendCell(record, stateColumns, fields)
		}
	}
	return r.appendCell(record, r.columns, fields)
}

func (r *listReader) appendCell(record record, columns []column, fields [][]byte) error {
	cell, err := cellOf(columns, fields)
	if err == nil {
		cell.Line = int32(record.line)
		r.cells = append(r.cells, cell)
	}
	return err
}

// setAside accounts for a record that is not a cell. It returns the cause unless the record is text or a size.
func (r *listReader) setAside(record record, cause error) error {
	text, fields := lex.Trim(record.text), values(nil, record)
	above := len(r.cells) == 0 && r.header == 0
	switch {
	case isDivider(text):
		return nil
	case record.nested:
		return cause
	case isWordedPair(record, fields):
		return cmp.Or(r.options.ask(record, "a heading or a cell"), cause)
	case above && isSize(text) && leadingNumbers(fields) != len(r.columns) && (len(fields) > 1 || !isDamagedCell(text)):
	case isSize(text) && len(fields) == 1 && len(r.cells) == 1 && r.uncounted == nil: // "20 20", then the count
		r.notes = append(r.notes, Note{r.first.line, lex.Trim(r.first.text)})
		r.cells, r.uncounted = r.cells[:0], cause
	case isDamagedCell(text) || !isText(text, nil):
		return cause
	case above:
	case slices.ContainsFunc(fields, lex.IsNumber) && !isSetting(text):
		return cause
	case r.ended == nil:
		r.ended = cause
	}
	r.add(record)
	return nil
}
