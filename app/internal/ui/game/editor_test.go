package game

import (
	"reflect"
	"slices"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/studyscreen"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/hex"
)

func editing(w *uitest.Window) *editor {
	if w.Top() == nil {
		w.Push(Chooser(w.Shell))
	}
	e := Editor(w.Shell).(*editor)
	w.Push(e)
	return e
}

// paintRow paints hexes in a row, and puts the first player's stack on the first.
func paintRow(w *uitest.Window, length int) {
	for q := range length {
		tapHex(w, hex.Hex{Q: q})
	}
	w.Tap("Player 1")
	tapHex(w, hex.Hex{})
}

func TestTheEditorExplainsAnImpossiblePosition(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	editing(w)
	w.CheckFit()
	paintRow(w, 4)
	tapHex(w, hex.Hex{Q: 3})
	expect(t, w, "too many pieces")
	if !w.Button("Analyse").Disabled() {
		t.Error("it can be analysed")
	}
	w.Tap("Player 2")
	tapHex(w, hex.Hex{Q: 3})
	w.Tap("Analyse")
	const want = "players 2 turn 1 left 0 cells 1,0 2,0 0,0 3,0 stacks 0,0:1:16 3,0:2:16"
	if got := w.Top().(*studyscreen.Screen).Position().String(); got != want {
		t.Error(got)
	}
	w.Home()
	if len(editing(w).Hexes) > 0 {
		t.Error("a position that was analysed is still a draft")
	}
}

func TestNoWayOutOfTheEditorLosesItsDraft(t *testing.T) {
	for name, leave := range map[string]func(*uitest.Window){
		"the back key": (*uitest.Window).Back,
		"Back":         func(w *uitest.Window) { w.Tap("Back") },
		"My games":     func(w *uitest.Window) { w.Press("G") },
		"closing":      func(*uitest.Window) {},
	} {
		folder := store.FolderAt(t.TempDir())
		w := uitest.NewIn(t, uitest.Phone, folder)
		e := editing(w)
		paintRow(w, 3)
		leave(w)
		w.Close()
		again := editing(uitest.NewIn(t, uitest.Phone, folder))
		if len(again.Stacks) != 1 || !reflect.DeepEqual(again.Arrangement, e.Arrangement) {
			t.Errorf("after %s the draft is %+v", name, again.Arrangement)
		}
	}
}

func TestEditingAnotherPositionLeavesTheDraftAlone(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	editing(w)
	paintRow(w, 3)
	pasted(t, w, wonPosition)
	w.Press("E")
	tapHex(w, hex.Hex{Q: 5})
	w.Tap("Analyse")
	w.Home()
	if len(editing(w).Hexes) != 3 {
		t.Errorf("the draft is %+v", w.Top().(*editor).Arrangement)
	}
}

func TestAWholeStrokeIsUndoneOrCancelled(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	e := editing(w)
	for r := range 2 {
		for q := range 3 {
			e.view.board.OnDragged(hex.Hex{Q: q, R: r})
		}
		e.view.board.OnDragEnded()
	}
	e.view.board.OnDragged(hex.Hex{R: -1})
	e.view.board.StrokeCancelled()
	if len(e.Hexes) != 6 {
		t.Errorf("the start of a pinch has left the hexes %v", e.Hexes)
	}
	w.Tap("Undo")
	if len(e.Hexes) != 3 {
		t.Errorf("the hexes are %v", e.Hexes)
	}
}

func TestAnUnchangedPositionOpensItsStudy(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	first := pasted(t, w, wonPosition)
	splitByTaps(w, hex.Hex{Q: 2}, hex.Hex{Q: 4})
	w.Tap("Return")
	w.Press("E")
	w.Tap("Analyse")
	splitByTaps(w, hex.Hex{Q: 2}, hex.Hex{Q: 1})
	w.Pop()
	w.Pop()
	splitByTaps(w, hex.Hex{Q: 2}, hex.Hex{Q: 2, R: 1})
	study, err := play.Latest(w.Shelf)
	if count := len(w.Shelf.List(shelf.Games)); err != nil || count != 1 || len(study.Variations) != 3 {
		t.Fatalf("there are %d games, and the study is\n%s%v", count, first.Game.Text(), err)
	}

	pasted(t, w, wonPosition+" 4,1:2:2")
	w.Press("G")
	w.CheckFit()
	if !slices.Contains(w.Texts(), "Study 1") || !slices.Contains(w.Texts(), "Study 2") {
		t.Errorf("the list says %q", w.Texts())
	}
}
