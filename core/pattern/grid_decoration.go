package pattern

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	border          = lazyRegexp(`^([+┌├└╔╠╚╭╰][-=+─═┬┼┴╦╬╩]+[+┐┤┘╗╣╝╮╯]|\|?( *:?---+:? *\|)+ *:?---+:? *\|?)$`)
	boxes           = lazyRegexp(`^(\[[^\]]\] *){2,}$`)
	coordinatesOnly = lazyRegexp(`^-?(0|[1-9]\d{0,3})(\.0+)?( *[,;\t ] *[-\w.]+)?[,;]?$`)
	deadCell        = lazyRegexp(`(?m)[-._0]|^,|[,;] *[,;]|\t\t`)
	sideRemark      = lazyRegexp(`\s+(#|!|//|<-+)\s*\pL{2,}.*$`)
	rowNumber       = lazyRegexp(`^[ \x{a0}]*"?\[?(\d{1,6})(,\])?"?(:? *[,;|]|:?\t|:? |:)`)
)

const (
	bars   = "|│║"
	digits = "0123456789"
)

// undecorated returns records without the frames, quotes and row numbers that programs print round a grid.
func undecorated(all []record) []record {
	framed := slices.ContainsFunc(all, func(r record) bool { return hasBars(trim(r.text)) })
	var plain []record
	for _, r := range splitRows(all) {
		r.text = withoutRemark(r.text)
		switch line := trim(r.text); {
		case len(line) == 0:
		case framed && border().Match(line):
			continue
		case hasBars(line):
			_, first := utf8.DecodeRune(line)
			_, last := utf8.DecodeLastRune(line)
			r.text = bytes.ReplaceAll(line[first:len(line)-last], []byte("│"), []byte("|"))
		case line[0] == '[' && boxes().Match(line):
			r.text = []byte(strings.NewReplacer("] [", ",", "][", ",", "[", "", "]", "").Replace(string(line)))
		case len(line) > len(`"."`) && bytes.Equal(quoted().Find(line[:min(len(line), 1<<12)]), bytes.TrimSuffix(line, []byte(","))):
			r.text = bytes.TrimSuffix(line, []byte(","))
			r.text = r.text[1 : len(r.text)-1]
		}
		plain = append(plain, r)
	}
	removeRowNumbers(plain)
	foldCase(plain)
	return plain
}

// splitRows divides a grid that is all on its last line, as in .#./..#/###.
func splitRows(all []record) []record {
	last := len(all) - 1
	for last > 0 && len(trim(all[last].text)) == 0 {
		last--
	}
	for _, separator := range []string{"/", ";", "|"} {
		if last < 0 || len(all[last].text) > detectBytes || last > 0 && bytes.Contains(all[last-1].text, []byte(separator)) {
			break
		}
		rows := bytes.Split(trim(all[last].text), []byte(separator))
		_, isSymbol := symbolOf(rows[0])
		if len(rows) < 3 || isSymbol || slices.ContainsFunc(rows, func(row []byte) bool { return len(row) != len(rows[0]) }) {
			continue
		}
		split := slices.Clone(all[:last])
		for _, row := range rows {
			split = append(split, record{at: all[last].at, text: row})
		}
		return split
	}
	return all
}

// withoutRemark removes a comment beside a row.
func withoutRemark(line []byte) []byte {
	tail := max(len(line)-200, 0)
	if at := sideRemark().FindIndex(line[tail:]); at != nil {
		if row := line[:tail+at[0]]; len(trim(row)) > 1 && !hasWord(row, nil) {
			return row
		}
	}
	return line
}

// foldCase makes x and X one symbol, and o and O, in a grid whose dead cells are something else.
func foldCase(all []record) {
	var rows []*record
	var text []byte
	for i := range all {
		if line := all[i].text; bytes.ContainsAny(line, "xXoO") && consistsOf(trim(line), "xXoO.-_0,;\t ") {
			rows, text = append(rows, &all[i]), append(append(text, line...), '\n')
		}
	}
	has := func(c byte) bool { return bytes.IndexByte(text, c) >= 0 }
	if (has('x') && has('X') || has('o') && has('O')) && deadCell().Match(text) {
		for _, r := range rows {
			r.text = bytes.ToUpper(r.text)
		}
	}
}

func hasBars(line []byte) bool {
	first, size := utf8.DecodeRune(line)
	last, _ := utf8.DecodeLastRune(line)
	return len(line) > 2*size && first == last && strings.ContainsRune(bars, first) && !bytes.Contains(line, []byte("||"))
}

// removeRowNumbers removes a first column that counts the rows, up or down.
func removeRowNumbers(all []record) {
	const leastRows = 3
	label := func(r record) (value, end int) {
		found := rowNumber().FindSubmatchIndex(r.text[:min(len(r.text), 24)])
		if found == nil {
			return 0, 0
		}
		value, _ = strconv.Atoi(string(r.text[found[2]:found[3]])) // it is a few digits
		return value, found[1]
	}
	var numbered []*record
	var last, step int
	for i := range all {
		value, end := label(all[i])
		if end == 0 || len(numbered) == 0 && isRuler(all[i].text) {
			continue
		}
		if all[i].bracket == '(' || coordinatesOnly().Match(trim(all[i].text[end:])) {
			return
		}
		if len(numbered) == 1 {
			step = value - last
		}
		if len(numbered) > 0 && (value-last != step || step*step != 1) {
			return
		}
		numbered, last = append(numbered, &all[i]), value
	}
	if len(numbered) >= leastRows {
		for _, r := range numbered {
			_, end := label(*r)
			r.text = r.text[end:]
		}
	}
}

// isRuler recognises the line that numbers the columns.
func isRuler(line []byte) bool {
	list := tokens(nil, line)
	if len(list) == 1 {
		start := string(list[0][:min(len(list[0]), 9)])
		return len(start) >= 3 && (strings.HasPrefix(digits, start) || strings.HasPrefix(digits[1:], start))
	}
	for i, token := range list {
		first, _ := number(list[0])
		if value, ok := number(token); !ok || first > 1 || value != first+float64(i) && int(value) != (int(first)+i)%10 {
			return false
		}
	}
	return len(list) >= 3
}
