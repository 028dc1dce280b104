package tomlfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"colony/core/message"
	"colony/core/spell"
)

var errWindowsPath = message.New(
	"in double quotes a backslash starts an escape: put a Windows path in single quotes, as in %s",
	`'C:\scripts\mine.lua'`)

var (
	stringOrComment = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^']*'|#.*`)
	// quotedPath is a string that starts with a drive, or that ends in a backslash and so never closes.
	quotedPath = regexp.MustCompile(`"[A-Za-z]:\\[^\\]|=\s*"[^"]*[^\\"]\\"\s*$`)
	pathValue  = regexp.MustCompile(`(?i)^[a-z]:[^ ]|\.(lua|toml)$`)
)

// explain words a syntax error, with what to type where the cause is a usual one.
func explain(failure toml.ParseError, text string) error {
	var line string
	if lines := strings.Split(text, "\n"); failure.Position.Line >= 1 && failure.Position.Line <= len(lines) {
		line = lines[failure.Position.Line-1]
	}
	for _, c := range stringOrComment.ReplaceAllString(line, "") {
		if hint := spell.Character(c); hint != nil {
			return hint
		}
	}
	badEscape := strings.Contains(failure.Message, "invalid escape") ||
		strings.Contains(failure.Message, `digits after '\`)
	if badEscape || quotedPath.MatchString(line) {
		return errWindowsPath
	}
	return errors.New(failure.Message)
}

// hasEscapedPath reports whether a value is or lists a path such as "C:\temp\new.lua". That is valid
// TOML, but holds a tab and a line end and so names no file.
func hasEscapedPath(value any) bool {
	switch value := value.(type) {
	case string:
		return pathValue.MatchString(value) && strings.ContainsFunc(value, unicode.IsControl)
	case []any:
		return slices.ContainsFunc(value, hasEscapedPath)
	}
	return false
}
