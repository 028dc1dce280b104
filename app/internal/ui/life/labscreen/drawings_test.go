package labscreen

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/life"
)

// atHome returns a window whose first screen is My drawings, to which the laboratory can be left.
func atHome(t *testing.T, folder *store.Folder) *uitest.Window {
	t.Helper()
	w := uitest.NewIn(t, uitest.Phone, folder)
	w.Push(Drawings(w.Shell))
	return w
}

// withLine draws a line of three on a new field.
func withLine(t *testing.T, folder *store.Folder) user {
	t.Helper()
	u := enter(t, atHome(t, folder), Squares)
	u.tap("Menu", "New")
	u.drag(u.place(-1, 0), u.place(1, 0))
	return u
}

func (u user) leaveAndReturn(world func(*shell.Shell) shell.Screen) user {
	u.t.Helper()
	u.Tap("Back")
	return enter(u.t, u.Window, world)
}

func (u user) pasteText(text string) {
	u.t.Helper()
	fyne.CurrentApp().Clipboard().SetContent(text)
	u.Press("Ctrl+V")
}

// opened returns the laboratory that a list has opened.
func opened(t *testing.T, w *uitest.Window) user {
	t.Helper()
	u := user{w, t, w.Top().(*screen)}
	u.wait()
	return u
}

func TestADrawingIsStoredWithoutLeaving(t *testing.T) {
	folder := store.FolderAt("")
	u := withLine(t, folder)
	u.tap("Select", "Select all", "Cut")
	u.tapCell(4, 4)
	u.tap("Paste", "Turn", "Place")
	u.Until("another start finds the drawing", func() bool {
		item := shelf.Open(folder, nil).Latest(shelf.Drawings)
		if item == nil {
			return false
		}
		record, _ := item.Load()
		return strings.Contains(string(record.Picture), "o$o$o!")
	})
	enter(t, uitest.NewIn(t, uitest.Phone, folder), Squares).expect(1, standing...)
}

func TestTheBackArrowPlacesNothing(t *testing.T) {
	u := withLine(t, store.FolderAt(""))
	u.pasteText("o$o$o!")
	u.sees("Place")
	u = u.leaveAndReturn(Squares)
	u.reaches(0, 3)
	u.tap("Cancel")
	u.expect(1, lying...)
}

// doubleTap needs the clock of synctest.
func (u user) doubleTap(name string) {
	u.t.Helper()
	u.CheckFit()
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(u.Button(name)).AddXY(20, 20)
	u.Pace = time.Second
	time.Sleep(u.Pace)
	for range 2 {
		test.TapCanvas(u.Window.Window.Canvas(), at)
		u.wait()
		time.Sleep(u.Pace / 5)
	}
}

func TestADoubleTapOnUndoOrRedoTakesOneStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := withLine(t, store.FolderAt(""))
		for x := range int64(3) {
			u.tapCell(x, 2)
		}
		for _, step := range []struct {
			name string
			want int
		}{{"Undo", 5}, {"Undo", 4}, {"Redo", 5}} {
			u.doubleTap(step.name)
			if got := len(u.wait()); got != step.want {
				t.Fatalf("a double tap on %s leaves %d cells, want %d", step.name, got, step.want)
			}
		}
	})
}

func TestADoubleTapOnPlaceOrCancelDrawsNothing(t *testing.T) {
	for name, population := range map[string]int{"Place": 5, "Cancel": 3} {
		synctest.Test(t, func(t *testing.T) {
			u := withLine(t, store.FolderAt(""))
			u.pasteText("o$o$o!")
			u.sees(name)
			u.doubleTap(name)
			if got := len(u.wait()); got != population || u.s.now.Floating {
				t.Errorf("a double tap on %s leaves %d cells", name, got)
			}
		})
	}
}

func TestPastedWalksAreADrawingOfTheirOwn(t *testing.T) {
	const walks = "esew\nnwwswee\ne\nwe\nnee\n"
	for _, paste := range []func(user){
		func(u user) { u.pasteText(walks) },
		func(u user) { u.tap("Menu", "New"); u.pasteText(walks) },
		func(u user) { u.Deliver(shell.File{Name: "Clipboard", Data: []byte(walks), Pasted: true}) },
	} {
		u := withLine(t, store.FolderAt(""))
		paste(u)
		u.Until("the walks are open", func() bool { return u.s.now.Walks != nil })
		u.tapCell(2, 2)
		u = u.leaveAndReturn(Hexes)
		u.reaches(0, 3)
		u.tap("Menu", "Watch the walks")
		u.leaveAndReturn(Squares).expect(1, lying...)
	}
}

func TestATypoInTheScriptLosesNoDrawing(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	save := func(next string) {
		if err := folder.Write(config.ScriptFile("mine"),
			[]byte("states = 3\nfunction next_state(cell) return "+next+" end\n")); err != nil {
			t.Fatal(err)
		}
	}
	save("cell")
	u := withLine(t, folder)
	u.tap("Change the rule…", "Torus", "Mine")
	u.sees("mine:T30,30")
	u.Tap("Back")
	save("cell +")
	u = enter(t, u.Window, Squares)
	u.sees("keeps its earlier mine.lua")
	u.expect(1, lying...)
	u.tap("Change the rule…", "Walls", "Use")
	u.sees("mine:P30,30")
	save("cell == 1 and 2 or cell")
	u.sees("The rule has changed")
	u.tap("Step")
	u.reaches(1, 3)
	u.expect(2, lying...)
	u.sees("mine:P30,30")
}

func TestOpeningRenamingAndExportingFromTheList(t *testing.T) {
	u := withLine(t, store.FolderAt(""))
	u.tap("Patterns", "Block")
	u.tapCell(3, 3)
	u.Tap("Back")
	w := u.Window
	if err := w.Shelf.List(shelf.Drawings)[1].Rename("Sunday"); err != nil {
		t.Fatal(err)
	}
	w.Rebuild()
	if !w.Says("B3/S23, population 5") || !w.Says("B3/S23, population 3") {
		t.Fatalf("the list says %q", w.Texts())
	}
	w.Tap("Sunday")
	u = opened(t, w)
	u.expect(1, lying...)
	u.tapCell(2, 0)
	u.tap("Menu")
	w.Tap("My drawings")
	if len(w.Shelf.List(shelf.Drawings)) != 2 || u.s.Title() != "Sunday" || u.s.alive.Running() {
		t.Fatalf("%q is left open, or the list says %q", u.s.Title(), w.Texts())
	}

	page := &uitest.Browser{}
	w.Browser = page
	for _, c := range []struct {
		taps       []string
		file, want string
	}{
		{
			[]string{"The pattern, for any program", "RLE (.rle)"}, "sunday.rle",
			"#N Sunday\nx = 4, y = 1, rule = B3/S23\n4o!",
		},
		{[]string{"The whole drawing, for Colony"}, "sunday.drawing", "colony drawing 3\n"},
	} {
		for _, name := range append([]string{"More", "Export…"}, c.taps...) {
			w.Tap(name)
		}
		w.Until(c.file+" is saved", func() bool { return w.Says("Saved " + c.file) })
		if !strings.Contains(page.Downloaded(c.file), c.want) {
			t.Errorf("%s holds %q", c.file, page.Downloaded(c.file))
		}
	}
}

func TestADrawingThatCannotBeReadIsLeftAlone(t *testing.T) {
	for data, want := range map[string]string{
		"colony drawing 4\n":                      "Made by a newer Colony",
		"colony drawing 2\n{\"population\":1}\n{": "in the drawing, line 3",
	} {
		w := atHome(t, store.FolderAt(""))
		item := w.Shelf.NewWithID(shelf.Drawings, "Old", "squares-1")
		item.Save(func() (shelf.Content, error) { return shelf.Content{Data: []byte(data)}, nil })
		u := enter(t, w, Squares)
		u.sees(want)
		u.tap("OK")
		u.tapCell(3, 3)
		u.Tap("Back")
		w.Tap("Old")
		u.sees(want)
		if record, err := item.Load(); err != nil || string(record.Data) != data ||
			len(w.Shelf.List(shelf.Drawings)) != 2 {
			t.Errorf("it is now %q (%v)", record.Data, err)
		}
	}
}

func TestTheDrawingsOfVersion1AreThere(t *testing.T) {
	version1 := func() *store.Folder {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("../../../life/lab/testdata/version1")); err != nil {
			t.Fatal(err)
		}
		return store.FolderAt(dir)
	}
	w := atHome(t, version1())
	if !w.Says("Sparks") || !w.Says("B2/S12H, population 3") || !w.Says("B3/S23, population 7") {
		t.Errorf("the list says %q", w.Texts())
	}
	enter(t, uitest.NewIn(t, uitest.Phone, version1()), Hexes).expect(1, life.Point{}, life.Point{X: 1},
		life.Point{X: 2})
}

func TestAFailedWriteIsReportedAndTheDrawingStays(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	if err := folder.Write("shelf", nil); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	u := withLine(t, folder)
	u.tap("OK")
	u.leaveAndReturn(Squares).expect(1, lying...)
}
