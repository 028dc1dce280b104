package play

import (
	"testing"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

func TestAGameIsStoredOnceAPersonHasMoved(t *testing.T) {
	games := shelf.Open(store.FolderAt(""), nil)
	setup := newGame(t, "tiles=1").Again() // the computer begins
	setup.Dealt = true
	game, err := NewGame(setup)
	check(t, err)
	stored := Store(games, game)
	for moves, want := range []int{0, 0, 1} {
		stored.Save()
		if len(games.List(shelf.Games)) != want {
			t.Errorf("after %d moves %d games are stored", moves, len(games.List(shelf.Games)))
		}
		check(t, game.Play(game.Position().Moves()[0]))
	}
}
