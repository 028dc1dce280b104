package shell_test

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
)

// spy is a screen that notes what happens to it.
type spy struct {
	name     string
	events   []string
	selected bool
}

func (s *spy) Title() string              { return s.name }
func (s *spy) Content() fyne.CanvasObject { return kit.Paragraph("inside " + s.name) }
func (s *spy) Close()                     { s.note("closed")() }
func (s *spy) note(event string) func()   { return func() { s.events = append(s.events, event) } }

func (s *spy) SetPaused(paused bool) {
	s.note(map[bool]string{true: "paused", false: "resumed"}[paused])()
}

func (s *spy) Back() bool {
	was := s.selected
	s.selected = false
	return was
}

func (s *spy) Commands() []shell.Command {
	return []shell.Command{
		{Name: "New", Icon: kit.IconPlus, Keys: []string{"N"}, Do: s.note("new")},
		{Name: "Undo", Icon: kit.IconUndo, Keys: []string{"Ctrl+Z"}, Do: s.note("undo"), Place: shell.InBar},
		{Name: "Never", Keys: []string{"X"}, Do: s.note("never"), Disabled: true},
	}
}

func (s *spy) expect(t *testing.T, events ...string) {
	t.Helper()
	if !slices.Equal(s.events, events) {
		t.Errorf("%s saw %q, want %q", s.name, s.events, events)
	}
}

func TestBackUndoesOneThingAtATime(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	first, second := &spy{name: "first"}, &spy{name: "second", selected: true}
	w.Push(first)
	w.Push(second)
	w.Fail("Oh", errors.New("the cause"))
	for _, want := range []string{"the cause", "inside second", "inside second", "inside first", "inside first"} {
		if !w.Says(want) {
			t.Fatalf("the window says %q, want %q", w.Texts(), want)
		}
		w.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: mobile.KeyBack})
	}
	first.expect(t, "resumed", "paused", "resumed")
	second.expect(t, "resumed", "closed")
}

func TestAClosedScreenIsFreed(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(&spy{name: "first"})
	second := &spy{name: "second"}
	closed := weak.Make(second)
	w.Push(second)
	w.Pop()
	runtime.GC()
	if closed.Value() != nil {
		t.Error("the shell still holds the screen")
	}
}

func TestBackClosesFynesOwnPopUpsFirst(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(&spy{name: "first"})
	w.Push(&spy{name: "second"})
	widget.ShowModalPopUp(kit.Paragraph("a picker"), w.Window.Canvas())
	w.Press("Escape")
	if !w.Says("inside second") {
		t.Errorf("the window says %q", w.Texts())
	}
}

func TestCommandsAnswerToKeysTheMenuAndTheBar(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	screen := &spy{name: "screen"}
	w.Push(screen)
	test.TypeOnCanvas(w.Window.Canvas(), "nxт") // т is N on a Russian keyboard
	w.Window.Canvas().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutUndo{})
	w.Tap("Undo")
	w.Tap("Menu")
	w.CheckFit()
	w.Press("N") // the menu has the keys
	w.Tap("New")
	screen.expect(t, "resumed", "new", "new", "undo", "undo", "new")

	test.TypeOnCanvas(w.Window.Canvas(), "?")
	if !w.Says("+Z") {
		t.Errorf("the sheet of keys says %q", w.Texts())
	}
}

func TestALongMenuFollowsTheKeyboard(t *testing.T) {
	w := uitest.New(t, uitest.Landscape)
	w.Push(&spy{name: "screen"})
	w.Menu("", slices.Repeat([]shell.Command{{Name: "Row"}}, 20))
	for range 20 {
		w.Press("Down")
	}
	last := uitest.All[*kit.Button](w)[19]
	if top := fyne.CurrentApp().Driver().AbsolutePositionForObject(last).Y; top+kit.Target > uitest.Landscape.Height {
		t.Errorf("the last row is at %v", top)
	}
}

func TestThemeAndLanguageChangeAtOnce(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(&spy{name: "screen"})
	w.ChangeSettings(func(s *config.Settings) { s.Window = config.Window{Language: "es", Theme: "dark"} })
	if w.Button("Menú") == nil || !kit.Colours().Dark {
		t.Errorf("dark is %v and the window says %q", kit.Colours().Dark, w.Texts())
	}
}

func TestALongMessageStaysInTheWindow(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape} {
		w := uitest.New(t, size)
		w.Push(&spy{name: strings.Repeat("long ", 50)})
		w.Fail(strings.Repeat("title ", 30), errors.New(strings.Repeat("cause ", 5000)))
		w.CheckFit()
		ok := w.Button("OK")
		bottom := fyne.CurrentApp().Driver().AbsolutePositionForObject(ok).Y + ok.Size().Height
		if bottom > size.Height {
			t.Errorf("OK ends at %v in a window of %v", bottom, size)
		}
	}
}
