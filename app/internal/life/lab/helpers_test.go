package lab

import (
	"maps"
	"testing"

	"colony/app/internal/user/config"
	"colony/core/life"
)

const (
	glider     = "bo$2bo$3o!"
	rPentomino = "b2o$2o$bo!"
	hexComma   = "x = 0, y = 0, rule = B2/S12H\n3o$o2bo$4bo!" // has no symmetry
)

type cells = map[life.Point]uint8

func newSettings(tb testing.TB) *config.Config {
	tb.Helper()
	settings, err := config.Load(config.Sources{})
	if err != nil {
		tb.Fatal(err)
	}
	return settings
}

func parse(tb testing.TB, text string) Document {
	tb.Helper()
	d, err := Read(newSettings(tb), nil, "test", []byte(text), DesktopLimits())
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

// newEditor returns an editor that fails the test if it refuses anything.
func newEditor(tb testing.TB, text string) *Editor {
	tb.Helper()
	e := NewEditor(life.Conway(), Options{Limits: DesktopLimits(), Seed: 1, Failed: func(err error) { tb.Error(err) }})
	e.View.Resize(800, 600, 1)
	e.Begin(parse(tb, text))
	return e
}

// refusal returns what an editor refuses during a job.
func refusal(e *Editor, job func()) (err error) {
	before := e.options.Failed
	defer func() { e.options.Failed = before }()
	e.options.Failed = func(refused error) { err = refused }
	job()
	return err
}

// arrive works until the editor has reached its goal.
func arrive(tb testing.TB, e *Editor) {
	tb.Helper()
	for e.Clock.goal != e.field.age() {
		e.Clock.work(tb.Context())
	}
}

func visit(tb testing.TB, e *Editor, age int64) {
	tb.Helper()
	e.Clock.Visit(age)
	arrive(tb, e)
}

func cellsOf(u *life.Universe) cells { return maps.Collect(u.Cells(life.Everywhere())) }

func after(tb testing.TB, u *life.Universe, generations int64) cells {
	tb.Helper()
	u = u.Clone()
	if err := u.Step(tb.Context(), uint64(generations)); err != nil {
		tb.Fatal(err)
	}
	return cellsOf(u)
}

func expect(tb testing.TB, e *Editor, what string, want cells) {
	tb.Helper()
	if got := cellsOf(e.field.universe); !maps.Equal(got, want) {
		tb.Fatalf("%s: there are %d cells, want %d others", what, len(got), len(want))
	}
}

func tap(e *Editor, x, y int64) { e.Tools.Tap(e.View.camera.Place(life.Point{X: x, Y: y})) }

func drag(e *Editor, from life.Point, through ...life.Point) {
	e.Tools.Press(e.View.camera.Place(from))
	for _, cell := range through {
		e.Tools.Drag(e.View.camera.Place(cell))
	}
	e.Tools.Release()
}
