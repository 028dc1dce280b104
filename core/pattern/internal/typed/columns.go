package typed

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/core/pattern/internal/lex"
)

// column is the meaning of a field in a list of cells.
type column int

const (
	otherColumn column = iota
	xColumn
	yColumn   // counted upward
	rowColumn // counted downward
	zColumn
	stateColumn
)

var (
	pairColumns  = []column{xColumn, yColumn}
	cubeColumns  = []column{xColumn, yColumn, zColumn}
	stateColumns = []column{xColumn, yColumn, stateColumn}
)

var columnNames = map[string]column{
	"x": xColumn, "х": xColumn, "col": xColumn, "column": xColumn, "columna": xColumn, "столбец": xColumn,
	"y": yColumn, "у": yColumn, "row": rowColumn, "fila": rowColumn, "строка": rowColumn, "z": zColumn,
	"state": stateColumn, "alive": stateColumn, "live": stateColumn, "living": stateColumn, "value": stateColumn,
	"status": stateColumn, "estado": stateColumn, "состояние": stateColumn,
}

var columnAffix = lex.Regexp(
	`^(cell|pos|position|coord|coordinate|is)[ _.-]?|[ _.-]?(pos|position|coord|coordinate|index)$`)

// columnOf returns what a name such as "x", "Row" or "cell_y" stands for.
func columnOf(name []byte) column {
	if len(name) > 24 {
		return otherColumn
	}
	lower := strings.ToLower(string(name))
	if c, ok := columnNames[lower]; ok {
		return c
	}
	return columnNames[columnAffix().ReplaceAllString(lower, "")]
}

func countColumns(columns []column) (counts [stateColumn + 1]int) {
	for _, c := range columns {
		counts[c]++
	}
	return counts
}

// axes returns how many coordinates name a cell.
func axes(columns []column) int { return 2 + countColumns(columns)[zColumn] }

// locates reports whether the columns give each coordinate exactly once.
func locates(columns []column) bool {
	counts := countColumns(columns)
	return counts[xColumn] == 1 && counts[yColumn]+counts[rowColumn] == 1 &&
		counts[zColumn] <= counts[yColumn] && counts[stateColumn] <= 1
}

// namedColumns reads a line such as "id,x,y" or "q r s". It returns nil for any other.
func namedColumns(r record) *list {
	l, names := &list{header: r.line}, lex.Tokens(nil, r.text)
	if len(r.text) > 1000 || slices.ContainsFunc(names, lex.IsNumber) {
		return nil
	}
	text := lex.Trim(r.text)
	if at := bytes.IndexAny(text, ",;\t|"); at >= 0 && r.bracket == 0 &&
		(len(names) > 2 || at == 0 || r.text[0] == '\t') {
		l.delimiter = text[at]
		names = delimited(nil, r.text, l.delimiter)
	}
	if strings.EqualFold(string(bytes.Join(names, nil)), "qrs") {
		l.columns = []column{xColumn, zColumn, yColumn}
		return l
	}
	for _, name := range names {
		l.columns = append(l.columns, columnOf(name))
	}
	others := countColumns(l.columns)[otherColumn]
	// Among the words of a sentence, x and y are not the names of columns.
	if !locates(l.columns) || others > 0 && bytes.ContainsRune(text, ':') || others > 1 && l.delimiter == 0 {
		return nil
	}
	return l
}

// labelledColumns reads fields that alternate names and values, as in {"x": 1, "y": 2}. It returns nil for any others.
func labelledColumns(fields [][]byte) []column {
	if len(fields) < 4 || len(fields)%2 != 0 || lex.IsNumber(fields[0]) {
		return nil
	}
	columns := make([]column, len(fields))
	for i := 0; i < len(fields); i += 2 {
		columns[i+1] = columnOf(fields[i])
	}
	if !locates(columns) {
		return nil
	}
	return columns
}

// delimited appends the fields of a line of CSV to a list.
func delimited(list [][]byte, line []byte, delimiter byte) [][]byte {
	start, inQuotes := 0, false
	for i := 0; i <= len(line); i++ {
		if i == len(line) || line[i] == delimiter && !inQuotes {
			list, start = append(list, bytes.TrimFunc(line[start:i], lex.IsPunctuation)), i+1
		} else if line[i] == '"' {
			inQuotes = !inQuotes
		}
	}
	return list
}

// stateOf reads the field that says whether a listed cell is alive, or in what state.
func stateOf(field []byte) (uint8, error) {
	if n, err := lex.Coordinate(field); err == nil && n >= 0 && n <= 255 {
		return uint8(n), nil
	}
	switch symbol, _ := symbolOf(field); {
	case emptiness(symbol) > 0:
		return 0, nil
	case slices.Contains(livingWords, symbol) || len(symbol) == 1 && strings.ContainsAny(symbol, "*#XxOo"):
		return 1, nil
	}
	return 0, fmt.Errorf("expected a state such as 1, 0, true or false, not %s", lex.Excerpt(field))
}

// cellOf reads the cell that some fields describe.
func cellOf(columns []column, fields [][]byte) (cell Cell, err error) {
	var at [stateColumn]int64
	cell.State = 1
	for i, c := range columns {
		switch {
		case c == otherColumn:
		case i >= len(fields) || len(fields[i]) == 0 && c != stateColumn:
			err = arityError(columns)
		case c == stateColumn:
			cell.State, err = stateOf(fields[i])
		default:
			at[c], err = lex.Coordinate(fields[i])
		}
		if err != nil {
			return cell, err
		}
	}
	x, y, z := at[xColumn], at[yColumn], at[zColumn]
	cell.X, cell.Y = x, at[rowColumn]-y
	if axes(columns) == 3 {
		cell.Y, err = y, lex.CheckCube(x, y, z)
	}
	return cell, err
}

func arityError(columns []column) error {
	switch {
	case slices.Contains(columns, zColumn):
		return errors.New("each hex needs exactly three numbers, as in (1,-1,0)")
	case slices.Contains(columns, stateColumn):
		return errors.New("each cell here needs two numbers and a state, as in 3,2,1")
	}
	return lex.ErrNotPair
}
