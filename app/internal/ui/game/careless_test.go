package game

import (
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/shelf"
	"colony/core/hex"
)

const twoPeople = "seats person person"

// doubleTap taps twice where a button is, after a rest. It needs the clock of a synctest bubble.
func doubleTap(t *testing.T, w *uitest.Window, name string) {
	t.Helper()
	w.CheckFit()
	button := w.Button(name)
	if button == nil {
		t.Fatalf("no button %q; the window says %q", name, w.Texts())
	}
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(button).AddXY(button.Size().Width*0.9,
		button.Size().Height/2)
	w.Pace = time.Second
	defer func() { w.Pace = 0 }()
	time.Sleep(w.Pace)
	for range 2 {
		test.TapCanvas(w.Window.Canvas(), at)
		w.CheckFit()
		time.Sleep(w.Pace / 5)
	}
}

func TestTheSecondTapOfADoubleTapDoesNothing(t *testing.T) { synctest.Test(t, doubleTaps) }

func doubleTaps(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, twoPeople)
	g.table.Undo()
	g.table.Undo()
	doubleTap(t, w, "Lay")
	if g.game.Len() != 1 {
		t.Errorf("a double tap on Lay made %d moves", g.game.Len())
	}
	w.Tap("Lay")
	doubleTap(t, w, "Undo")
	if g.game.Len() != 1 {
		t.Errorf("a double tap on Undo left %d moves of 2", g.game.Len())
	}
	w.Tap("Undo")
	doubleTap(t, w, "Redo")
	if g.game.Len() != 1 {
		t.Errorf("a double tap on Redo made %d moves", g.game.Len())
	}
	w.Press("Left")
	doubleTap(t, w, "Back to the game")
	if g.browsing() || g.game.Len() != 1 {
		t.Errorf("after a double tap on Back to the game there are %d moves", g.game.Len())
	}

	g = open(t, w, twoPeople, "@1,0", "@0,0", "1,0>0,1:1", "1,0>1,1:1")
	tapHex(w, hex.Hex{Q: 1})
	tapHex(w, hex.Hex{Q: 3})
	doubleTap(t, w, "Go")
	expect(t, w, "Player 1 wins by 3")

	w.Push(Scoreboard(w.Shell))
	doubleTap(t, w, "Back")
	if w.Top() != g {
		t.Errorf("a double tap on Back led to %T", w.Top())
	}
	doubleTap(t, w, "Menu")
	expect(t, w, "Names of hexes")

	e := Editor(w.Shell).(*editor)
	w.Push(e)
	tapHex(w, hex.Hex{})
	tapHex(w, hex.Hex{Q: 1})
	doubleTap(t, w, "Undo")
	if len(e.Hexes) != 1 {
		t.Errorf("a double tap on the editor's Undo left %d hexes of 2", len(e.Hexes))
	}
}

func TestNoWayOutOfAGameLosesIt(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	first := open(t, w, twoPeople, "@1,0").game.Text()
	for range 2 {
		Learn(w.Shell)
		w.Tap("Lay")
		open(t, w, twoPeople, "@1,0", "@0,0", "1,0>0,1:1", "1,0>1,1:1", "1,0>3,0:1")
		for _, key := range []string{"V", "Left", "Return"} {
			w.Press(key)
		}
	}
	Learn(w.Shell)
	items := w.Shelf.List(shelf.Games)
	if oldest, err := items[len(items)-1].Load(); err != nil || string(oldest.Data) != first || len(items) != 5 {
		t.Errorf("of %d games the oldest is %q, %v", len(items), oldest.Data, err)
	}
}
