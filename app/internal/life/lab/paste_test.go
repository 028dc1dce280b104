package lab

import (
	"errors"
	"testing"

	"colony/app/internal/life/view"
	"colony/core/life"
)

func TestAPatternOfAnotherKindOpensAsANewDrawing(t *testing.T) {
	const (
		highLife = "x=0,y=0,rule=B36/S23\n3o!"
		onTorus  = "x=0,y=0,rule=B3/S23:T20,20\n"
	)
	for _, c := range []struct {
		field, pasted string
		classic       bool
		opensAs       string // "" if it floats
	}{
		{hexComma, walks, true, "B2/S12H"}, {hexComma, walks, false, "B2/S12H"}, {glider, walks, false, "B2/S12H"},
		{glider, hexComma, false, "B2/S12H"}, {hexComma, highLife, false, "B36/S23"},
		{glider, "x=0,y=0,rule=B2/S/C3\nAB!", false, "/2/3"},
		{glider, highLife, true, "B36/S23"}, {"!", highLife, false, "B36/S23"},
		{"!", onTorus + glider, false, "B3/S23:T20,20"},
		{glider, highLife, false, ""}, {glider, glider, true, ""}, {onTorus + "!", highLife, false, ""},
		{glider, onTorus + glider, false, ""},
	} {
		e := newEditor(t, "x=0,y=0\n!")
		if c.field != "!" {
			e.Begin(parse(t, c.field))
		}
		e.field.Classic = c.classic
		before, d := cellsOf(e.field.universe), parse(t, c.pasted)
		want := cellsOf(d.Universe)
		e.Paste(d)
		if c.opensAs == "" {
			want = before
		}
		if s := e.Snapshot(); s.Floating != (c.opensAs == "") || !s.Floating && s.Rule.String() != c.opensAs {
			t.Errorf("%q on %q: floating %v, in %v", c.pasted, c.field, s.Floating, s.Rule)
		}
		expect(t, e, c.pasted+" on "+c.field, want)
		e.History.Undo()
		expect(t, e, "undone", before)
	}
}

func TestAFingerChangesNoTileOfTheWalks(t *testing.T) {
	e := newEditor(t, walks)
	want := cellsOf(e.field.universe)
	for _, replaying := range []bool{true, false} {
		tap(e, 3, 3)
		drag(e, life.Point{X: -3}, life.Point{X: 3})
		expect(t, e, "touched", want)
		if e.Snapshot().Replaying != replaying {
			t.Errorf("replaying is %v", !replaying)
		}
		e.Clock.SkipWalks()
	}
	e.Clock.ReplayWalks()
	e.Tools.Pick(Draw)
	tap(e, 3, 3)
	if e.field.count().Int64() != 4 {
		t.Errorf("with Draw picked, a tap leaves %v tiles", e.field.count())
	}
}

func TestCutAndPasteKeepTheGridAndWrapOnIt(t *testing.T) {
	for grid, want := range map[string]cells{
		"T8,8":  {{X: 2, Y: 1}: 1, {X: 3, Y: 1}: 1, {X: -4, Y: 1}: 1},
		"T8,0":  {{X: 2, Y: 1}: 1, {X: 3, Y: 1}: 1, {X: -4, Y: 1}: 1},
		"K8,8*": {{X: 2, Y: 1}: 1, {X: 3, Y: 1}: 1, {X: -4, Y: -2}: 1},
		"P8,8":  {{X: 2, Y: 1}: 1, {X: 3, Y: 1}: 1},
	} {
		e := newEditor(t, "x=3,y=1,rule=B3/S23:"+grid+"\n3o!")
		e.Selection.SelectAll()
		d, err := ReadPasted(newSettings(t), e.Selection.Cut(), e.Rule(), DesktopLimits())
		if err != nil {
			t.Fatal(err)
		}
		e.Paste(d)
		tap(e, 3, 1)
		scene := e.Snapshot().Scene
		for i, mark := range scene.Marks {
			if cell := scene.CellOf(i); want[cell] != 0 && mark != view.Floating {
				t.Errorf("%s: %v is not shown before it is placed", grid, cell)
			}
		}
		if err := refusal(e, e.Selection.Place); errors.Is(err, ErrClipped) != (len(want) < 3) ||
			e.Rule().String() != "B3/S23:"+grid {
			t.Errorf("%s: placing gives %v in %v", grid, err, e.Rule())
		}
		expect(t, e, grid, want)
	}
}

func TestASpaceshipIsOneOnAnyJoinedGrid(t *testing.T) {
	const twoBlinkers = "3o4bo$7bo$7bo!"
	for _, c := range []struct {
		grid, cells string
		kind        life.Kind
		period      int
	}{
		{"T12,12", glider, life.Spaceship, 4}, {"T6,7", glider, life.Spaceship, 4},
		{"T101,99", glider, life.Spaceship, 4},
		{"T0,10", glider, life.Spaceship, 4}, {"K12*,12", glider, life.Spaceship, 4},
		{"T12+3,12", glider, life.Spaceship, 4},
		{"T14,14", twoBlinkers, life.Oscillator, 2}, {"P12,12", glider, life.StillLife, 1},
	} {
		e := newEditor(t, "x=0,y=0,rule=B3/S23:"+c.grid+"\n"+c.cells)
		for age := int64(0); age < 40; age += 11 { // across the edge too
			visit(t, e, age)
			if age%2 == 0 {
				e.Selection.SelectAll()
			} else {
				e.Selection.Deselect()
			}
			d, err := e.Selection.Document()
			if err != nil {
				t.Fatal(err)
			}
			if id, err := d.Identify(t.Context()); err != nil || id.Kind != c.kind || id.Period != c.period {
				t.Errorf("%s on %s at %d is %+v (%v)", c.cells, c.grid, age, id, err)
			}
			if c.grid == "T101,99" { // the way round is longer than the search, which is slow
				break
			}
		}
	}
}

func TestPastingReplacesTheStarterUntilItIsUsed(t *testing.T) {
	for name, c := range map[string]struct {
		use  func(*Editor)
		want int64
	}{
		"untouched": {func(*Editor) {}, 2},
		"run":       {func(e *Editor) { visit(t, e, 4) }, 2},
		"drawn on":  {func(e *Editor) { tap(e, 9, 9) }, 8},
		"copied":    {func(e *Editor) { e.Selection.Copy() }, 7},
	} {
		e := newEditor(t, glider)
		e.BeginStarter(parse(t, glider))
		c.use(e)
		e.Paste(parse(t, "o11bo!"))
		e.Selection.Place()
		if e.field.count().Int64() != c.want {
			t.Errorf("%s: there are %v cells, want %d", name, e.field.count(), c.want)
		}
	}
}
