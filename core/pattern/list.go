package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"colony/core/life"
)

// list is the shape of a typed list of cells, as its first records show it.
type list struct {
	columns   []column // the meaning of each field
	named     bool     // a line above the cells names the columns
	delimiter byte     // of that line, or 0
	start     int      // the place in the text where the cells begin
	counted   bool     // a line above the cells gives their number
	places    []int    // of the first records that may be cells
}

var (
	pairColumns  = []column{xColumn, yColumn}
	cubeColumns  = []column{xColumn, yColumn, zColumn}
	stateColumns = []column{xColumn, yColumn, stateColumn}

	sizeWord  = lazyRegexp(`(?i)^\W*((grid|board|field|world|universe)[ _]?)?(size|shape|width|height|rows|cols|columns|dim\w*|gen\w*|steps|iterations|размер\pL*|tamaño)(\PL|$)`)
	pairsLine = lazyRegexp(`^-?\d+,-?\d+([ ;]+-?\d+,-?\d+)+;?$`)
	year      = lazyRegexp(`\pL, (19|20)\d\d$`)
)

// values returns the tokens of a record that should be a cell, without a comment after it or a name before it.
func values(room [][]byte, r record) [][]byte {
	text := r.text
	if start := trim(text); len(start) > 2 && start[1] == ' ' && (start[0] == '-' || start[0] == '*') && isDigit(start[2]) { // a bullet
		text = start[2:]
	}
	for _, mark := range []string{"#", "//"} {
		if at := bytes.Index(text, []byte(mark)); at > 0 && !spreadsheetError().Match(text[at:]) {
			text = text[:at]
		}
	}
	if name, rest, ok := bytes.Cut(text, []byte(":")); ok && r.bracket == 0 && !bytes.ContainsAny(rest, ":=") && !isNumber(trim(name)) && !sizeWord().Match(name) {
		text = rest
	}
	return tokens(room, text)
}

// areSeveralPairs recognises "1,0 2,1", but not the decimal commas of "1,0;2,0".
func areSeveralPairs(line []byte) bool {
	return pairsLine().Match(trim(line)) && (!bytes.ContainsRune(line, ';') || bytes.Count(line, []byte(",0")) < bytes.Count(line, []byte(",")))
}

// readList reads coordinates as people type them. Only text above them is passed over.
func (p *parser) readList(l *list, head []record) error {
	if p.Format = Pairs; slices.Contains(l.columns, zColumn) {
		p.Format = Cubes
	}
	for _, r := range head { // the rule may stand below the cells
		if p.at = r.at; r.bracket == 0 && (r.at < l.start || leadingNumbers(tokens(nil, r.text)) == 0 && l.delimiter == 0 || isComment(trim(r.text))) {
			if _, err := p.takeRule(trim(r.text)); err != nil {
				return err
			}
		}
	}
	for r := range records(p.text, p.next) {
		p.at = r.at
		var err error
		switch text := trim(r.text); {
		case len(bytes.TrimFunc(text, isPunctuation)) == 0, l.delimiter == '|' && border().Match(text), r.at+len(r.text) == l.start && l.named && namedColumns(r) != nil:
		case isComment(text):
			err = p.typedRemark(text)
		case r.at < l.start && (l.named || l.counted || !r.nested && !isDamagedCell(text)):
			err = p.heading(text)
		default:
			if err = p.readCell(l, r); err != nil {
				if _, isRule := namedRule(text); isRule {
					_, err = p.takeRule(text)
				}
			}
		}
		if err != nil {
			return err
		}
	}
	p.universe()
	if p.warnOfSize(l, head); !l.named && slices.Equal(l.columns, stateColumns) {
		p.warn("the third number of each cell is read as its state: 1 for alive and 0 for dead")
	}
	return nil
}

// isDamagedCell recognises a line such as "n/a,2", which must be refused and not passed over as a heading.
func isDamagedCell(line []byte) bool {
	fields := tokens(nil, line)
	if len(fields) >= 4 && columnOf(fields[0]) < zColumn && columnOf(fields[2]) < zColumn { // x=?, y=2
		return true
	}
	if len(fields) >= 2 && leadingNumbers(fields) == len(fields) || spreadsheetError().Match(line) {
		return true
	}
	separator := bytes.IndexAny(line, ",;\t")
	return separator >= 0 && !sizeWord().Match(line) && !year().Match(line) && (isDigits(line[:separator]) || isDigits(line[separator+1:]))
}

// warnOfSize points out a first pair that lies well beyond all the others, as the size of a field would.
func (p *parser) warnOfSize(l *list, head []record) {
	first := slices.IndexFunc(head, func(r record) bool { return r.at == l.start })
	if l.counted || len(l.places) < 4 || p.Format != Pairs || first < 0 {
		return
	}
	size, err := parsePair(head[first].text)
	for _, r := range head[first+1:] {
		if cell, other := parsePair(r.text); other == nil && (min(cell.X, cell.Y) < 0 || cell.X >= size.X-1 || cell.Y >= size.Y-1) {
			return
		}
	}
	if err == nil && head[first].bracket == 0 {
		p.warn(fmt.Sprintf("the first pair, %d,%d, is read as a cell: if it is the size of the field, put # before it", size.X, size.Y))
	}
}

// readCell reads a record that holds one cell, or several pairs such as "1,0 2,1".
func (p *parser) readCell(l *list, r record) error {
	var room [8][]byte
	if l.delimiter != 0 && r.bracket == 0 {
		return p.setCell(l.columns, delimited(room[:0], r.text, l.delimiter))
	}
	fields := values(room[:0], r)
	if columns, ok := labelledColumns(fields); ok {
		return p.setCell(columns, fields)
	}
	n := leadingNumbers(fields)
	switch open := bytes.IndexByte(r.text, '('); {
	case n > 2 && len(l.columns) == 2 && areSeveralPairs(r.text):
		for pair := range bytes.FieldsFuncSeq(r.text, func(r rune) bool { return r == ';' || isBlank(r) }) {
			if err := p.setCell(l.columns, tokens(room[:0], pair)); err != nil {
				return err
			}
		}
		return nil
	case n > len(l.columns), open > 0 && leadingNumbers(tokens(nil, r.text[:open])) == 1: // an accountant's (4) is −4
		return p.arityError()
	case n == 2 && len(fields) > 2 && len(l.columns) == 2:
		if slices.ContainsFunc(fields[2:], isNumber) {
			return fmt.Errorf("expected whole numbers, not %s", excerpt(fields[2]))
		}
		if _, err := stateOf(fields[2]); err == nil {
			return p.setCell(stateColumns, fields)
		}
	}
	return p.setCell(l.columns, fields)
}

func (p *parser) arityError() error {
	if p.Format == Cubes {
		return errors.New("each hex needs exactly three numbers, as in (1,-1,0)")
	}
	return errNotPair
}

// setCell sets the cell that some fields describe.
func (p *parser) setCell(columns []column, fields [][]byte) (err error) {
	var at [stateColumn]int64
	state := uint8(1)
	for i, c := range columns {
		switch {
		case c == otherColumn:
		case c == stateColumn && i < len(fields):
			state, err = stateOf(fields[i])
		case i >= len(fields) || len(fields[i]) == 0:
			err = p.arityError()
		default:
			at[c], err = coordinate(fields[i])
		}
		if err != nil {
			return err
		}
	}
	cell := life.Point{X: at[xColumn], Y: at[rowColumn] - at[yColumn]}
	if slices.Contains(columns, zColumn) {
		p.Format = Cubes
		if cell, err = (Cube{at[xColumn], at[yColumn], at[zColumn]}).Point(); err != nil {
			return err
		}
		if rule := p.chosenRule(); rule.Neighbourhood() != life.Hexagonal {
			return fmt.Errorf("cube coordinates name hexes, and %v is not a rule on hexes", rule)
		}
	}
	return p.universe().Set(cell, state)
}
