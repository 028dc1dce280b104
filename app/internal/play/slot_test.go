package play

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"colony/ai/player"
	"colony/app/internal/config"
)

func TestADamagedSaveIsKeptAside(t *testing.T) {
	folder := config.FolderAt(t.TempDir())
	for n := 1; n <= 2; n++ {
		damaged, aside := fmt.Sprint("colony game 1\nlevel x", n), fmt.Sprintf("games/current-damaged-%d.colony", n)
		check(t, folder.Write("games/current.colony", []byte(damaged)))
		if _, err := Current(folder).Load(); err == nil || !strings.Contains(err.Error(), "current.colony:2: level") || !strings.Contains(err.Error(), folder.Path(aside)) {
			t.Errorf("the user is told %v", err)
		}
		if kept, _ := folder.Read(aside); string(kept) != damaged {
			t.Errorf("kept %q", kept)
		}
		if game, err := Current(folder).Load(); game != nil || err != nil {
			t.Errorf("the next start found %v, %v", game, err)
		}
	}
}

func TestANewGameDoesNotDestroyTheOld(t *testing.T) {
	folder, old := config.FolderAt(""), onTwoTiles(t, "")
	for _, game := range []*Game{old, newGame(t, ""), newGame(t, "tiles=2")} {
		check(t, Begin(folder, game))
	}
	if previous, err := Previous(folder).Load(); err != nil || previous.Text() != old.Text() {
		t.Errorf("the previous game is %v, %v", previous, err)
	}
}

func TestAMatchAlternatesAndSurvivesRestarts(t *testing.T) {
	folder, random := config.FolderAt(t.TempDir()), rand.New(rand.NewPCG(5, 5))
	var want Tally
	for i := range MatchGames {
		match, err := LoadMatch(folder)
		if check(t, err); match.Next() != i || match.Tally() != want {
			t.Fatalf("before game %d the next is %d and the score %+v, want %+v", i, match.Next(), match.Tally(), want)
		}
		game, err := match.Game(i)
		if check(t, err); game.PersonToMove(0) != (i%2 == 0) || game.Opponent.Level != player.Strongest {
			t.Errorf("game %d has the setup %+v", i, game.Setup)
		}
		playAtRandom(t, game, random, 100)
		if i == 3 {
			game.Undo()
			game.Redo()
			want.Helped++
		}
		switch mine, theirs := game.Position().Held(i%2), game.Position().Held(1-i%2); {
		case mine > theirs:
			want.Won++
		case mine < theirs:
			want.Lost++
		default:
			want.Drawn++
		}
		check(t, match.Slot(i).Save(game))
	}
	match, err := LoadMatch(folder)
	if check(t, err); match.Next() != MatchGames {
		t.Errorf("after ten games the next is %d", match.Next())
	}
	check(t, match.Restart())
	if match, _ = LoadMatch(folder); match.Tally() != (Tally{}) {
		t.Errorf("a new match has the score %+v", match.Tally())
	}
}
