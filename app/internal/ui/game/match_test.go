package game

import (
	"testing"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/store"
)

func TestTheMatchIsThereAfterARestart(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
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
