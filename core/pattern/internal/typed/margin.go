package typed

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

// margin accounts for the records that are not cells.
type margin struct {
	notes   []Note
	numbers []int64 // that may be a size or a count
	source  record  // of the first of those
	width   int64   // where a number is labelled as that
}

const numeral = `(0|[1-9]\d{0,8})([./]\d+)*`

var (
	// bareNumbers is a line such as "20 20", "5x5" or "30|1000|1000", perhaps with a rule such as 23/3.
	bareNumbers = lex.Regexp(`^` + numeral + `([ \t]*[ \t,;|x×X*][ \t]*` + numeral + `){0,7}[,;]*$`)
	// rowOfDigits begins with a dead cell, or has only 0 and 1.
	rowOfDigits = lex.Regexp(`^0($|[^./])|^1(\W+[01]){2,}\W*$`)
	measure     = lex.Regexp(`(?i)^\W*((grid|board|field|world|universe)[ _]?)?` +
		`(size|shape|dim\w*|height|h|rows|population|размер\pL*|tamaño|(width|w|cols|columns))` +
		`(\W+\d+([x×]\d+)?)+\W*($|\pL)`)
	number = lex.Regexp(`[\d./]+`)
	// label is a line such as "B3", "v1.0" or "2024-01-05".
	label = lex.Regexp(`^([^\PLOoXx](\d[\d.]*)?|\d{4}-\d\d-\d\d[\d:T ]*)$`)
)

// isSize recognises a line of a few numbers that cannot well be a row.
func isSize(text []byte) bool {
	return len(text) < 100 && bareNumbers().Match(text) && !rowOfDigits().Match(text)
}

// isDivider recognises a line such as "-----".
func isDivider(text []byte) bool {
	return len(bytes.TrimFunc(text, func(r rune) bool { return strings.ContainsRune("-=~_+#/─═|:", r) })) == 0 ||
		len(text) > 4 && lex.ConsistsOf(text, "*")
}

// isText reports whether a line has two different letters that no grid would use as cells, or is a label.
func isText(text []byte, alphabet []string) bool {
	var letters []rune
	for _, r := range string(text[:min(len(text), 200)]) {
		if unicode.IsLetter(r) && !slices.Contains(letters, r) && !slices.Contains(alphabet, string(r)) {
			letters = append(letters, r)
		}
	}
	return len(letters) >= 2 && strings.Trim(string(letters), "OoXx") != "" || label().Match(text) ||
		len(letters) > 0 && (bytes.ContainsAny(text, ":=") || measure().Match(text))
}

// add sets a record aside.
func (m *margin) add(r record) {
	text := lex.Trim(r.text)
	m.notes = append(m.notes, Note{r.line, text})
	if r.isComment() || len(text) > 200 {
		return
	}
	named := measure().FindSubmatch(text)
	if named == nil && !isSize(text) {
		return
	}
	for _, digits := range number().FindAll(text, -1) {
		n, err := strconv.ParseInt(string(digits), 10, 32)
		if err != nil {
			continue // a fraction or a rule
		}
		if m.numbers == nil {
			m.source = r
		}
		m.numbers = append(m.numbers, n)
		if named != nil && named[4] != nil && m.width == 0 {
			m.width = n
		}
	}
}

// fits reports whether some numbers can give the size of a field that holds cells of a width and a height.
func fits(numbers []int64, width, height int64) bool {
	sorted := slices.Sorted(slices.Values(numbers))
	if n := len(sorted); n >= 2 && sorted[n-1] >= max(width, height) && sorted[n-2] >= min(width, height) {
		return true
	}
	return len(sorted) == 1 && sorted[0] >= min(width, height) || width == height && slices.Contains(sorted, width)
}

// check asks about numbers that are neither a size that fits the cells nor their count.
func (m *margin) check(width, height int64, count int) error {
	const most = 12 // more are data that has not been understood
	agree := fits(m.numbers, width, height) || slices.Contains(m.numbers, int64(count))
	if m.numbers == nil || agree && len(m.numbers) <= most {
		return nil
	}
	doubt := fmt.Sprintf("%s is neither the number of cells, %d, nor a size that holds them, such as %d by %d",
		m.source.excerpt(), count, width, height)
	return fault.Ask(m.source.line, doubt, fault.SkipOption, m.source.line)
}

// hasWord reports whether text has three letters in a row that are not symbols of a grid.
func hasWord(text []byte, alphabet []string) bool {
	var run []rune
	for _, r := range string(text[:min(len(text), 200)]) {
		if !unicode.IsLetter(r) || slices.Contains(alphabet, string(r)) {
			run = run[:0]
		} else if !slices.Contains(run, r) {
			run = append(run, r)
		}
		if len(run) == 3 {
			return true
		}
	}
	return false
}
