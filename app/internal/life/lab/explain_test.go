package lab

import (
	"maps"
	"slices"
	"testing"

	"colony/app/internal/life/view"
	"colony/core/life"
)

func explained(t *testing.T, text string) *Editor {
	t.Helper()
	e := newEditor(t, text)
	e.Explainer.Toggle()
	e.Explainer.update(t.Context())
	return e
}

func TestTheGliderIsExplained(t *testing.T) {
	e := explained(t, "{ (2,2), (3,2), (4,2), (4,3), (3,4) }")
	tap(e, 3, -2)
	s := e.Snapshot()
	marked := map[view.Mark][]life.Point{}
	for i, mark := range s.Scene.Marks {
		marked[mark] = append(marked[mark], s.Scene.CellOf(i))
	}
	if born, want := marked[view.Born], []life.Point{{X: 2, Y: -3}, {X: 3, Y: -1}}; !slices.Equal(born, want) {
		t.Errorf("born: %v, want %v", born, want)
	}
	if dying, want := marked[view.Dying], []life.Point{{X: 3, Y: -4}, {X: 2, Y: -2}}; !slices.Equal(dying, want) {
		t.Errorf("dying: %v, want %v", dying, want)
	}
	if areal := len(marked[view.Areal]) + len(marked[view.Born]); areal != 17 {
		t.Errorf("the areal has %d cells, want 17", areal)
	}
	if want := (Transition{Cell: life.Point{X: 3, Y: -2}, State: 1, Next: 1, Neighbours: 3}); *s.Transition != want ||
		len(s.Scene.Neighbours) != 8 || !s.YUp {
		t.Errorf("the transition is %+v, want %+v", *s.Transition, want)
	}
	for i := range Ahead {
		if !maps.Equal(cellsOf(s.Previews[i].Universe), after(t, e.field.universe, int64(i+1))) {
			t.Errorf("preview %d is of another generation", i)
		}
	}
}

func TestCountsAreRightOnEveryGrid(t *testing.T) {
	for _, rule := range []string{"B3/S23", "B2/S12H", "B1/S1V", "B3/S23:T6,5", "B2/S12H:P6,6"} {
		e := explained(t, "x=0,y=0,rule="+rule+"\n!")
		e.Selection.region = new(view.Between(false, life.Point{X: -4, Y: -4}, life.Point{X: 4, Y: 4}))
		e.Selection.Fill()
		e.Explainer.update(t.Context())
		scene := e.Snapshot().Scene
		grid, _ := e.field.universe.Rule().Grid()
		if scene.Counts == nil {
			t.Fatalf("%s has no counts", rule)
		}
		for i, count := range scene.Counts {
			if cell := scene.CellOf(i); grid.Contains(cell) && count != len(e.field.universe.LivingNeighbours(cell)) {
				t.Errorf("%s: %v counts %d, but has %v", rule, cell, count, e.field.universe.LivingNeighbours(cell))
			}
		}
	}
}

func TestWalksFlipTheirTilesAndThenTheFloorRuns(t *testing.T) {
	e := newEditor(t, "esew\nnwwswee\ne\nwe\nnee\n")
	for walked, want := range []int64{0, 1, 2, 3, 2} { // the fourth walk flips the second's tile back
		if s := e.Snapshot(); !s.Replaying || s.Walked != walked || s.Population.Int64() != want {
			t.Fatalf("after %d walks: replaying %v, walked %d, %v tiles", walked, s.Replaying, s.Walked, s.Population)
		}
		e.Clock.Step()
	}
	start := e.field.universe.Clone()
	e.Clock.ReplayWalks()
	for e.Clock.moving() {
		e.Clock.due = e.Clock.due.AddDate(-1, 0, 0) // no need to wait for the tick
		e.Clock.work(t.Context())
	}
	s := e.Snapshot()
	if s.Replaying || s.Age != walkDays || len(s.Counts) != walkDays+1 {
		t.Fatalf("it stops at %d with %d counts", s.Age, len(s.Counts))
	}
	for _, count := range s.Counts {
		if want := len(after(t, start, count.Age)); count.Population.Int64() != int64(want) {
			t.Errorf("generation %d counts %v, want %d", count.Age, count.Population, want)
		}
	}
}

func TestConditionsRoundTrip(t *testing.T) {
	for text, want := range map[string]string{
		"B3/S23": "B36/S23", "B26/S12H": "B2/S12H", "345/2/4": "345/26/4", "B2/S/C3H:T8,8": "/26/3H:T8,8",
		"B2-a/S12": "",
	} {
		rule, err := life.ParseRule(text)
		if err != nil {
			t.Fatal(err)
		}
		c, counted := ConditionsOf(rule)
		if counted != (want != "") {
			t.Errorf("%s is counted: %v", text, counted)
		} else if counted {
			c.Birth = Toggled(c.Birth, 6)
			if got, err := life.ParseRule(c.String()); err != nil || got.String() != want {
				t.Errorf("%s with B6 toggled is %v (%v), want %s", text, got, err, want)
			}
		}
	}
}
