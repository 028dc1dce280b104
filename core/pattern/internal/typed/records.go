package typed

import (
	"bytes"
	"iter"
	"slices"
	"unicode"

	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

// record is the unit of a file: a line, a comment at the end of one, or what an innermost pair of brackets holds.
type record struct {
	line       int
	text       []byte
	bracket    byte // the one that opened it, or 0
	nested     bool // it is an element of an outer pair of brackets
	opensBlock bool // it begins another element of the brackets outside those, as in an array of grids
}

func (r record) isComment() bool { return r.bracket == 0 && lex.IsComment(lex.Trim(r.text)) }

func (r record) isContent() bool { return len(lex.Trim(r.text)) > 0 && !r.isComment() }

func (r record) excerpt() string {
	if text := lex.Trim(r.text); len(text) > 0 {
		return lex.Excerpt(text)
	}
	return "a blank line"
}

func (r record) fault(err error) error { return fault.At(r.line, err) }

const openers = "([{"

var (
	itemNumber = lex.Regexp(`^\d+[.)]$`)
	quoted     = lex.Regexp(`"[^"\n]*"|'[^'\n]*'`)
	callee     = lex.Regexp(`^([\pL_][\pL_.:<> ]*[\pL_>]|\pL|dtype ?= ?[\w.'<]+)$`)
	sideRemark = lex.Regexp(`\S\s+((#|!|//|<-+)\s*(\pL\pL|\pL.*/|\w+ \pL\pL).*)$`)
)

// records yields the records of a text, but for those of some lines.
func records(text []byte, skip []int) iter.Seq[record] {
	return func(yield func(record) bool) {
		s := scanner{text: text, line: 1, yield: func(r record) bool {
			return !r.nested && slices.Contains(skip, r.line) && len(lex.Trim(r.text)) > 0 || yield(r)
		}}
		for s.at < len(text) && !s.stopped {
			s.scanLine()
		}
	}
}

type scanner struct {
	text          []byte
	at            int
	line, counted int // the number of the line at a place
	yield         func(record) bool
	stopped       bool

	depth      int  // of the brackets that hold other brackets
	groups     int  // innermost brackets so far
	siblings   int  // groups in the present outer brackets
	blockEnded bool // outer brackets round several groups have closed
}

func (s *scanner) emit(from, to int, bracket byte) {
	s.line, s.counted = s.line+bytes.Count(s.text[s.counted:from], []byte("\n")), from
	s.stopped = s.stopped ||
		!s.yield(record{s.line, s.text[from:to], bracket, bracket != 0 && s.depth > 0, bracket != 0 && s.blockEnded})
}

func (s *scanner) lineEnd(from int) int {
	if n := bytes.IndexByte(s.text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(s.text)
}

func (s *scanner) scanLine() {
	end := s.lineEnd(s.at)
	if lex.IsComment(lex.Trim(s.text[s.at:end])) || s.depth == 0 && !s.opensData(end) {
		s.emitLine(s.at, end)
		s.at = end + 1
		return
	}
	outside, remark := s.at, -1 // where the text between groups begins, and a comment
	for i := s.at; i < end && remark < 0 && !s.stopped; i++ {
		switch rest := s.text[i:end]; rest[0] {
		case '#', '/':
			if bytes.HasPrefix(rest, []byte("# ")) || bytes.HasPrefix(rest, []byte("//")) ||
				rest[0] == '#' && s.groups > 0 {
				remark = i
			}
		case ')', ']', '}':
			s.depth, s.blockEnded, s.siblings = max(s.depth-1, 0), s.blockEnded || s.siblings > 1, 0
		case '(', '[', '{':
			closer, innermost := s.closer(i)
			if !innermost {
				s.depth++
				continue
			}
			if inside := s.text[i+1 : closer]; len(lex.Trim(inside)) > 0 && (s.depth > 0 || isData(inside)) {
				s.emitOutside(outside, i)
				s.emitGroup(i, closer)
				outside, s.siblings = min(closer+1, len(s.text)), s.siblings+1
			}
			if closer > end {
				end = s.lineEnd(closer)
			}
			i = closer
		}
	}
	s.at = end + 1
	if remark < 0 {
		s.emitOutside(min(outside, end), end)
		return
	}
	s.emitOutside(outside, remark)
	s.emit(remark, end, 0)
}

// emitLine emits a line, and a comment beside its cells as a record of its own.
func (s *scanner) emitLine(from, to int) {
	tail := max(from, to-200)
	if line := s.text[tail:to]; bytes.ContainsAny(line, "#!/<") && bytes.ContainsFunc(line, unicode.IsLetter) {
		at := sideRemark().FindSubmatchIndex(line)
		if at != nil && !lex.IsSpreadsheetError(line[at[2]:]) && !hasWord(line[:at[2]], nil) &&
			at[0] > lex.Indent(line) {
			s.emit(from, tail+at[2], 0)
			s.stopped = s.stopped || !s.yield(record{line: s.line, text: append([]byte("//"), line[at[5]:]...)})
			return
		}
	}
	s.emit(from, to, 0)
}

// closer returns the place of the next bracket, and whether that closes the one at open.
func (s *scanner) closer(open int) (at int, innermost bool) {
	for at = open + 1; at < len(s.text); at++ {
		switch s.text[at] {
		case '(', '[', '{':
			return at, false
		case ')', ']', '}':
			return at, true
		}
	}
	return at, true
}

// opensData tells the brackets of a list or an array from those of a title.
func (s *scanner) opensData(end int) bool {
	for at := s.at; at < end; at++ {
		if c := s.text[at]; c != '(' && c != '[' && c != '{' {
			continue
		}
		if closer, innermost := s.closer(at); !innermost || closer < len(s.text) && isData(s.text[at+1:closer]) {
			return true
		}
	}
	return false
}

// isData reports whether the text in a pair of brackets is several values, with no prose.
func isData(inside []byte) bool {
	if _, _, ok := lex.PlainPair(inside); ok {
		return true
	}
	inside = inside[:min(len(inside), 200)]
	if bytes.ContainsAny(inside, `"'`) {
		return quoted().Match(inside)
	}
	var room [4][]byte
	fields := lex.Tokens(room[:0], inside)
	return len(fields) >= 2 && !slices.ContainsFunc(fields[:min(len(fields), 3)], func(field []byte) bool {
		if lex.IsNumber(field) {
			return false
		}
		_, known := symbolOf(field)
		return !known && columnOf(field) == otherColumn && (lex.Word().Match(field) || bytes.ContainsRune(field, '/'))
	})
}

// emitOutside emits the text between groups, unless it is only the syntax of a programming language.
func (s *scanner) emitOutside(from, to int) {
	isSyntax := func(r rune) bool { return lex.IsPunctuation(r) || r == '-' || r == '*' || r == '.' }
	start := to - len(bytes.TrimLeftFunc(s.text[from:to], isSyntax))
	text := bytes.TrimRightFunc(s.text[start:to], isSyntax)
	if len(text) > 0 && (s.groups == 0 || !callee().Match(text)) && !itemNumber().Match(lex.Trim(s.text[from:to])) {
		s.emit(start, start+len(text), 0)
	}
}

// emitGroup emits what a pair of brackets holds. The only pair in a file may hold all its rows: as
// strings, as lines, or between semicolons.
func (s *scanner) emitGroup(open, closer int) {
	from, inside := open+1, s.text[open+1:closer]
	s.groups++
	only := s.groups == 1 && !bytes.ContainsAny(s.text[closer:], openers)
	isRowEnd := func(r rune) bool { return r == '\n' || r == ';' }
	switch {
	case only && len(quoted().Find(inside)) > len(`"."`) && isPunctuation(quoted().ReplaceAll(inside, nil)):
		for _, span := range quoted().FindAllIndex(inside, -1) {
			s.emit(from+span[0]+1, from+span[1]-1, 0)
		}
	case only && len(lex.Tokens(nil, lex.Trim(inside)[:max(bytes.IndexFunc(lex.Trim(inside), isRowEnd), 0)])) >= 2:
		for row := range bytes.SplitSeq(bytes.ReplaceAll(inside, []byte(";"), []byte("\n")), []byte("\n")) {
			if len(lex.Trim(row)) > 0 {
				s.emit(from, from+len(row), s.text[open])
			}
			from += len(row) + 1
		}
	default:
		s.emit(from, closer, s.text[open])
	}
}

func isPunctuation(text []byte) bool { return len(bytes.TrimLeftFunc(text, lex.IsPunctuation)) == 0 }
