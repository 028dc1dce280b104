package lab

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"colony/core/life"
)

func TestAnyGenerationCanBeVisitedInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, text := range []string{
		rPentomino, hexComma, "x=0,y=0,rule=345/2/4\n2A$2A!", "x=0,y=0,rule=B03/S23:T20,20\n" + rPentomino,
	} {
		e, start := newEditor(t, text), parse(t, text).Universe
		for range 30 {
			age := random.Int64N(150)
			visit(t, e, age)
			expect(t, e, text, after(t, start, age))
			e.field.ensureKeyframe()
			if age > 0 {
				e.Clock.StepBack()
				arrive(t, e)
				expect(t, e, text+", a step back", after(t, start, age-1))
			}
		}
	}
}

func TestAnEditIsPartOfTheTimeline(t *testing.T) {
	e := newEditor(t, glider)
	visit(t, e, 40)
	visit(t, e, 8)
	tap(e, 3, 3)
	tap(e, 4, 3)
	edited := e.field.universe.Clone()
	if counts := e.Snapshot().Counts; len(counts) != 9 || counts[8].Population.Cmp(edited.Population()) != 0 {
		t.Errorf("the graph still has the old future: %v", counts)
	}
	visit(t, e, 3)
	expect(t, e, "before the edit", after(t, parse(t, glider).Universe, 3))
	visit(t, e, 20)
	expect(t, e, "after the edit", after(t, edited, 12))
	e.History.Undo()
	e.History.Undo()
	expect(t, e, "undone", after(t, parse(t, glider).Universe, 8))
	if got := len(e.Snapshot().Counts); got != 41 {
		t.Errorf("undo brings back %d counts, want 41", got)
	}
}

func TestUndoAndRedoRetraceEveryKindOfChange(t *testing.T) {
	e := newEditor(t, rPentomino)
	seen := []Document{e.Document()}
	for _, change := range []func(){
		func() { tap(e, 5, 5) },
		func() { drag(e, life.Point{X: -4}, life.Point{X: 6, Y: 4}) },
		func() { e.Selection.Turn(); e.Selection.FlipOver(); e.Selection.Place() },
		func() { e.Paste(parse(t, "9o!")); e.Selection.Place() },
		func() { e.SetRule(life.HexFloor()) },
		e.Selection.Fill,
		func() { e.Selection.SelectAll(); e.Selection.Delete() },
		func() { e.Open(parse(t, glider)) },
		e.Clear,
	} {
		change()
		seen = append(seen, e.Document())
	}
	check := func(what string, want Document) {
		t.Helper()
		expect(t, e, what, cellsOf(want.Universe))
		if s := e.Snapshot(); s.Rule != want.Universe.Rule() || s.Name != want.Name {
			t.Fatalf("%s: %q in %v, want %q in %v", what, s.Name, s.Rule, want.Name, want.Universe.Rule())
		}
	}
	for i := len(seen) - 2; i >= 0; i-- {
		e.History.Undo()
		check("undo", seen[i])
	}
	if e.Snapshot().CanUndo {
		t.Error("there is more to undo than was done")
	}
	for _, want := range seen[1:] {
		e.History.Redo()
		check("redo", want)
	}
}

func TestHistoryKeepsUnderItsCap(t *testing.T) {
	e := newEditor(t, glider)
	e.options.Limits.History = 300 << 10
	start := soup(t, life.Conway(), 256)
	e.Begin(Document{Universe: start.Clone()})
	within := func() {
		t.Helper()
		if used := e.History.bytes(); used > e.options.Limits.History {
			t.Fatalf("history takes %d bytes", used)
		}
	}
	for age := range int64(60) {
		e.Clock.unsaved = 1000 * checkpointWork // as if each generation were slow
		visit(t, e, age+1)
		within()
	}
	if count, _ := e.field.checkpoints(); count < 2 || count > 30 {
		t.Errorf("%d of 60 checkpoints are left", count)
	}
	visit(t, e, 7)
	expect(t, e, "far back", after(t, start, 7))

	for range 60 {
		visit(t, e, e.field.age()+1)
		tap(e, 100, 100)
		within()
	}
	s := e.Snapshot()
	if s.Earliest <= 7 || s.Earliest >= s.Age {
		t.Errorf("after many edits the timeline runs from %d to %d", s.Earliest, s.Age)
	}
	if err := refusal(e, func() { e.Clock.GoTo(new(big.Int)) }); !errors.Is(err, ErrOutOfReach) {
		t.Errorf("going to what is forgotten gives %v", err)
	}
}

func TestAPatternLargerThanTheCapStillRuns(t *testing.T) {
	e := newEditor(t, glider)
	e.options.Limits.History = 1
	e.Begin(parse(t, rPentomino))
	want := after(t, e.field.universe, 5)
	visit(t, e, 5)
	e.Clock.StepBack()
	arrive(t, e)
	expect(t, e, "with nothing to go back to", want)
	tap(e, 9, 9)
	want = cellsOf(e.field.universe)
	visit(t, e, 9)
	e.History.Undo()
	visit(t, e, 5)
	expect(t, e, "back at the edit", want)
}

func TestGenerationsCountOnFromTheFile(t *testing.T) {
	const late = "100000000000000000000000"
	e := newEditor(t, "#CXRLE Pos=0,0 Gen="+late+"\n"+glider)
	goal, _ := new(big.Int).SetString(late, 10)
	e.Clock.GoTo(goal.Add(goal, big.NewInt(4e17)))
	arrive(t, e)
	s := e.Snapshot()
	if s.Generation(s.Age).Cmp(goal) != 0 || e.field.universe.Get(life.Point{X: 1e17 + 1, Y: 1e17}) != 1 {
		t.Errorf("at generation %v the glider is at %v", s.Generation(s.Age), e.field.universe.Extent())
	}
	if !s.Scene.Camera.Shows(e.field.extent()) || s.Scene.Camera.Zoom < 10 {
		t.Errorf("auto-fit has lost the glider: %+v", s.Scene.Camera)
	}
}

func TestRunningOutOfMemoryStopsTheRunAndKeepsThePattern(t *testing.T) {
	e := newEditor(t, "x=0,y=0,rule=B2/S\n2o$2bo!")
	e.options.Limits.Engine = 64 << 10
	if err := refusal(e, func() { visit(t, e, 1e6) }); !errors.Is(err, life.ErrMemory) {
		t.Fatalf("got %v", err)
	}
	if s := e.Snapshot(); s.Moving || s.Population.Sign() == 0 {
		t.Errorf("moving: %v, population %v", s.Moving, s.Population)
	}
	visit(t, e, 0)
	expect(t, e, "back at the start", cellsOf(parse(t, "2o$2bo!").Universe))
}
