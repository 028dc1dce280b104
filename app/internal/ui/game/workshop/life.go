package workshop

import (
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
)

// Life is what the workshop needs of Life, for the scripts that are its rules.
type Life interface {
	// HasRule reports whether a name stands for a rule.
	HasRule(name string) bool
	// RuleName returns the name by which Life knows the rule of a script.
	RuleName(script string) string
	// Load makes a rule, which takes a moment. On the UI thread, open then returns a screen that runs it.
	Load(name string) (open func() shell.Screen, err error)
}

// library is the user's scripts, and the rules of Life whose names they must not take.
type library struct {
	*config.Config
	life Life
}
