package lab

import (
	"maps"
	"testing"

	"colony/app/internal/config"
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
	d, err := Read(newSettings(tb), "test", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

// newBench returns a bench that fails the test if it refuses anything.
func newBench(tb testing.TB, text string) *Bench {
	tb.Helper()
	b := NewBench(life.Conway(), Options{Limits: DesktopLimits(), Seed: 1, Failed: func(err error) { tb.Error(err) }})
	b.Resize(800, 600, 1)
	b.Begin(parse(tb, text))
	return b
}

// refusal returns what a bench refuses during a job.
func refusal(b *Bench, job func()) (err error) {
	before := b.options.Failed
	defer func() { b.options.Failed = before }()
	b.options.Failed = func(e error) { err = e }
	job()
	return err
}

// arrive works until the bench has reached its goal.
func arrive(tb testing.TB, b *Bench) {
	tb.Helper()
	for b.clock.goal != b.age() {
		b.work(tb.Context())
	}
}

func visit(tb testing.TB, b *Bench, age int64) {
	tb.Helper()
	b.Visit(age)
	arrive(tb, b)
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

func expect(tb testing.TB, b *Bench, what string, want cells) {
	tb.Helper()
	if got := cellsOf(b.universe); !maps.Equal(got, want) {
		tb.Fatalf("%s: there are %d cells, want %d others", what, len(got), len(want))
	}
}

func tap(b *Bench, x, y int64) { b.Tap(b.camera.Place(life.Point{X: x, Y: y})) }

func drag(b *Bench, from life.Point, through ...life.Point) {
	b.Press(b.camera.Place(from))
	for _, cell := range through {
		b.Drag(b.camera.Place(cell))
	}
	b.Release()
}
