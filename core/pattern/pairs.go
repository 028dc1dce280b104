package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"

	"colony/core/life"
)

// readPairs reads coordinates as people type them, after any heading.
func (p *parser) readPairs() error {
	var list pairList
	begun, yFirst := false, false
	set := func(cell life.Point) error {
		if yFirst {
			cell.X, cell.Y = cell.Y, cell.X
		}
		return p.universe().Set(life.Point{X: cell.X, Y: -cell.Y}, 1)
	}
	for line := range p.lines {
		switch {
		case len(line) == 0:
			continue
		case line[0] == '#' || line[0] == '!':
			p.remark(line)
			continue
		case !begun && !startsPairs(line):
			if columns := string(bytes.ToLower(bytes.Join(bytes.FieldsFunc(line, isPunctuation), nil))); columns == "xy" || columns == "yx" {
				begun, yFirst = true, columns == "yx"
			} else {
				p.heading(line)
			}
			continue
		case !begun:
			start := listStart(line)
			p.heading(line[:start])
			begun, line = true, line[start:]
		}
		line, _, _ = bytes.Cut(line, []byte("#"))
		if err := list.read(line, set); err != nil {
			return err
		}
	}
	if p.universe(); list.pending > 0 {
		return errors.New("the last pair is not complete")
	}
	return nil
}

func (p *parser) heading(text []byte) {
	if text = trim(bytes.TrimRight(text, "=: \t")); p.Name == "" {
		p.Name = printable(string(text))
	} else if len(text) > 0 {
		p.comment(text)
	}
}

// listStart returns where the list begins on a line that may begin with a name, as in "glider = { …".
func listStart(line []byte) int {
	bracket := bytes.IndexAny(line, "{[(")
	if name := bytes.LastIndexAny(line, "=:"); name >= 0 && (bracket < 0 || len(trim(line[name+1:])) > 0) {
		return name + 1
	}
	if bracket > 0 && !consistsOf(line[:bracket], "0123456789+-,; \t") {
		return bracket
	}
	return 0
}

// startsPairs reports whether a line is the first of a list, rather than a heading above it.
func startsPairs(line []byte) bool {
	line = line[:min(len(line), 200)]
	start := listStart(line)
	rest := trim(line[start:])
	if len(rest) > 0 && consistsOf(rest, "{}[]() \t,") {
		return bytes.ContainsAny(rest, "{[")
	}
	bracketed := len(rest) > 0 && bytes.ContainsAny(rest[:1], "{[(")
	if start > 0 && !bracketed && bytes.Contains(line, []byte("=")) {
		return false
	}
	if isDamagedPair(rest) {
		return true
	}
	// Two numbers make a list, even if something is wrong after them.
	numbers := 0
	for len(rest) > 0 && numbers < 2 {
		if _, length := leadingNumber(rest); length > 0 {
			numbers, rest = numbers+1, rest[length:]
		} else if r, size := utf8.DecodeRune(rest); isPunctuation(r) || numbers == 1 && r == '.' {
			rest = rest[size:]
		} else {
			break
		}
	}
	return numbers == 2
}

// isDamagedPair recognises a line such as "n/a,2", which must be refused and not passed over as a heading.
func isDamagedPair(line []byte) bool {
	separator := bytes.IndexAny(line, ",;\t")
	isNumber := func(field []byte) bool {
		field = bytes.TrimFunc(field, func(r rune) bool { return isPunctuation(r) || r == '-' })
		return len(field) > 0 && len(bytes.TrimFunc(field, unicode.IsDigit)) == 0
	}
	return separator >= 0 && (isNumber(line[:separator]) || isNumber(line[separator+1:]))
}

func isPunctuation(r rune) bool {
	return r < utf8.RuneSelf && bytes.IndexByte([]byte("{}[](),;\"'|"), byte(r)) >= 0 || isBlank(r)
}

// leadingNumber returns the integer at the start of text, with a plain sign, and how many bytes it takes.
func leadingNumber(text []byte) (number string, length int) {
	sign, start := "", 0
	switch r, size := utf8.DecodeRune(text); r {
	case '-', '−', '–':
		sign, start = "-", size
	case '+':
		start = size
	}
	end := start
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	if end == start {
		return "", 0
	}
	length = end
	// Spreadsheets write 3 as 3.0.
	if rest := text[end:]; bytes.HasPrefix(rest, []byte(".0")) {
		if after := bytes.TrimLeft(rest[1:], "0"); len(after) == 0 || !isDigit(after[0]) {
			length = len(text) - len(after)
		}
	}
	return sign + string(text[start:end]), length
}

// pairList reads numbers two by two. A pair in brackets may run over lines; otherwise a line is one pair.
type pairList struct {
	numbers [2]int64
	pending int // how many of numbers are read
	depth   int // of brackets
}

var errNotPair = errors.New("each cell needs exactly two numbers, as in (3,2)")

func (l *pairList) read(line []byte, set func(life.Point) error) error {
	for len(line) > 0 {
		if number, length := leadingNumber(line); length > 0 {
			if err := l.add(number); err != nil {
				return err
			}
			line = line[length:]
			continue
		}
		r, size := utf8.DecodeRune(line)
		switch {
		case r == '(' || r == '[' || r == '{':
			if l.depth++; l.pending == 1 { // an accountant's (4) is −4
				return errNotPair
			}
		case r == ')' || r == ']' || r == '}':
			l.depth = max(l.depth-1, 0)
			if err := l.finish(set); err != nil {
				return err
			}
		case !isPunctuation(r) && (r != '.' || len(line) > 1 || l.pending > 0): // a full stop may end the list
			return fmt.Errorf("expected whole numbers, not %s", excerpt(line))
		}
		line = line[size:]
	}
	if l.depth > 0 && l.pending == 1 {
		return nil
	}
	return l.finish(set)
}

func (l *pairList) add(number string) error {
	if l.pending == 2 {
		return errNotPair
	}
	n, err := strconv.ParseInt(number, 10, 64)
	if err != nil || n <= -life.Reach || n >= life.Reach {
		return fmt.Errorf("%s is too far out: coordinates end at ±2^60", excerpt([]byte(number)))
	}
	l.numbers[l.pending] = n
	l.pending++
	return nil
}

func (l *pairList) finish(set func(life.Point) error) error {
	pending := l.pending
	l.pending = 0
	switch pending {
	case 0:
		return nil
	case 1:
		return errNotPair
	}
	return set(life.Point{X: l.numbers[0], Y: l.numbers[1]})
}

// parsePair reads text that is exactly one pair.
func parsePair(text []byte) (pair life.Point, err error) {
	var list pairList
	pairs := 0
	err = list.read(text, func(p life.Point) error {
		pair, pairs = p, pairs+1
		return nil
	})
	if err == nil && pairs != 1 {
		err = errNotPair
	}
	return pair, err
}

func writePairs(w *writer, p *Pattern) error {
	cells, err := listedCells(p.Universe)
	if err != nil {
		return err
	}
	w.remarks(p, "#N ", "#O ", "#C ")
	w.text("{")
	n := 0
	for cell := range cells {
		if n > 0 {
			w.text(",")
		}
		if n++; n%8 == 1 && n > 1 {
			w.text("\n ")
		}
		fmt.Fprintf(w, " (%d,%d)", cell.X, -cell.Y)
	}
	w.text(" }\n")
	return nil
}
