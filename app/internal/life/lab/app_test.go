package lab

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"colony/app/internal/life/rules"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/life"
)

// walks flips the same tile twice and three others once.
const walks = "esew\nnwwswee\ne\nwe\nnee\n"

// app is an editor on a shelf, as the window has it.
type app struct {
	*Editor
	t        *testing.T
	settings *config.Config
	shelf    *shelf.Shelf
}

func newApp(t *testing.T) *app {
	t.Helper()
	return launch(t, store.FolderAt(""))
}

func launch(t *testing.T, folder *store.Folder) *app {
	t.Helper()
	settings, err := config.Load(config.Sources{Folder: folder})
	if err != nil {
		t.Fatal(err)
	}
	a := &app{t: t, settings: settings, shelf: shelf.Open(folder, nil)}
	a.enter(false)
	return a
}

// enter opens the latest drawing on a grid, or else a library pattern.
func (a *app) enter(hex bool) {
	a.t.Helper()
	d, err := Latest(a.shelf, hex)
	if err != nil {
		a.t.Fatal(err)
	}
	if d == nil {
		d = new(a.classic(hex))
	}
	a.show(*d)
}

func (a *app) show(d Document) {
	s := a.shelf
	a.Editor = NewEditor(life.Conway(), Options{Limits: DesktopLimits(), Changed: func(d *Drawing) { d.Save(s) }})
	a.View.Resize(800, 600, 1)
	a.Begin(d)
}

func (a *app) classic(hex bool) Document {
	d := parse(a.t, map[bool]string{false: glider, true: hexComma}[hex])
	d.Classic = true
	return d
}

// kill ends the app without warning, a second after the last action, and starts it again on a grid.
// The second is on the clock of synctest.
func (a *app) kill(hex bool) {
	a.t.Helper()
	time.Sleep(time.Second)
	a.shelf = shelf.Open(a.settings.Folder(), nil)
	a.enter(hex)
}

func (a *app) paste(text string) {
	a.t.Helper()
	d, err := ReadPasted(a.settings, text, a.Rule(), DesktopLimits())
	if err != nil {
		a.t.Fatal(err)
	}
	a.Paste(d)
}

func (a *app) rule(text string) *life.Rule {
	a.t.Helper()
	rule, err := rules.Find(a.settings, text, nil)
	if err != nil {
		a.t.Fatal(err)
	}
	return rule
}

// saveScript puts the rule "embers" in the user's folder, with something after it.
func (a *app) saveScript(suffix string) {
	a.t.Helper()
	text, err := os.ReadFile("testdata/version1/scripts/embers.lua")
	if err == nil {
		err = a.settings.Folder().Write(config.ScriptFile("embers"), append(text, suffix...))
	}
	if err != nil {
		a.t.Fatal(err)
	}
}

// stored returns the drawings on the shelf, the latest first.
func (a *app) stored() (drawings []Document) {
	a.t.Helper()
	for _, item := range a.shelf.List(shelf.Drawings) {
		record, err := item.Load()
		if err != nil {
			a.t.Fatal(err)
		}
		d, err := Load(item, record)
		if err != nil {
			a.t.Fatal(err)
		}
		drawings = append(drawings, d)
	}
	return drawings
}

func (a *app) expectPopulations(want ...int64) {
	a.t.Helper()
	var got []int64
	for _, d := range a.stored() {
		got = append(got, d.Universe.Population().Int64())
	}
	if !slices.Equal(got, want) {
		a.t.Fatalf("the stored drawings have %v cells, want %v", got, want)
	}
}

// describe returns all that tells one universe from another.
func describe(u *life.Universe) string {
	var text strings.Builder
	_, script := u.Rule().Source()
	fmt.Fprintf(&text, "generation %v of %v (%d bytes of Lua):", u.Generation(), u.Rule(), len(script))
	for _, cell := range slices.SortedFunc(maps.Keys(cellsOf(u)), life.Point.Compare) {
		fmt.Fprintf(&text, " %d,%d=%d", cell.X, cell.Y, u.Get(cell))
	}
	return text.String() + "\n"
}

func (a *app) expectField(what string, want *life.Universe) {
	a.t.Helper()
	if got := describe(a.field.universe); got != describe(want) {
		a.t.Fatalf("%s: the field is\n%swant\n%s", what, got, describe(want))
	}
}
