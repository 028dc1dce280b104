package typed

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"colony/core/pattern/internal/lex"
)

var (
	border    = lex.Regexp(`^([+┌├└╔╠╚╭╰][-=+─═┬┼┴╦╬╩]+[+┐┤┘╗╣╝╮╯]|\|?( *:?---+:? *\|)+ *:?---+:? *\|?)$`)
	boxes     = lex.Regexp(`^(\[[^\]]\] *){2,}$`)
	listed    = lex.Regexp(`^-?(0|[1-9]\d{0,3})(\.0+)?( *[,;\t ] *[-\w.]+)?[,;]?$`)
	deadCell  = lex.Regexp(`(?m)[-._0]|^,|[,;] *[,;]|\t\t`)
	rowNumber = lex.Regexp(`^[ \x{a0}]*"?\[?(\d{1,6})(,\])?"?(:? *[,;|]|:?\t|:? |:)`)
)

// undecorated returns records without the frames, quotes and row numbers that programs print round a grid.
func undecorated(all []record) []record {
	framed := slices.ContainsFunc(all, func(r record) bool { return hasBars(lex.Trim(r.text)) })
	var plain []record
	for _, r := range splitRows(all) {
		line := lex.Trim(r.text)
		switch row := bytes.TrimSuffix(line, []byte(",")); {
		case len(line) == 0:
		case framed && border().Match(line):
			continue
		case hasBars(line):
			_, size := utf8.DecodeRune(line)
			r.text = bytes.ReplaceAll(line[size:len(line)-size], []byte("│"), []byte("|"))
		case line[0] == '[' && boxes().Match(line):
			r.text = []byte(strings.NewReplacer("] [", ",", "][", ",", "[", "", "]", "").Replace(string(line)))
		case len(row) > len(`"."`) && (row[0] == '"' || row[0] == '\'') &&
			bytes.IndexByte(row[1:], row[0]) == len(row)-2:
			r.text = row[1 : len(row)-1]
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
	for last > 0 && len(lex.Trim(all[last].text)) == 0 {
		last--
	}
	for _, separator := range []string{"/", ";", "|"} {
		if last < 0 || last > 0 && bytes.Contains(all[last-1].text, []byte(separator)) {
			break
		}
		rows := bytes.SplitN(lex.Trim(all[last].text), []byte(separator), maxGridLines)
		_, isSymbol := symbolOf(rows[0])
		if len(rows) < 3 || isSymbol ||
			slices.ContainsFunc(rows, func(row []byte) bool { return len(row) != len(rows[0]) }) {
			continue
		}
		split := slices.Clone(all[:last])
		for _, row := range rows {
			split = append(split, record{line: all[last].line, text: row})
		}
		return split
	}
	return all
}

// foldCase makes x and X one symbol, and o and O, in a grid whose dead cells are something else.
func foldCase(all []record) {
	var rows []*record
	var text []byte
	for i := range all {
		if line := all[i].text; bytes.ContainsAny(line, "xXoO") && lex.ConsistsOf(lex.Trim(line), "xXoO.-_0,;\t ") {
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
	return len(line) > 2*size && first == last && strings.ContainsRune("|│║", first) &&
		!bytes.Contains(line, []byte("||"))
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
		if all[i].bracket == '(' || listed().Match(lex.Trim(all[i].text[end:])) {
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
	list := lex.Tokens(nil, line)
	if len(list) == 1 {
		const digits = "0123456789"
		start := string(list[0][:min(len(list[0]), 9)])
		return len(start) >= 3 && (strings.HasPrefix(digits, start) || strings.HasPrefix(digits[1:], start))
	}
	for i, token := range list {
		first, _ := lex.Number(list[0])
		value, ok := lex.Number(token)
		if !ok || first > 1 || value != first+float64(i) && int(value) != (int(first)+i)%10 {
			return false
		}
	}
	return len(list) >= 3
}
