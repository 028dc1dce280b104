package game

import (
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/studyscreen"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/core/hex"
)

func shownScene(w *uitest.Window) board.Scene { return uitest.All[*board.Board](w)[0].Scene() }

func splitByTaps(w *uitest.Window, from, to hex.Hex) {
	tapHex(w, from)
	tapHex(w, to)
	w.Tap("Go")
}

const wonPosition = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 0,1 1,1 2,1 3,1 4,1 stacks 0,0:2:4 2,0:1:6"

// afterSlip opens the review of a game whose fifth move missed A2–B1.
func afterSlip(t *testing.T) (*uitest.Window, *studyscreen.Screen) {
	t.Helper()
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, "", "@1,0", "@0,0", "1,0>3,0:1")
	for awaitTurn(w, g); !g.game.Position().Over(); awaitTurn(w, g) {
		w.Press("Return")
	}
	w.Tap("Review")
	a := w.Top().(*studyscreen.Screen)
	w.Until("the review has gone to the worst move", func() bool { return !a.Position().Over() })
	return w, a
}

func TestReviewShowsTheBetterMoveAndTryAgainKeepsIt(t *testing.T) {
	w, a := afterSlip(t)
	for range a.Game.Len() {
		if a.Shown != 4 {
			w.Press("M")
		}
	}
	w.Until("the arrows are drawn", func() bool { return len(shownScene(w).Candidates) == 3 })
	w.CheckFit()
	expect(t, w, "Better was A2–B1")
	expect(t, w, "win 100%")
	if scene := shownScene(w); len(scene.Candidates) != 3 || scene.Names[hex.Hex{R: 1}] != "B1" {
		t.Errorf("the board shows %v and the names %v", scene.Candidates, scene.Names)
	}
	w.Press("Return")
	again := playing(t, w)
	if again.game.Len() != 4 || !again.game.Helped || !again.game.Analysis || !again.followsAdvice() ||
		again.Draft.Move().To != (hex.Hex{R: 1}) {
		t.Errorf("the new try is\n%s", again.game.Text())
	}
}

func TestVariationsAreKeptAndAGameGoesOnFromThem(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	a := pasted(t, w, wonPosition)
	splitByTaps(w, hex.Hex{Q: 2}, hex.Hex{Q: 4})
	w.Home()
	latest, err := play.Latest(w.Shelf)
	if err != nil || latest.Text() != a.Game.Text() {
		t.Fatalf("the shelf has %v, %v", latest, err)
	}
	Resume(w.Shell, latest)
	w.Tap("Moves")
	w.CheckFit()
	w.Tap("1. A3–A5 ×3")
	w.Tap("Play on")
	w.Tap("Start")
	if game := playing(t, w).game; game.Len() != 1 || !game.IsYou(1) {
		t.Errorf("the game is\n%s", game.Text())
	}
}

func TestAnalysisOfAnUnfinishedGameIsHelp(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, "", "@1,0", "@0,0")
	w.Press("V")
	if _, shown := w.Top().(*studyscreen.Screen); !shown || !g.game.Helped {
		t.Error("it is not shown, or not marked as help")
	}
	w.Back()
	if w.Top() != g {
		t.Errorf("Back has led to %T", w.Top())
	}
}

func pasted(t *testing.T, w *uitest.Window, position string) *studyscreen.Screen {
	t.Helper()
	w.Push(Chooser(w.Shell))
	Open(w.Shell, shell.File{Name: "Clipboard", Data: []byte(position)})
	return w.Top().(*studyscreen.Screen)
}
