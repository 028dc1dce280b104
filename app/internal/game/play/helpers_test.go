package play

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/split"
)

// newGame returns a game of one person, in the first seat, against the computer.
func newGame(t *testing.T, settings string, moves ...string) *Game {
	t.Helper()
	rules, err := split.Standard().With(settings)
	check(t, err)
	game, err := NewGame(Setup{
		Rules: rules, Computer: [...]bool{false, true, rules.Players > 2, rules.Players > 3},
		Opponent: config.Opponent{Level: 1}, Seed: 7,
	})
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

func onTwoTiles(t *testing.T, settings string, moves ...string) *Game {
	t.Helper()
	return newGame(t, "tiles=1 "+settings, append(twoTiles[:2:2], moves...)...)
}

func playAtRandom(t *testing.T, game *Game, random *rand.Rand, moves int) {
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

func realEngine(t *testing.T, folder *store.Folder) Engine {
	t.Helper()
	settings, err := config.Load(config.Sources{Folder: folder})
	check(t, err)
	return NewComputer(settings)
}

// firstMover plays the first legal move at once.
type firstMover struct{}

func (firstMover) Choose(_ context.Context, p split.Position, _ Setup) (split.Move, error) {
	return p.Moves()[0], nil
}

func (firstMover) Best(_ context.Context, p split.Position, _ time.Duration) (player.Report, error) {
	return player.Report{Move: p.Moves()[0]}, nil
}

func (firstMover) Ponder(context.Context, split.Position, Setup) {}

// bench is a table whose owner is the test.
type bench struct {
	*Table
	t      *testing.T
	posted chan func()
	shelf  *shelf.Shelf
}

func newBench(t *testing.T, game *Game, engine Engine) *bench {
	t.Helper()
	b := &bench{t: t, posted: make(chan func(), 100), shelf: shelf.Open(store.FolderAt(""), nil)}
	stored := Store(b.shelf, game)
	b.Table = NewTable(game, TableOptions{
		Engine: engine, Save: stored.Save, Fork: stored.Fork,
		Post: func(f func()) { b.posted <- f }, Changed: func(bool) {},
		Advise: func(ctx context.Context, p split.Position) (Advice, error) {
			best, err := engine.Best(ctx, p, time.Second)
			return Advice{best, "It is the best."}, err
		},
	})
	b.SetPaused(false)
	t.Cleanup(func() { b.SetPaused(true) })
	return b
}

func (b *bench) next() func() {
	b.t.Helper()
	select {
	case f := <-b.posted:
		return f
	case <-time.After(time.Minute):
		b.t.Fatalf("the game hangs at %s", b.Game.Position())
		return nil
	}
}

func (b *bench) wait() {
	b.t.Helper()
	for b.Thinking() {
		b.next()()
	}
}

func (b *bench) playFirst() {
	b.t.Helper()
	check(b.t, b.Play(b.Game.Position().Moves()[0]))
}

func moveOf(t *testing.T, text string) split.Move {
	t.Helper()
	move, err := split.ParseMove(text)
	check(t, err)
	return move
}
