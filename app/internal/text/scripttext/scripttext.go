// Package scripttext puts what scripts say into the user's language: their errors, the names of the
// features, and the comments of the built-in ones. Its catalogue also has every other [message.Text], such as
// an illegal move or a mistake in the settings.
package scripttext

import (
	"embed"
	"errors"
	"fmt"
	"strings"

	"colony/ai/eval"
	"colony/app/internal/text/i18n"
	"colony/core/lua"
	"colony/core/message"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Error returns an error's text, with its cause translated if that has a key.
func Error(err error) string {
	if failure, ok := errors.AsType[*lua.Error](err); ok {
		return strings.Replace(err.Error(), failure.Message.String(), Message(failure.Message), 1)
	}
	if cause, ok := errors.AsType[*message.Text](err); ok {
		return strings.Replace(err.Error(), cause.Error(), cause.Translate(format), 1)
	}
	return err.Error()
}

// Message translates the message of a [lua.Error]. One of the script's own stays as it is.
func Message(m lua.Message) string { return m.Translate(format) }

// format is tr.T, but reads a key with no arguments as a format too.
func format(key string, args ...any) string { return fmt.Sprintf(tr.T(key), args...) }

// Feature returns the name to show for a feature. In English that is its name in Lua and TOML.
func Feature(f eval.Feature) string { return tr.T(f.String()) }

// About translates the description of a built-in script, or of a changed copy of one. Any other stays as it is.
func About(english string) string {
	if name, changed := strings.CutPrefix(english, "A changed copy of "); changed {
		return tr.T("A changed copy of %s", name)
	}
	if strings.HasSuffix(english, ".") { // no other key of the catalogue is a sentence
		return tr.T(english)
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
