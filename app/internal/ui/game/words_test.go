package game

import (
	"fmt"
	"slices"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
)

func TestAPhoneNamesEverySeatAndCountsYourOwnTiles(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(Chooser(w.Shell))
	for players, seats := range map[int]string{3: "person person computer", 4: "person person computer person"} {
		Open(w.Shell, shell.File{Data: fmt.Appendf(nil, "colony game 1\nrules players=%d\nseats %s\nmoves\nend\n",
			players, seats)})
		w.CheckFit()
		for _, name := range []string{"Player 1", "Player 2", "Computer", "Player 4"}[:players] {
			if !slices.Contains(w.Texts(), name) {
				t.Errorf("no %q in %q", name, w.Texts())
			}
		}
		w.Tap("Lay")
		expect(t, w, "You have 8 tiles to lay")
	}
}

func TestTheVerdictNamesTheWinnerAmongSeveralPeople(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, twoPeople, "@1,0", "@0,0")
	w.Until("the result is proven", func() bool { return g.table.Settled != nil })
	w.Tap("Finish the game")
	expect(t, w, "With best play Player 1 wins.")
}

func TestThreeLossesBringTheOfferOfAnEasierLevel(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	if level := w.Config.Settings().Play.Level; level != 8 || play.Lesson().Opponent.Level != 1 {
		t.Fatalf("the default is level %d, and the lesson's %d", level, play.Lesson().Opponent.Level)
	}
	for seed := range 3 {
		g := open(t, w, fmt.Sprint("level 8\nseed ", seed), "@0,0", "@1,0", "0,0>0,1:1", "1,0>1,1:1")
		awaitTurn(w, g)
		if w.Says("Try level 6?") != (seed == 2) {
			t.Fatalf("after loss %d the window says %q", seed+1, w.Texts())
		}
	}
	w.CheckFit()
	w.Tap("Easier")
	saved, err := config.Load(config.Sources{Folder: w.Config.Folder()})
	if level := playing(t, w).game.Opponent.Level; err != nil || level != 6 || saved.Settings().Play.Level != 6 {
		t.Errorf("playing level %d, and stored %+v, %v", level, saved.Settings().Play, err)
	}
}

func TestStartingAGameStoresOnlyWhatWasChosen(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(Chooser(w.Shell))
	w.Tap("Deal a field")
	w.ChangeSettings(func(s *config.Settings) { s.Play.Level = 2 }) // as another running copy would
	w.Tap("Start")
	if stored := w.Config.Settings().Play; stored.Level != 2 || !stored.Dealt {
		t.Errorf("stored %+v", stored)
	}
}
