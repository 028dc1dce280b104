package typed

import (
	"bytes"
	"unicode"

	"colony/core/pattern/internal/lex"
)

// list is the form of a list of cells, as its first records show it.
type list struct {
	columns   []column // the meaning of each field
	header    int      // the line that names the columns, or 0
	delimiter byte     // of that line, or 0
	word      []byte   // that stands before the numbers of each cell, or nil
	samples   []record // the first that look like cells
}

// findList looks for a list among the first records of a file.
func findList(head []record) *list {
	var pairs, triples, worded []record
	columns := pairColumns // of the pairs
	for _, r := range head {
		if !r.isContent() {
			continue
		}
		if l := namedColumns(r); l != nil && len(pairs)+len(triples) == 0 {
			return l
		}
		fields := values(nil, r)
		switch n, labelled := leadingNumbers(fields), labelledColumns(fields); {
		case labelled != nil:
			pairs, columns = append(pairs, r), cubeColumns[:axes(labelled)]
		case n == 2, n > 2 && areSeveralPairs(r.text):
			pairs = append(pairs, r)
		case n == 3 && len(fields) == 3:
			triples = append(triples, r)
		case isWordedPair(r, fields):
			worded = append(worded, r)
		}
	}
	switch {
	case len(worded) > len(pairs)+len(triples):
		return &list{columns: pairColumns, samples: worded, word: values(nil, worded[len(worded)/2])[0]}
	case len(triples) > len(pairs):
		return &list{columns: columnsOfTriples(triples), samples: triples}
	case len(pairs) > 0:
		return &list{columns: columns, samples: pairs}
	}
	return nil
}

// columnsOfTriples tells cube coordinates from pairs with a state. Other triples are bad pairs.
func columnsOfTriples(triples []record) []column {
	var cubes, states, others int
	for _, r := range triples {
		var n [3]float64
		for i, field := range values(nil, r) {
			n[i], _ = lex.Number(field) // they are known to be numbers
		}
		switch {
		case n == [3]float64{}: // it could be either
		case n[0]+n[1]+n[2] == 0:
			cubes++
		case n[2] == 0 || n[2] == 1:
			states++
		default:
			others++
		}
	}
	switch {
	case cubes > states, states == 0 && triples[0].bracket == '(':
		return cubeColumns
	case others <= min(1, states-1): // one may be a size
		return stateColumns
	}
	return pairColumns
}

// values returns the tokens of a record that should be a cell, without a bullet, a name or a comment.
func values(room [][]byte, r record) [][]byte {
	text := lex.Trim(r.text)
	if len(text) > 2 && text[1] == ' ' && (text[0] == '-' || text[0] == '*') && text[2]-'0' <= 9 {
		text = text[2:]
	}
	for at := 1; at < len(text); at++ {
		if c := text[at]; (c == '#' || c == '/') && lex.IsComment(text[at:]) {
			text = text[:at]
		}
	}
	if at := bytes.IndexByte(text, ':'); at >= 0 && r.bracket == 0 && !bytes.ContainsAny(text[at+1:], ":=") &&
		!lex.IsNumber(lex.Trim(text[:at])) && !isSetting(text) {
		text = text[at+1:]
	}
	return lex.Tokens(room, text)
}

// leadingNumbers counts the tokens up to the first that is not a number.
func leadingNumbers(fields [][]byte) (n int) {
	for n < len(fields) && lex.IsNumber(fields[n]) {
		n++
	}
	return n
}

var (
	pairsLine = lex.Regexp(`^-?\d+,-?\d+([ ;]+-?\d+,-?\d+)+;?$`)
	year      = lex.Regexp(`\pL, (19|20)\d\d$`)
	setting   = lex.Regexp(`(?i)^\W*(gen|step|iter|rule|birth|born|surviv|[bs]\s*[:=]\s*[0-8]\W)`)
)

// isSetting recognises a line whose numbers are labelled as something other than a cell.
func isSetting(text []byte) bool { return measure().Match(text) || setting().Match(text) }

// areSeveralPairs recognises "1,0 2,1", but not the decimal commas of "1,0;2,0".
func areSeveralPairs(line []byte) bool {
	return pairsLine().Match(lex.Trim(line)) &&
		(!bytes.ContainsRune(line, ';') || bytes.Count(line, []byte(",0")) < bytes.Count(line, []byte(",")))
}

// isWordedPair recognises "cell 4 5".
func isWordedPair(r record, fields [][]byte) bool {
	return len(fields) == 3 && leadingNumbers(fields[1:]) == 2 && bytes.ContainsFunc(fields[0], unicode.IsLetter) &&
		r.bracket == 0 && !isSetting(r.text) && !year().Match(lex.Trim(r.text))
}

// isDamagedCell recognises a line such as "n/a,2" or "1.5 2", which must not pass for text.
func isDamagedCell(text []byte) bool {
	fields := lex.Tokens(nil, text)
	if labelledColumns(fields) != nil || len(fields) == 2 && leadingNumbers(fields) == 2 ||
		lex.IsSpreadsheetError(text) {
		return true
	}
	isDigits := func(field []byte) bool {
		field = bytes.TrimFunc(field, func(r rune) bool { return lex.IsPunctuation(r) || r == '-' })
		return len(field) > 0 && len(bytes.TrimFunc(field, unicode.IsDigit)) == 0
	}
	at := bytes.IndexAny(text, ",;\t")
	return at >= 0 && (isDigits(text[:at]) || isDigits(text[at+1:])) && !isSetting(text) && !year().Match(text) &&
		(len(fields) < 3 || !isSize(text))
}
