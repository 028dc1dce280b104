package tomlfile

import (
	"slices"
	"strconv"
	"strings"
)

// maxDepth bounds the parts of a key and the nesting of brackets.
const maxDepth = 16

type placeKind int

const (
	plainValue placeKind = iota
	inlineTable
	header
)

// place is where a key stands in the text.
type place struct {
	key        Key
	kind       placeKind
	line       int
	start, end int // of the value, or of the header
	scope      int // how many parts of the key come from the enclosing header or inline table
}

// scanner finds the keys of a text. It does not judge: on a mistake it goes on as best it can.
type scanner struct {
	text     string
	at, line int
	tooDeep  int
	places   []place
}

// outline returns the place of every key, or the first line that is nested too deep.
func outline(text string) (places []place, tooDeep int) {
	s := scanner{text: text, line: 1}
	var table Key
	for s.skipSpace(); s.more(); s.skipSpace() {
		if s.peek() != '[' {
			s.pair(table, 0)
			continue
		}
		start := s.at
		s.skipAll("[")
		table = s.key()
		s.skipAll("]")
		s.places = append(s.places, place{key: table, kind: header, line: s.line, start: start, end: s.at})
	}
	return s.places, s.tooDeep
}

func (s *scanner) more() bool { return s.at < len(s.text) && s.tooDeep == 0 }

func (s *scanner) peek() byte {
	if !s.more() {
		return 0
	}
	return s.text[s.at]
}

func (s *scanner) next() {
	if s.peek() == '\n' {
		s.line++
	}
	s.at = min(s.at+1, len(s.text))
}

func (s *scanner) skipAll(chars string) {
	for s.more() && strings.IndexByte(chars, s.peek()) >= 0 {
		s.next()
	}
}

func (s *scanner) skipUntil(chars string) {
	for s.more() && strings.IndexByte(chars, s.peek()) < 0 {
		s.next()
	}
}

// skipSpace skips blanks, line ends, commas and comments.
func (s *scanner) skipSpace() {
	for s.skipAll(" \t\r\n,"); s.peek() == '#'; s.skipAll(" \t\r\n,") {
		s.skipUntil("\n")
	}
}

func (s *scanner) limitDepth(depth int) {
	if depth > maxDepth && s.tooDeep == 0 {
		s.tooDeep = s.line
	}
}

func (s *scanner) key() Key {
	var key Key
	for {
		s.skipAll(" \t")
		start := s.at
		if c := s.peek(); c == '"' || c == '\'' {
			s.quoted()
		} else {
			s.skipUntil(" \t\r\n.=]")
		}
		key = append(key, unquote(s.text[start:s.at]))
		s.limitDepth(len(key))
		if s.skipAll(" \t"); s.peek() != '.' {
			return key
		}
		s.next()
	}
}

func unquote(name string) string {
	if strings.HasPrefix(name, "'") {
		return strings.Trim(name, "'")
	}
	if plain, err := strconv.Unquote(name); err == nil {
		return plain
	}
	return name
}

func (s *scanner) pair(table Key, depth int) {
	p := place{line: s.line, scope: len(table)}
	p.key = slices.Concat(table, s.key())
	s.next() // the equals sign
	s.skipAll(" \t")
	if p.start = s.at; s.peek() == '{' {
		p.kind = inlineTable
	}
	s.value(p.key, depth)
	p.end = p.start + len(strings.TrimRight(s.text[p.start:s.at], " \t"))
	s.places = append(s.places, p)
}

func (s *scanner) value(key Key, depth int) {
	s.limitDepth(depth)
	switch s.peek() {
	case '"', '\'':
		s.quoted()
	case '{':
		s.items('}', func() { s.pair(key, depth+1) })
	case '[':
		s.items(']', func() { s.value(key, depth+1) })
	default:
		s.next()
		s.skipUntil(",]}#\r\n")
	}
}

func (s *scanner) items(closer byte, item func()) {
	s.next()
	for s.skipSpace(); s.more() && s.peek() != closer; s.skipSpace() {
		item()
	}
	s.next()
}

func (s *scanner) quoted() {
	quote := s.text[s.at : s.at+1]
	closer := strings.Repeat(quote, 3)
	if !strings.HasPrefix(s.text[s.at:], closer) {
		closer = quote
	}
	for s.at += len(closer); s.more() && !strings.HasPrefix(s.text[s.at:], closer); s.next() {
		if quote == `"` && s.peek() == '\\' {
			s.next()
		}
	}
	s.skipAll(quote) // a long string may end in quotes of its own
}
