package play

import (
	"math/rand/v2"
	"testing"

	"colony/ai/player"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

func TestAMatchAlternatesAndSurvivesRestarts(t *testing.T) {
	folder, random := store.FolderAt(t.TempDir()), rand.New(rand.NewPCG(5, 5))
	var want Tally
	for i := range MatchGames {
		games := shelf.Open(folder, nil)
		match, err := LoadMatch(games)
		check(t, err)
		if match.Next() != i || match.Tally() != want {
			t.Fatalf("before game %d the next is %d and the score %+v, want %+v", i, match.Next(), match.Tally(), want)
		}
		game, err := match.Game(i)
		check(t, err)
		if game.PersonToMove(0) != (i%2 == 0) || game.Opponent.Level != player.Strongest {
			t.Errorf("game %d has the setup %+v", i, game.Setup)
		}
		playAtRandom(t, game.Game, random, 5)
		if i == 3 {
			game.Undo()
			game.Redo()
			want.Helped++
		}
		playAtRandom(t, game.Game, random, 100)
		if game.CanUndo() {
			t.Errorf("game %d is over, and can be taken back", i)
		}
		switch mine, theirs := game.Position().Held(i%2), game.Position().Held(1-i%2); {
		case mine > theirs:
			want.Won++
		case mine < theirs:
			want.Lost++
		default:
			want.Drawn++
		}
		game.Save()
		check(t, games.Flush())
	}
	games := shelf.Open(folder, nil)
	check(t, games.Latest(shelf.Games).Delete())
	match, err := LoadMatch(games)
	check(t, err)
	if match.Next() != MatchGames || match.Tally() != want {
		t.Errorf("after ten games, one of them deleted, the next is %d and the score %+v", match.Next(), match.Tally())
	}
	match.Restart()
	check(t, games.Flush())
	games = shelf.Open(folder, nil)
	match, _ = LoadMatch(games)
	if match.Tally() != (Tally{}) || len(games.List(shelf.Games)) != MatchGames-1 {
		t.Errorf("a new match has the score %+v, and %d games are left", match.Tally(), len(games.List(shelf.Games)))
	}
}

func TestTheFirstResultStandsWhenTwoCopiesFinishOneGame(t *testing.T) {
	folder, random := store.FolderAt(""), rand.New(rand.NewPCG(1, 1))
	var copies []*Stored
	for range 2 {
		match, err := LoadMatch(shelf.Open(folder, nil))
		check(t, err)
		game, err := match.Game(0)
		check(t, err)
		copies = append(copies, game)
	}
	for _, game := range copies {
		playAtRandom(t, game.Game, random, 100)
		game.Save()
		check(t, game.shelf.Flush())
	}
	if match, err := LoadMatch(shelf.Open(folder, nil)); err != nil || match.Games[0].Text() != copies[0].Text() {
		t.Errorf("the scoreboard has\n%s%v", match.Games[0].Text(), err)
	}
}

func TestAnotherDevicesMatchIsNotMergedWithThisOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	device := func(rounds int) *shelf.Shelf {
		games := shelf.Open(store.FolderAt(""), nil)
		for i := range rounds {
			match, err := LoadMatch(games)
			check(t, err)
			game, err := match.Game(i)
			check(t, err)
			playAtRandom(t, game.Game, random, 100)
			game.Save()
		}
		return games
	}
	here, there := device(1), device(3)
	backup, err := there.Backup()
	check(t, err)
	_, err = here.Import(backup)
	check(t, err)
	match, err := LoadMatch(here)
	if kept := len(here.List(shelf.Games)); err != nil || match.Next() != 1 || kept != 4 {
		t.Errorf("the match has %d results, and the shelf %d games, %v", match.Next(), kept, err)
	}
}
