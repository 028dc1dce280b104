package pattern

import (
	"bytes"
	"iter"
	"regexp"
	"sync"
)

// record is the unit of a typed file: a line, or else what an innermost pair of brackets holds.
// It may be a row of a grid, a cell of a list, or other text.
type record struct {
	at         int // where it begins in the text
	text       []byte
	bracket    byte // the one that opened it, or 0
	opensBlock bool // it begins another element of the brackets outside those, as in an array of grids
	nested     bool // it is an element of an outer pair of brackets
}

const (
	openers  = "([{"
	brackets = openers + ")]}"
)

// lazyRegexp puts off compiling, which would slow the start of every command.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	spreadsheetError = lazyRegexp(`^#(N/[AD]\b|Н/Д|NV\b|[¡¿]?\p{Lu}[\p{Lu}/0]+[!?]($|[,;\t]| -?\d)|#+[,;\t]\s*-?\d)`)
	word             = lazyRegexp(`\pL{2,}`)
	itemNumber       = lazyRegexp(`^\d+[.)]$`)
	quoted           = lazyRegexp(`"[^"\n]*"|'[^'\n]*'`)
	callee           = lazyRegexp(`^([\pL_][\pL_.:<> ]*[\pL_>]|\pL|dtype ?= ?[\w.'<]+)$`)
)

// isComment reports whether a line, without its indentation, begins as comments do.
func isComment(line []byte) bool {
	if len(line) == 0 {
		return false
	}
	return line[0] == '!' || line[0] == '%' || bytes.HasPrefix(line, []byte("//")) || line[0] == '#' && !spreadsheetError().Match(line)
}

// records yields the records of the text from a place on.
func records(text []byte, from int) iter.Seq[record] {
	return func(yield func(record) bool) {
		s := recordScanner{text: text, at: from, yield: yield}
		for s.at < len(text) && !s.stopped {
			s.scanLine()
		}
	}
}

type recordScanner struct {
	text    []byte
	at      int
	depth   int // of the brackets that hold other brackets
	groups  int // innermost brackets so far
	yield   func(record) bool
	stopped bool

	siblings   int  // groups in the present outer brackets
	blockEnded bool // outer brackets round several groups have closed
}

func (s *recordScanner) emit(from, to int, bracket byte) {
	s.stopped = s.stopped || !s.yield(record{
		at: from, text: s.text[from:to], bracket: bracket, nested: bracket != 0 && s.depth > 0, opensBlock: bracket != 0 && s.blockEnded,
	})
}

func (s *recordScanner) lineEnd(from int) int {
	if n := bytes.IndexByte(s.text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(s.text)
}

func (s *recordScanner) scanLine() {
	end := s.lineEnd(s.at)
	if isComment(trim(s.text[s.at:end])) || s.depth == 0 && !s.opensData(end) {
		s.emit(s.at, end, 0)
		s.at = end + 1
		return
	}
	outside := s.at // where the text between groups begins
	for i := s.at; i < end && !s.stopped; i++ {
		switch rest := s.text[i:end]; rest[0] {
		case '#', '/':
			if bytes.HasPrefix(rest, []byte("# ")) || bytes.HasPrefix(rest, []byte("//")) || rest[0] == '#' && s.groups > 0 {
				s.emitOutside(outside, i)
				outside, i = end, end
			}
		case ')', ']', '}':
			s.depth, s.blockEnded, s.siblings = max(s.depth-1, 0), s.blockEnded || s.siblings > 1, 0
		case '(', '[', '{':
			closer, innermost := s.closer(i)
			if !innermost {
				s.depth++
				continue
			}
			if inside := s.text[i+1 : closer]; len(trim(inside)) > 0 && (s.depth > 0 || isData(inside)) {
				s.emitOutside(outside, i)
				s.emitGroup(i, closer)
				s.siblings++
				outside = min(closer+1, len(s.text))
			}
			if i = closer; i > end {
				end = s.lineEnd(i)
			}
		}
	}
	s.emitOutside(min(outside, end), end)
	s.at = end + 1
}

// closer returns the place of the next bracket, and whether that closes the one at open.
func (s *recordScanner) closer(open int) (at int, innermost bool) {
	n := bytes.IndexAny(s.text[open+1:], brackets)
	if n < 0 {
		return len(s.text), true
	}
	at = open + 1 + n
	return at, bytes.IndexByte([]byte(openers), s.text[at]) < 0
}

// opensData tells the brackets of a list or an array from those of a title.
func (s *recordScanner) opensData(end int) bool {
	for at := s.at; at < end; {
		n := bytes.IndexAny(s.text[at:end], openers)
		if n < 0 {
			break
		}
		closer, innermost := s.closer(at + n)
		if !innermost || closer < len(s.text) && isData(s.text[at+n+1:closer]) {
			return true
		}
		at = closer
	}
	return false
}

// isData reports whether the text in a pair of brackets is several values, with no prose.
func isData(inside []byte) bool {
	inside = inside[:min(len(inside), 200)]
	if bytes.ContainsAny(inside, `"'`) {
		return quoted().Match(inside)
	}
	for _, name := range word().FindAll(inside, 3) {
		if _, known := symbolOf(name); !known && columnOf(name) == otherColumn {
			return false
		}
	}
	return len(tokens(nil, inside)) >= 2
}

// emitOutside emits the text between groups, unless it is only the syntax of a programming language.
func (s *recordScanner) emitOutside(from, to int) {
	isSyntax := func(r rune) bool { return isPunctuation(r) || r == '-' || r == '*' || r == '.' }
	start := to - len(bytes.TrimLeftFunc(s.text[from:to], isSyntax))
	text := bytes.TrimRightFunc(s.text[start:to], isSyntax)
	if len(text) > 0 && (s.groups == 0 || !callee().Match(text)) && !itemNumber().Match(trim(s.text[from:to])) {
		s.emit(start, start+len(text), 0)
	}
}

// emitGroup emits what a pair of brackets holds. The only pair in a file may hold all its rows: as
// strings, as lines, or between semicolons.
func (s *recordScanner) emitGroup(open, closer int) {
	from, inside := open+1, s.text[open+1:closer]
	if s.groups++; s.groups > 1 || bytes.ContainsAny(s.text[closer:], openers) {
		s.emit(from, closer, s.text[open])
		return
	}
	if first := quoted().Find(inside); len(first) > len(`"."`) && len(bytes.TrimFunc(quoted().ReplaceAll(inside, nil), isPunctuation)) == 0 {
		for _, span := range quoted().FindAllIndex(inside, -1) {
			s.emit(from+span[0]+1, from+span[1]-1, 0)
		}
		return
	}
	isRowEnd := func(r rune) bool { return r == '\n' || r == ';' }
	if end := bytes.IndexFunc(trim(inside), isRowEnd); end < 0 || len(tokens(nil, trim(inside)[:end])) < 2 {
		s.emit(from, closer, s.text[open])
		return
	}
	for from < closer && !s.stopped {
		end := closer
		if n := bytes.IndexFunc(s.text[from:closer], isRowEnd); n >= 0 {
			end = from + n
		}
		if len(trim(s.text[from:end])) > 0 {
			s.emit(from, end, s.text[open])
		}
		from = end + 1
	}
}
