package lua

import (
	"regexp"
	"strings"

	"colony/core/lua/internal/sandbox"
)

// MaxSource is the size in bytes of the largest script.
const MaxSource = sandbox.MaxSource

// Source is the text of a script, and the name under which its errors are reported.
type Source struct {
	Name string
	Text string
}

// Kind is what a script is for.
type Kind int

// The kinds of script.
const (
	Player   Kind = iota // changes how the computer plays
	Variant              // changes the rules of the splitting game
	LifeRule             // is a rule of Life
)

func (k Kind) String() string { return [...]string{"player", "variant", "Life rule"}[k] }

var (
	lifeHook    = regexp.MustCompile(`(?m)^[^-\n]*(\bfunction\s+next_state\b|\bnext_state\s*=)`)
	variantHook = regexp.MustCompile(`(?m)^\s*(function\s+(allow_\w+|score)\s*\(|(allow_\w+|score)\s*=\s*function)`)
)

// Kind tells from the hooks in the text what the script is for, without running it.
func (s Source) Kind() Kind {
	switch {
	case lifeHook.MatchString(s.Text):
		return LifeRule
	case variantHook.MatchString(s.Text):
		return Variant
	}
	return Player
}

// About returns the script's first line, if that is a comment.
func (s Source) About() string {
	first, _, _ := strings.Cut(strings.TrimSpace(s.Text), "\n")
	if !strings.HasPrefix(first, "--") {
		return ""
	}
	return strings.TrimSpace(sandbox.Printable(strings.TrimLeft(first, "-[")))
}
