package game

import (
	"testing"

	"colony/app/internal/config"
	"colony/app/internal/ui/uitest"
)

func TestReviewShowsTheBetterMoveAndLetsYouTryAgain(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, "", "@1,0", "@0,0", "1,0>3,0:1")
	for awaitTurn(w, g); !g.game.Position().Over(); awaitTurn(w, g) {
		w.Press("Return")
	}
	w.Tap("Review")
	r := w.Top().(*review)
	w.Until("the review is done", r.done)
	w.CheckFit()
	for range r.mistakes() {
		if r.shown != 4 {
			w.Tap("Next mistake")
		}
	}
	expect(t, w, "Better was A2–B1")
	w.Tap("Try again from here")
	if again := playing(t, w).game; again.Len() != 4 || !again.Helped {
		t.Errorf("the new try is\n%s", again.Text())
	}
}

func TestTheMatchIsThereAfterARestart(t *testing.T) {
	folder := config.FolderAt(t.TempDir())
	w := uitest.NewIn(t, uitest.Phone, folder)
	w.Push(Scoreboard(w.Shell))
	w.Tap("Play game 1")
	g, engine := playing(t, w), heldEngine{make(chan struct{})}
	g.table.Engine = engine
	close(engine.release)
	w.Tap("Lay")
	w.Tap("Undo")
	for awaitTurn(w, g); !g.game.Position().Over(); awaitTurn(w, g) {
		w.Press("Return")
	}
	w.Press("U")
	if !g.game.Position().Over() || !w.Button("Undo").Disabled() {
		t.Error("a finished game of the match can be taken back")
	}

	w.Close()
	w = uitest.NewIn(t, uitest.Phone, folder)
	w.Push(Scoreboard(w.Shell))
	w.CheckFit()
	expect(t, w, "with undo or hints")
	w.Tap("Play game 2")
	expect(t, w, "Computer is thinking")
}
