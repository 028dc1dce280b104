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
	for _, text := range []string{rPentomino, hexComma, "x=0,y=0,rule=345/2/4\n2A$2A!", "x=0,y=0,rule=B03/S23:T20,20\n" + rPentomino} {
		b, start := newBench(t, text), parse(t, text).Universe
		for range 30 {
			age := random.Int64N(150)
			visit(t, b, age)
			expect(t, b, text, after(t, start, age))
			if b.keep(); age > 0 {
				b.StepBack()
				arrive(t, b)
				expect(t, b, text+", a step back", after(t, start, age-1))
			}
		}
	}
}

func TestAnEditIsPartOfTheTimeline(t *testing.T) {
	b := newBench(t, glider)
	visit(t, b, 40)
	visit(t, b, 8)
	tap(b, 3, 3)
	tap(b, 4, 3)
	edited := b.universe.Clone()
	if counts := b.Snapshot().Counts; len(counts) != 9 || counts[8].Population.Cmp(edited.Population()) != 0 {
		t.Errorf("the graph still has the old future: %v", counts)
	}
	visit(t, b, 3)
	expect(t, b, "before the edit", after(t, parse(t, glider).Universe, 3))
	visit(t, b, 20)
	expect(t, b, "after the edit", after(t, edited, 12))
	b.Undo()
	b.Undo()
	expect(t, b, "undone", after(t, parse(t, glider).Universe, 8))
	if got := len(b.Snapshot().Counts); got != 41 {
		t.Errorf("undo brings back %d counts, want 41", got)
	}
}

func TestUndoAndRedoRetraceEveryKindOfChange(t *testing.T) {
	b := newBench(t, rPentomino)
	seen := []Document{b.Document()}
	for _, change := range []func(){
		func() { tap(b, 5, 5) },
		func() { drag(b, life.Point{X: -4}, life.Point{X: 6, Y: 4}) },
		func() { b.Turn(); b.FlipOver(); b.PutDown() },
		func() { b.Paste(parse(t, "9o!")); b.PutDown() },
		func() { b.SetRule(life.HexFloor()) },
		b.Fill,
		func() { b.SelectAll(); b.Delete() },
		func() { b.Open(parse(t, glider)) },
		b.Clear,
	} {
		change()
		seen = append(seen, b.Document())
	}
	check := func(what string, want Document) {
		t.Helper()
		expect(t, b, what, cellsOf(want.Universe))
		if s := b.Snapshot(); s.Rule != want.Universe.Rule() || s.Name != want.Name {
			t.Fatalf("%s: %q in %v, want %q in %v", what, s.Name, s.Rule, want.Name, want.Universe.Rule())
		}
	}
	for i := len(seen) - 2; i >= 0; i-- {
		b.Undo()
		check("undo", seen[i])
	}
	if b.Snapshot().CanUndo {
		t.Error("there is more to undo than was done")
	}
	for _, want := range seen[1:] {
		b.Redo()
		check("redo", want)
	}
}

func TestHistoryKeepsUnderItsCap(t *testing.T) {
	b := newBench(t, glider)
	b.options.Limits.History = 300 << 10
	start := soup(t, life.Conway(), 256)
	b.Begin(Document{Universe: start.Clone()})
	within := func() {
		t.Helper()
		if used := b.historyBytes(); used > b.options.Limits.History {
			t.Fatalf("history takes %d bytes", used)
		}
	}
	for age := range int64(60) {
		b.clock.unsaved = 1000 * waypointWork // as if each generation were slow
		visit(t, b, age+1)
		within()
	}
	if count, _ := b.waypoints(); count < 2 || count > 30 {
		t.Errorf("%d of 60 waypoints are left", count)
	}
	visit(t, b, 7)
	expect(t, b, "far back", after(t, start, 7))

	for range 60 {
		visit(t, b, b.age()+1)
		tap(b, 100, 100)
		within()
	}
	s := b.Snapshot()
	if s.Earliest <= 7 || s.Earliest >= s.Age {
		t.Errorf("after many edits the timeline runs from %d to %d", s.Earliest, s.Age)
	}
	if err := refusal(b, func() { b.GoTo(new(big.Int)) }); !errors.Is(err, ErrOutOfReach) {
		t.Errorf("going to what is forgotten gives %v", err)
	}
}

func TestAPatternLargerThanTheCapStillRuns(t *testing.T) {
	b := newBench(t, rPentomino)
	b.options.Limits.History = 1
	tap(b, 9, 9)
	want := after(t, b.universe, 5)
	visit(t, b, 5)
	b.StepBack()
	b.Undo()
	arrive(t, b)
	expect(t, b, "with nothing to go back to", want)
}

func TestGenerationsCountOnFromTheFile(t *testing.T) {
	const late = "100000000000000000000000"
	b := newBench(t, "#CXRLE Pos=0,0 Gen="+late+"\n"+glider)
	goal, _ := new(big.Int).SetString(late, 10)
	b.GoTo(goal.Add(goal, big.NewInt(4e17)))
	arrive(t, b)
	s := b.Snapshot()
	if s.Generation(s.Age).Cmp(goal) != 0 || b.universe.Get(life.Point{X: 1e17 + 1, Y: 1e17}) != 1 {
		t.Errorf("at generation %v the glider is at %v", s.Generation(s.Age), b.universe.Extent())
	}
	if !s.Scene.Camera.Shows(b.extent()) || s.Scene.Camera.Zoom < 10 {
		t.Errorf("auto-fit has lost the glider: %+v", s.Scene.Camera)
	}
}

func TestRunningOutOfMemoryStopsTheRunAndKeepsThePattern(t *testing.T) {
	b := newBench(t, "x=0,y=0,rule=B2/S\n2o$2bo!")
	b.options.Limits.Engine = 64 << 10
	if err := refusal(b, func() { visit(t, b, 1e6) }); !errors.Is(err, life.ErrMemory) {
		t.Fatalf("got %v", err)
	}
	if s := b.Snapshot(); s.Moving || s.Population.Sign() == 0 {
		t.Errorf("moving: %v, population %v", s.Moving, s.Population)
	}
	visit(t, b, 0)
	expect(t, b, "back at the start", cellsOf(parse(t, "2o$2bo!").Universe))
}
