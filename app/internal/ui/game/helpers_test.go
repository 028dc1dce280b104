package game

import (
	"context"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/core/hex"
	"colony/core/split"
)

// twoTiles is a saved game on two rows of four hexes, to which a test adds moves.
const twoTiles = "colony game 1\nrules tiles=1 stack=4\nlevel 1\n%s\nmoves\n0,0+1,0+0,1+1,1\n2,0+3,0+2,1+3,1\n"

func open(t *testing.T, w *uitest.Window, settings string, moves ...string) *screen {
	t.Helper()
	if w.Top() == nil {
		w.Push(Chooser(w.Shell))
	}
	text := strings.Replace(twoTiles, "%s", settings, 1) + strings.Join(moves, "\n") + "\nend\n"
	Open(w.Shell, shell.File{Name: "test.colony", Data: []byte(text)})
	return playing(t, w)
}

func playing(t *testing.T, w *uitest.Window) *screen {
	t.Helper()
	g, ok := w.Top().(*screen)
	if !ok {
		t.Fatalf("no game is on; the window says %q", w.Texts())
	}
	return g
}

func tapHex(w *uitest.Window, h hex.Hex) {
	b := uitest.All[*board.Board](w)[0]
	test.TapAt(b, b.Centre(h))
}

func awaitTurn(w *uitest.Window, g *screen) {
	w.Until("a person is to move", func() bool { return g.Draft != nil || g.game.Position().Over() })
}

func expect(t *testing.T, w *uitest.Window, text string) {
	t.Helper()
	if !w.Says(text) {
		t.Fatalf("the window says %q, want %q", w.Texts(), text)
	}
}

// heldEngine thinks until it is let go, and then plays the first legal move even if it was cancelled.
type heldEngine struct {
	release chan struct{}
}

func (m heldEngine) Choose(_ context.Context, p split.Position, _ play.Setup) (split.Move, error) {
	<-m.release
	return p.Moves()[0], nil
}

func (heldEngine) Ponder(context.Context, split.Position, play.Setup) {}

func (heldEngine) Best(context.Context, split.Position, time.Duration) (player.Report, error) {
	return player.Report{}, nil
}
