// Package scripttext puts what scripts say into the user's language: their errors, the names of the
// features, and the comments of the built-in ones.
package scripttext

import (
	"embed"
	"errors"
	"slices"
	"strings"

	"colony/ai/eval"
	"colony/app/internal/text/i18n"
	"colony/app/internal/user/tomlfile"
	"colony/core/lua"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Error returns an error's text, with the cause translated if it is a mistake in a script or in TOML.
func Error(err error) string {
	var cause string
	if failure, ok := errors.AsType[*lua.Error](err); ok {
		cause = failure.Message
	} else if mistake, ok := errors.AsType[*tomlfile.Error](err); ok {
		cause = mistake.Err.Error()
	}
	return strings.Replace(err.Error(), cause, Message(cause), 1)
}

// Message translates the message of a [lua.Error]. One of the script's own stays as it is.
func Message(english string) string { return translate(english, messageTemplates()) }

// Feature returns the name to show for a feature. In English that is its name in Lua and TOML.
func Feature(f eval.Feature) string { return tr.T(features[f]) }

// About translates the description of a built-in script, or of a changed copy of one. Any other stays as it is.
func About(english string) string {
	if slices.Contains(comments, english) {
		return tr.T(english)
	}
	if name, changed := strings.CutPrefix(english, "A changed copy of "); changed {
		return tr.T("A changed copy of %s", name)
	}
	return english
}

// Comments translates the comment lines of a built-in script, and keeps every line's number.
func Comments(script string) string {
	lines := strings.Split(script, "\n")
	for i, line := range lines {
		if indent, comment, ok := strings.Cut(line, "-- "); ok && strings.TrimSpace(indent) == "" {
			lines[i] = indent + "-- " + About(comment)
		}
	}
	return strings.Join(lines, "\n")
}
