package pattern

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// column is the meaning of a field in a list of cells.
type column int

const (
	xColumn   column = iota
	yColumn          // counted upward
	rowColumn        // counted downward
	zColumn
	stateColumn
	otherColumn
)

var columnNames = map[string]column{
	"x": xColumn, "х": xColumn, "col": xColumn, "column": xColumn, "columna": xColumn, "столбец": xColumn,
	"y": yColumn, "у": yColumn, "row": rowColumn, "fila": rowColumn, "строка": rowColumn, "z": zColumn,
	"state": stateColumn, "alive": stateColumn, "live": stateColumn, "living": stateColumn, "value": stateColumn,
	"status": stateColumn, "estado": stateColumn, "состояние": stateColumn,
}

var columnAffix = lazyRegexp(`^(cell|pos|position|coord|coordinate|is)[ _.-]?|[ _.-]?(pos|position|coord|coordinate|index)$`)

// columnOf returns what a name such as "x", "Row" or "cell_y" stands for.
func columnOf(name []byte) column {
	if len(name) == 0 || len(name) > 24 || isDigit(name[0]) || name[0] == '-' {
		return otherColumn
	}
	lower := strings.ToLower(string(name))
	c, ok := columnNames[lower]
	if !ok {
		if c, ok = columnNames[columnAffix().ReplaceAllString(lower, "")]; !ok {
			return otherColumn
		}
	}
	return c
}

// locates reports whether the columns give each coordinate exactly once.
func locates(columns []column) bool {
	var counts [otherColumn + 1]int
	for _, c := range columns {
		counts[c]++
	}
	return counts[xColumn] == 1 && counts[yColumn]+counts[rowColumn] == 1 && counts[zColumn] <= counts[yColumn] && counts[stateColumn] <= 1
}

// namedColumns reads a line such as "id,x,y" or "q r s". It returns nil for any other.
func namedColumns(r record) *list {
	if len(r.text) > 1000 {
		return nil
	}
	l, names := &list{named: true}, tokens(nil, r.text)
	if slices.ContainsFunc(names, isNumber) {
		return nil
	}
	if at := bytes.IndexAny(trim(r.text), ",;\t|"); at >= 0 && r.bracket == 0 && (len(names) > 2 || at == 0 || r.text[0] == '\t') {
		l.delimiter = trim(r.text)[at]
		names = delimited(nil, r.text, l.delimiter)
	}
	if strings.EqualFold(string(bytes.Join(names, nil)), "qrs") {
		l.columns = []column{xColumn, zColumn, yColumn}
		return l
	}
	for _, name := range names {
		l.columns = append(l.columns, columnOf(name))
	}
	others := len(slices.DeleteFunc(slices.Clone(l.columns), func(c column) bool { return c != otherColumn }))
	// Among the words of a sentence, x and y are not the names of columns.
	isProse := bytes.ContainsRune(r.text, ':') || l.delimiter == 0 && others > 1
	if !locates(l.columns) || isProse && others > 0 {
		return nil
	}
	return l
}

// labelledColumns reads fields that alternate names and values, as in {"x": 1, "y": 2}.
func labelledColumns(fields [][]byte) ([]column, bool) {
	if len(fields) < 4 || len(fields)%2 != 0 || isNumber(fields[0]) {
		return nil, false
	}
	columns := make([]column, len(fields))
	for i := 0; i < len(fields); i += 2 {
		columns[i], columns[i+1] = otherColumn, columnOf(fields[i])
		if columns[i+1] < stateColumn && !isNumber(fields[i+1]) {
			return nil, false
		}
	}
	return columns, locates(columns)
}

// delimited appends the fields of a line of CSV to a list.
func delimited(list [][]byte, line []byte, delimiter byte) [][]byte {
	start, inQuotes := 0, false
	for i := 0; i <= len(line); i++ {
		if i == len(line) || line[i] == delimiter && !inQuotes {
			list, start = append(list, bytes.TrimFunc(line[start:i], isPunctuation)), i+1
		} else if line[i] == '"' {
			inQuotes = !inQuotes
		}
	}
	return list
}

// stateOf reads the field that says whether a listed cell is alive, or in what state.
func stateOf(field []byte) (uint8, error) {
	if n, err := coordinate(field); err == nil && n >= 0 && n <= 255 {
		return uint8(n), nil
	}
	switch symbol, _ := symbolOf(field); {
	case emptiness(symbol) > 0:
		return 0, nil
	case slices.Contains(livingWords, symbol) || slices.Contains([]string{"*", "#", "X", "x", "O", "o"}, symbol):
		return 1, nil
	}
	return 0, fmt.Errorf("expected a state such as 1, 0, true or false, not %s", excerpt(field))
}

// isDigits reports whether a field is a number in any script.
func isDigits(field []byte) bool {
	field = bytes.TrimFunc(field, func(r rune) bool { return isPunctuation(r) || r == '-' })
	return len(field) > 0 && len(bytes.TrimFunc(field, unicode.IsDigit)) == 0
}
