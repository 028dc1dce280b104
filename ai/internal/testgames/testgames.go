// Package testgames makes positions for the tests of the computer player.
package testgames

import (
	"math/rand/v2"
	"testing"

	"colony/core/split"
)

// Rules returns the standard rules changed by settings such as "tiles=4".
func Rules(tb testing.TB, settings string) split.Rules {
	tb.Helper()
	rules, err := split.Standard().With(settings)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

// Parse returns the position of a text, under the standard rules.
func Parse(tb testing.TB, text string) split.Position {
	tb.Helper()
	p, err := split.ParsePosition(split.Standard(), text)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// Positions returns every position with a placement or a split to play, from so many random games.
// They are the same each time.
func Positions(tb testing.TB, settings string, games int) []split.Position {
	tb.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	var positions []split.Position
	for range games {
		p, err := split.Start(Rules(tb, settings))
		for err == nil && !p.Over() {
			if p.Phase() != split.Building {
				positions = append(positions, p)
			}
			moves := p.Moves()
			p, err = p.Play(moves[rng.IntN(len(moves))])
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return positions
}
