package pattern

import (
	"bufio"
	"bytes"
	"errors"

	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

// pieceBytes is small enough for a piece of a file to stay in the cache while it is parsed.
const pieceBytes = 256 << 10

// scanner gives out the lines of a text, and knows which one an error is about.
type scanner struct {
	text []byte
	at   int // the place in text that an error is about, or −1
	next int // where the next line begins

	newlines, counted int // how many the file has before a place in text

	rest    *bufio.Reader // of a file that comes in pieces, or nil
	readErr error
}

// reset begins again with another text.
func (s *scanner) reset(text []byte) { s.text, s.at, s.next, s.counted = text, 0, 0, 0 }

// lines yields the lines that are left, without the blanks around them.
func (s *scanner) lines(yield func([]byte) bool) {
	for s.scan() {
		line, _, _ := bytes.Cut(s.text[s.next:], []byte("\n"))
		s.at, s.next = s.next, min(s.next+len(line)+1, len(s.text))
		if !yield(lex.Trim(line)) {
			return
		}
	}
}

// scan reports whether text is left. Once a piece of a file has all been parsed, it reads the next whole lines.
func (s *scanner) scan() bool {
	if s.next < len(s.text) || s.rest == nil {
		return s.next < len(s.text)
	}
	s.newlines += bytes.Count(s.text[s.counted:], []byte("\n"))
	piece, err := s.rest.Peek(pieceBytes)
	if end := bytes.LastIndexByte(piece, '\n') + 1; err == nil && end > 0 {
		piece = piece[:end]
		_, s.readErr = s.rest.Discard(end)
	} else { // the last piece, or a line that is longer than a piece
		piece, s.readErr = readAll(s.rest, len(piece), maxFileBytes, errFileTooLarge)
		piece, s.rest = bytes.TrimRight(piece, endOfFileMarks), nil
	}
	s.reset(unixLines(piece))
	return len(s.text) > 0
}

// resumeAt has the end of the present line read again, as a line of its own.
func (s *scanner) resumeAt(end string, line []byte) {
	if end != "" {
		s.next = s.at + bytes.Index(s.text[s.at:], line) + len(line) - len(end)
	}
}

// line returns the number of the line at s.at.
func (s *scanner) line() int {
	at := max(s.at, 0)
	if at < s.counted {
		s.newlines -= bytes.Count(s.text[at:s.counted], []byte("\n"))
	} else {
		s.newlines += bytes.Count(s.text[s.counted:at], []byte("\n"))
	}
	s.counted = at
	return s.newlines + 1
}

// locate gives the error of a reader its line. A failure to read the file comes before it.
func (s *scanner) locate(err error) error {
	_, placed := errors.AsType[*SyntaxError](err)
	switch _, asks := errors.AsType[*AmbiguousError](err); {
	case s.readErr != nil:
		return s.readErr
	case err == nil || s.at < 0 || placed || asks:
		return err
	}
	return fault.At(s.line(), err)
}
