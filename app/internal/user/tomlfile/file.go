// Package tomlfile reads and edits TOML that people write by hand.
//
// BurntSushi/toml reads the values, and pelletier/go-toml says where they stand. This package adds decoding one
// file over another, the nearest name for a mistyped key, and changing one value while the rest of the text stays
// as it is.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"colony/core/message"
)

// Key is the path of a value, such as {"window", "theme"}.
type Key = toml.Key

// Entry is one value, or a table's header.
type Entry struct {
	Key   Key
	Value any // as the TOML library gives it
	Line  int
}

// IsTable reports whether the entry opens a table and so has no value of its own.
func (e Entry) IsTable() bool {
	_, ok := e.Value.(map[string]any)
	return ok
}

// Error is a mistake in a file.
type Error struct {
	File string
	Line int // 0 if it has none
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Parse returns the entries of a file in their order. The name is for errors.
func Parse(name, text string) ([]Entry, error) {
	text = normalise(text)
	// The outline comes first, because the parser's memory grows with the square of the depth.
	places, tooDeep := outline(text)
	if tooDeep > 0 {
		return nil, &Error{name, tooDeep, message.New("this is nested more than %d deep", maxDepth)}
	}
	var tree map[string]any
	text = strings.ReplaceAll(text, "\r\n", "\n") // or the parser blames the line before an unclosed string
	meta, err := toml.Decode(text, &tree)
	if parseErr, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, &Error{name, max(1, parseErr.Position.Line), explain(parseErr, text)}
	} else if err != nil {
		return nil, &Error{name, 0, err}
	}

	lines := map[string]int{}
	for _, p := range places {
		lines[p.key.String()] = p.line
	}
	var entries []Entry
	for _, key := range meta.Keys() {
		if value := find(tree, key); hasEscapedPath(value) {
			return nil, &Error{name, lines[key.String()], errWindowsPath}
		} else if value != nil {
			entries = append(entries, Entry{key, value, lines[key.String()]})
		}
	}
	return entries, nil
}

// find returns nil for a key inside an array, which is part of that array's value.
func find(value any, key Key) any {
	for _, name := range key {
		table, _ := value.(map[string]any)
		value = table[name]
	}
	return value
}

// normalise mends what editors do and TOML forbids: lines that end in CR alone, and comments in an old
// encoding. Every byte keeps its offset.
func normalise(text string) string {
	mended := []byte(text)
	for i := 0; i < len(mended); {
		r, size := utf8.DecodeRune(mended[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			mended[i] = '?'
		case r == '\r' && !bytes.HasPrefix(mended[i:], []byte("\r\n")):
			mended[i] = '\n'
		case r == '\u00a0' && (i == 0 || bytes.ContainsAny(mended[i-1:i], " \t\n=")):
			copy(mended[i:], "  ") // indentation pasted from a web page
		}
		i += size
	}
	return string(mended)
}
