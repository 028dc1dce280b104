// Package message keeps the key and the arguments of a text, so that it can be translated after it is made.
package message

import (
	"fmt"
	"slices"
)

// Text is a message or a part of one. As an error it is in English.
type Text struct {
	Key  string // the English, as a format of package fmt
	Args []any  // each *Text among them is translated too
}

// New returns a text. The key must be a literal, for the test of translations to find it.
func New(key string, args ...any) *Text { return &Text{key, args} }

func (t *Text) Error() string { return t.Translate(fmt.Sprintf) }

// Unwrap returns the arguments that are errors, so that a text can wrap its reason.
func (t *Text) Unwrap() (reasons []error) {
	for _, arg := range t.Args {
		if reason, ok := arg.(error); ok {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}

// Translate returns the text in the language of a function that formats a key, as [fmt.Sprintf] does in English.
func (t *Text) Translate(format func(key string, args ...any) string) string {
	args := slices.Clone(t.Args)
	for i, arg := range args {
		if part, ok := arg.(*Text); ok {
			args[i] = part.Translate(format)
		}
	}
	return format(t.Key, args...)
}
