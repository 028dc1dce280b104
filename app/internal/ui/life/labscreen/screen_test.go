package labscreen

import (
	"math/big"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/core/life"
)

var (
	lying    = []life.Point{{X: -1}, {}, {X: 1}}
	standing = []life.Point{{Y: -1}, {}, {Y: 1}}
)

func TestDrawStepAndUndoByTapping(t *testing.T) {
	u := onPhone(t)
	u.tap("Menu", "New")
	u.sees("Draw some cells")
	u.drag(u.place(-1, 0), u.place(2, 0))
	u.tapCell(2, 0)
	u.expect(1, lying...)
	u.tap("Step")
	u.reaches(1, 3)
	u.expect(1, standing...)
	u.tap("Step back")
	u.reaches(0, 3)
	u.tap("Run")
	u.Until("it runs", func() bool { return u.s.now.Age > 1 })
	u.tap("Stop", "To the start")
	u.reaches(0, 3)
	u.tap("Undo", "Undo", "Undo")
	u.sees("Glider")
}

func TestAPhonesDragStartsUnderTheFingerAndEndsWithIt(t *testing.T) {
	u := onPhone(t)
	u.tap("Menu", "New")
	f, start, first := u.field(), u.place(-1, 0), u.place(0, 0)
	step := fyne.NewDelta(first.X-start.X, 0)
	f.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: start}})
	// The driver adds the first step to every position, and repeats the last one as the drag glides on.
	last := u.place(1, 0)
	for _, at := range []fyne.Position{first, last} {
		f.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.Add(step)}, Dragged: step})
	}
	glide := &fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: last.Add(step), AbsolutePosition: last}, Dragged: step,
	}
	f.Dragged(glide)
	f.Dragged(glide)
	f.DragEnd()
	u.expect(1, lying...)
}

func TestCutTurnAndPasteByTapping(t *testing.T) {
	u := onPhone(t)
	u.open("line", "-1,0\n0,0\n1,0")
	u.tap("Select", "Select all", "Cut")
	u.expect(1)
	if got := fyne.CurrentApp().Clipboard().Content(); got != "x = 3, y = 1, rule = B3/S23\n3o!\n" {
		t.Errorf("the clipboard has %q", got)
	}
	u.tapCell(4, 4)
	u.tap("Paste", "Turn", "Place")
	u.expect(1, standing...)

	fyne.CurrentApp().Clipboard().SetContent("Dear diary")
	u.Press("Ctrl+V")
	u.sees("Nothing was pasted")
	u.expect(1, standing...)
}

func TestExplainingACell(t *testing.T) {
	u := onPhone(t)
	u.open("glider", "{ (2,2), (3,2), (4,2), (4,3), (3,4) }")
	u.tap("Explain")
	for cell, want := range map[life.Point]string{
		{X: 3, Y: 2}: "(3, 2) has 3 living neighbours. It survives. A cell survives with 2 or 3.",
		{X: 2, Y: 2}: "(2, 2) has 1 living neighbour. It dies. A cell survives with 2 or 3.",
		{X: 3, Y: 1}: "(3, 1) has 3 living neighbours. It is born. A cell is born with 3.",
		{X: 3, Y: 3}: "(3, 3) has 5 living neighbours. It stays empty. A cell is born with 3.",
	} {
		u.tapCell(cell.X, -cell.Y)
		if !strings.Contains(strings.Join(u.Texts(), " "), want) {
			t.Errorf("the window says %q, want %q", u.Texts(), want)
		}
	}
	u.tap("Forward by 4")
	u.reaches(4, 5)
	for range 2 {
		u.Back()
		u.wait()
	}
	if u.s.now.Explaining || u.Says("Areal") {
		t.Error("Back does not leave the explanation")
	}
}

func TestFromTheLibraryToAGenerationAndItsIdentity(t *testing.T) {
	u := onPhone(t)
	u.tap("Patterns")
	u.write("corderman")
	if u.Says("Glider") {
		t.Errorf("the search leaves %q", u.Texts())
	}
	u.tap("Acorn", "Go to generation…")
	u.write("5,206")
	u.tap("Go")
	u.reaches(5206, 633)

	test.TapAt(uitest.All[*graph](u.Window)[0], fyne.NewPos(0, 20))
	u.reaches(0, 7)
	u.tap("Patterns", "Pulsar", "Menu", "What is this?")
	u.sees("It repeats with period 3.")
}

func TestAClassicLosesItsNameWhenDrawnOn(t *testing.T) {
	u := onPhone(t)
	u.tapCell(3, 3)
	u.sees("Life on squares")
	u.tap("Undo")
	u.sees("Glider")
}

func TestPickingRules(t *testing.T) {
	u := onPhone(t)
	u.tap("Change the rule…", "6", "Use")
	u.sees("B36/S23")
	u.tap("Change the rule…")
	u.Until("the picker is open", func() bool { return u.Button("Use") != nil })
	u.write("B9/S")
	u.tap("Use")
	u.sees(`rule "B9/S"`)
	u.tap("Wireworld", "State 3", "Menu", "New")
	u.tapCell(0, 0)
	u.expect(3, life.Point{})
}

func TestARuleFollowsItsScript(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	save := func(condition string) {
		script := "function next_state(cell, count)\n  return " + condition + " and 1 or 0\nend\n"
		if err := folder.Write(config.ScriptFile("mine"), []byte(script)); err != nil {
			t.Fatal(err)
		}
	}
	save("count[1] == 2")
	u := enter(t, uitest.NewIn(t, uitest.Phone, folder), Squares)
	u.tap("Change the rule…", "Mine")
	u.sees("B2/S2")
	save("count[1] == 4")
	u.sees("B4/S4")
	save("count[1] ==")
	u.sees("mine.lua")
	u.tap("OK")
	u.sees("B4/S4")
}

func TestWalksAndTheirCounts(t *testing.T) {
	u := onPhone(t)
	u.open("walks", strings.Repeat("esenee\nesew\nesew\n", 51)+"e\nee\n")
	u.sees("of 155")
	u.tap("Skip", "Stop")
	u.Press("Home")
	u.reaches(0, 3)
	u.tap("Population graph")
	u.sees("Most: ")
}

func TestABrokenFileChangesNothing(t *testing.T) {
	u := onPhone(t)
	u.Deliver(shell.File{Name: "bad.rle", Data: []byte("x = 1, y = 1, rule = B3/S23\no$\n3o%!")})
	u.sees("bad.rle: line 3")
	u.tap("OK")
	if u.s.Title() != "Glider" || u.s.now.CanUndo {
		t.Errorf("the field is now %q", u.s.Title())
	}
}

func TestADrawingSurvivesTheBackground(t *testing.T) {
	folder := store.FolderAt("")
	u := enter(t, uitest.NewIn(t, uitest.Phone, folder), Hexes)
	u.tap("Menu", "New")
	u.drag(u.place(-1, 0), u.place(1, 0))
	u.tap("Patterns", "Snowflake", "Run") // only looked at
	u.SetPaused(true)
	u.wait()
	// The app is killed, and started again.
	again := enter(t, uitest.NewIn(t, uitest.Phone, folder), Hexes)
	again.expect(1, lying...)
	again.sees("Life on hexes")
}

func TestEverythingFitsAFingerInEveryLanguage(t *testing.T) {
	for size, language := range map[fyne.Size]string{
		uitest.Phone: "ru", uitest.Landscape: "es", uitest.Desktop: "en", {Width: 640, Height: 340}: "ru",
	} {
		w := uitest.New(t, size)
		w.ChangeSettings(func(s *config.Settings) { s.Window.Language = language })
		u := enter(t, w, Squares)
		for _, key := range []string{
			"4", "Ctrl+A", "T", "Return", "E", "E", "P", "Escape", "G", "Escape", "C", "Escape",
		} {
			u.Press(key)
			u.wait()
			u.CheckFit()
		}
		u.Close()
	}
}

func TestNoTwoCommandsShareAKey(t *testing.T) {
	owners := map[string]string{}
	for _, command := range onPhone(t).s.Commands() {
		for _, key := range command.Keys {
			if owners[key] != "" {
				t.Errorf("%s is for %q and %q", key, owners[key], command.Name)
			}
			owners[key] = command.Name
		}
	}
}

func TestNumbersAreReadAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]string{
		"1000": "1000", "1,000,000": "1 000 000", "12" + separator + "345": "12 345", "2^20": "1 048 576",
		"1e18": "1.000e18",
		"1,5":  "", "-1": "", "": "", "ten": "",
	} {
		n, err := parseGeneration(text)
		if (err != nil) != (want == "") || err == nil && strings.ReplaceAll(brief(n), separator, " ") != want {
			t.Errorf("%q reads as %v (%v), want %q", text, n, err, want)
		}
	}
	if n, err := parseGeneration(grouped(big.NewInt(lab.MaxAge))); err != nil || n.Int64() != lab.MaxAge {
		t.Errorf("the last generation reads as %v (%v)", n, err)
	}
}

func TestFileNames(t *testing.T) {
	for name, want := range map[string]string{
		"Gosper glider gun": "gosper-glider-gun", "galaxy.mc.gz": "galaxy", "../../x\n": "x",
		"25P3H1V0.1": "25p3h1v0-1", "Жаба": "жаба", "": "pattern",
	} {
		if got := fileName(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestAPictureThatCannotBeDrawnAsksForNoFile(t *testing.T) {
	u := onPhone(t)
	u.open("far", "#CXRLE Pos=100000000000000000000,0\nx = 3, y = 1\n3o!")
	u.tap("Menu", "Export a picture…", "Five generations (PNG)")
	u.sees("The picture was not made")
}
