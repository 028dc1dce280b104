package labscreen

import (
	"math/rand/v2"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/rules"
	"colony/app/internal/ui/shell"
	"colony/core/life"
)

// ScriptRules lets an editor of scripts ask about rules, and run them.
type ScriptRules struct{ Shell *shell.Shell }

// HasRule reports whether a name stands for a rule.
func (r ScriptRules) HasRule(name string) bool {
	_, err := rules.Named(r.Shell.Config, name, nil)
	return err == nil
}

// RuleName returns the name by which the rule of a script is known.
func (r ScriptRules) RuleName(script string) string {
	return rules.NameOfScript(r.Shell.Config, script)
}

// Load makes a rule, and returns what opens the laboratory with it.
func (r ScriptRules) Load(name string) (func() shell.Screen, error) {
	rule, err := rules.Named(r.Shell.Config, name, nil)
	return func() shell.Screen { return tryRule(r.Shell, rule) }, err
}

// tryRule returns the laboratory, running a rule on a random patch. That is stored only once the user edits it.
func tryRule(host *shell.Shell, rule *life.Rule) shell.Screen {
	const side, density = 32, 0.35
	patch := life.New(rule)
	for y := range int64(side) {
		for x := range int64(side) {
			if rand.Float64() < density {
				// A script's rule has no edges, and the state is one of its own.
				_ = patch.Set(life.Point{X: x, Y: y}, uint8(1+rand.IntN(rule.States()-1)))
			}
		}
	}
	s := newScreen(host, rule)
	s.lab.Do(func(e *lab.Editor) {
		e.Begin(lab.Document{About: lab.About{YUp: true}, Universe: patch})
		e.View.SetFollowing(true)
		e.Clock.Run()
	})
	return s
}
