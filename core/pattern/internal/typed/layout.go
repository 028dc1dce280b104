package typed

import (
	"bytes"
	"iter"
	"unicode/utf8"

	"colony/core/pattern/internal/lex"
)

// layout is what stands between the cells of a row: a delimiter, any blanks, or nothing.
type layout byte

const (
	packed layout = 0
	spaced layout = ' '
)

// layouts are in order of preference, for a grid that reads equally well in several.
var layouts = []layout{',', ';', '|', '\t', spaced, packed}

// fields yields the cells of a row as they are written.
func (l layout) fields(row []byte) iter.Seq[[]byte] {
	switch l {
	case spaced:
		return bytes.FieldsFuncSeq(row, lex.IsBlank)
	case packed:
		return func(yield func([]byte) bool) {
			for rest := bytes.TrimRightFunc(row, lex.IsBlank); len(rest) > 0; {
				r, size := utf8.DecodeRune(rest)
				if !isModifier(r) && r != '\ufeff' && r != '\u200b' && !yield(rest[:size]) {
					return
				}
				rest = rest[size:]
			}
		}
	}
	return bytes.SplitSeq(row, []byte{byte(l)})
}

// divides reports whether a row has the layout's separator, other than as indentation.
func (l layout) divides(row []byte) bool {
	switch l {
	case packed:
		return true
	case spaced:
		return bytes.ContainsFunc(lex.Trim(row), lex.IsBlank)
	case '\t':
		row = lex.Trim(row)
	}
	return bytes.IndexByte(row, byte(l)) >= 0
}

func (l layout) isDelimiter() bool { return l != packed && l != spaced }
