package labscreen

import (
	"math/rand/v2"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/shell"
	"colony/core/life"
)

// TryRule returns the laboratory, running a rule on a random patch. That is stored only once the user edits it.
func TryRule(host *shell.Shell, rule *life.Rule) shell.Screen {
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
		e.SetFollowing(true)
		e.Run()
	})
	return s
}
