// Package lex has what all readers of pattern files agree on: blanks, comments, tokens and numbers.
package lex

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Regexp puts off compiling, which would slow the start of every command.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// IsBlank recognises blanks, including those that come from web pages.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// Trim removes the blanks around a line.
func Trim(line []byte) []byte {
	if n := len(line); n > 0 && isGraphic(line[0]) && isGraphic(line[n-1]) {
		return line
	}
	return bytes.TrimFunc(line, IsBlank)
}

func isGraphic(c byte) bool { return c > ' ' && c < utf8.RuneSelf }

// Indent counts the blanks at the start of a line.
func Indent(line []byte) int {
	return utf8.RuneCount(line[:len(line)-len(bytes.TrimLeftFunc(line, IsBlank))])
}

// ConsistsOf reports whether text has none but the allowed characters.
func ConsistsOf(text []byte, allowed string) bool { return len(bytes.TrimLeft(text, allowed)) == 0 }

var spreadsheetError = Regexp(`^#(N/[AD]\b|Н/Д|NV\b|[¡¿]?\p{Lu}[\p{Lu}/0]+[!?]($|[,;\t]| -?\d)|#+[,;\t]\s*-?\d)`)

// IsSpreadsheetError reports whether text begins with something like #DIV/0!, which stands for a lost value.
func IsSpreadsheetError(text []byte) bool {
	return len(text) > 0 && text[0] == '#' && spreadsheetError().Match(text)
}

// IsComment reports whether a line, without its indentation, begins as comments do.
func IsComment(line []byte) bool {
	return len(line) > 0 && (line[0] == '!' || line[0] == '%' || line[0] == '#' && !IsSpreadsheetError(line)) ||
		bytes.HasPrefix(line, []byte("//"))
}

// Word matches two letters or more.
var Word = Regexp(`\pL{2,}`)

// Excerpt quotes the start of some text for an error message.
func Excerpt(text []byte) string {
	line, _, _ := bytes.Cut(text[:min(len(text), 100)], []byte("\n"))
	return fmt.Sprintf("%.24q", line)
}

// Printable makes a line of someone's text safe to show and to write into a file. Bytes that are
// not UTF-8 are taken as Latin-1.
func Printable(line string) string {
	var out strings.Builder
	for len(line) > 0 {
		r, size := utf8.DecodeRuneInString(line)
		if r == utf8.RuneError && size == 1 {
			r = rune(line[0])
		}
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			r = ' '
		}
		out.WriteRune(r)
		line = line[size:]
	}
	return strings.TrimSpace(out.String())
}
