package study

import (
	"math/rand/v2"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// newGame returns a game of one person, in the first seat, against the computer.
func newGame(t *testing.T, settings string, moves ...string) *play.Game {
	t.Helper()
	rules, err := split.Standard().With(settings)
	check(t, err)
	game, err := play.NewGame(play.Setup{Rules: rules, Computer: [...]bool{
		false, true, rules.Players > 2, rules.Players > 3,
	}, Opponent: config.Opponent{Level: 1}, Seed: 7})
	check(t, err)
	for _, text := range moves {
		move, err := split.ParseMove(text)
		check(t, err)
		check(t, game.Play(move))
	}
	return game
}

// twoTiles is a field of two rows of four, for the rules "tiles=1".
var twoTiles = []string{"0,0+1,0+0,1+1,1", "2,0+3,0+2,1+3,1"}

func onTwoTiles(t *testing.T, settings string, moves ...string) *play.Game {
	t.Helper()
	return newGame(t, "tiles=1 "+settings, append(twoTiles[:2:2], moves...)...)
}

func playAtRandom(t *testing.T, game *play.Game, random *rand.Rand, moves int) {
	t.Helper()
	for ; moves > 0 && !game.Position().Over(); moves-- {
		legal := game.Position().Moves()
		check(t, game.Play(legal[random.IntN(len(legal))]))
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func moveOf(t *testing.T, text string) split.Move {
	t.Helper()
	move, err := split.ParseMove(text)
	check(t, err)
	return move
}
