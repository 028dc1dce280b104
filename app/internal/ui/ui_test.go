package ui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

var sizes = []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop}

const (
	gameStart = "colony game 1\nrules tiles=1 stack=4\nlevel 1\nmoves\n0,0+1,0+0,1+1,1\n2,0+3,0+2,1+3,1\n@1,0\n@0,0\n"
	gameOn    = gameStart + "end\n"
	gameOver  = gameStart + "1,0>0,1:1\n1,0>1,1:1\n1,0>3,0:1\nend\n"
)

// screens are the ways from the home screen to every other, by keys, which are the same in each language.
var screens = []struct {
	name  string
	visit func(*uitest.Window)
}{
	{"home", by("")},
	{"lesson", by("", "T")},
	{"new game", by("", "N")},
	{"game", by("", "N", "Return")},
	{"endgame", by(gameOn)},
	{"review", by(gameOver, "V")},
	{"editor", by("", "A")},
	{"pasted position", by("players 2 turn 1 left 0 cells 0,0 1,0 2,0 stacks 0,0:1:2 2,0:2:2")},
	{"match", by("", "M")},
	{"my games", by(gameOn, "G")},
	{"my drawings", by("", "D")},
	{"squares", by("", "L")},
	{"hexes", by("", "H")},
	{"workshop", by("", "W")},
	{"settings", by("", "S")},
}

func by(file string, keys ...string) func(*uitest.Window) {
	return func(w *uitest.Window) {
		for range 3 {
			w.Press("Escape") // closes what sheets there are
		}
		if file != "" {
			w.Deliver(shell.File{Name: "game.txt", Data: []byte(file)})
		}
		for _, key := range keys {
			w.Press(key)
		}
	}
}

func started(t *testing.T, size fyne.Size) *uitest.Window {
	t.Helper()
	w := uitest.New(t, size)
	Start(w.Shell)
	return w
}

func TestEveryScreenFitsEverySizeInEveryLanguage(t *testing.T) {
	for _, language := range i18n.Languages() {
		w := started(t, uitest.Phone)
		w.ChangeSettings(func(s *config.Settings) { s.Window.Language = language.Code })
		for i, screen := range screens {
			w.Home()
			screen.visit(w)
			if _, atHome := w.Top().(*home); atHome != (i == 0) {
				t.Errorf("the way to %s leads to %T", screen.name, w.Top())
			}
			for _, size := range sizes {
				w.Window.Resize(size)
				w.CheckFit()
			}
		}
	}
}

func TestNoKeyHasTwoJobs(t *testing.T) {
	w := started(t, uitest.Desktop)
	for _, screen := range screens {
		w.Home()
		screen.visit(w)
		keys := []string{"?", "F1", "F10"}
		for _, command := range w.Top().Commands() {
			for _, key := range command.Keys {
				if slices.Contains(keys, key) {
					t.Errorf("%s: %s is taken, and cannot also be %q", screen.name, key, command.Name)
				}
				keys = append(keys, key)
			}
		}
	}
}

func TestSettingsTakeEffectAndAreSaved(t *testing.T) {
	w := started(t, uitest.Phone)
	if art := uitest.All[*board.Board](w)[0].Scene(); len(art.Position.Stacks()) == 0 {
		t.Error("the home screen shows no game")
	}
	for _, name := range []string{"Settings", "High contrast", "Русский", "Назад", "Новая игра"} {
		w.Tap(name)
	}
	saved, err := config.Load(config.Sources{Folder: w.Config.Folder()})
	if got := saved.Settings().Window; err != nil || got != (config.Window{Language: "ru", Theme: "high-contrast"}) {
		t.Errorf("saved %+v, %v", got, err)
	}
}

func TestAFileFindsItsScreenFromAnyOther(t *testing.T) {
	w := started(t, uitest.Desktop)
	for _, c := range []struct{ name, text, want string }{
		{"glider.rle", "x = 3, y = 3\nbo$2bo$3o!", "*labscreen.screen"},
		{"no extension", gameOn, "*game.screen"},
		{"MINE.LUA", "weights = {}", "*workshop.screen"},
		{"block.cells", "OO\nOO\n", "*labscreen.screen"},
	} {
		w.Deliver(shell.File{Name: c.name, Data: []byte(c.text)})
		if fmt.Sprintf("%T", w.Top()) != c.want {
			t.Errorf("%s went to %T", c.name, w.Top())
		}
	}
}

func TestAPatternPastedAtHomeIsInMyDrawings(t *testing.T) {
	w := started(t, uitest.Phone)
	fyne.CurrentApp().Clipboard().SetContent("#N Pasted glider\nx = 3, y = 3\nbo$2bo$3o!")
	w.Press("Ctrl+V")
	w.Until("it is stored", func() bool { return w.Shelf.Latest(shelf.Drawings) != nil })
	w.Home()
	w.Tap("My drawings")
	if !w.Says("Pasted glider") {
		t.Errorf("the window says %q", w.Texts())
	}
}

func TestAGameIsThereAtTheNextStart(t *testing.T) {
	for saved, want := range map[string]string{
		gameOn: "Continue", gameOver: "Last game", gameStart: "A saved game is damaged",
		"colony game 3\n": "needs a newer Colony",
	} {
		folder := store.FolderAt("")
		if err := folder.Write("games/current.colony", []byte(saved)); err != nil {
			t.Fatal(err)
		}
		w := uitest.NewIn(t, uitest.Desktop, folder)
		Start(w.Shell)
		w.Until(fmt.Sprintf("the window says %q", want), func() bool { return w.Says(want) })
	}
}
