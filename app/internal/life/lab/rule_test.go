package lab

import (
	"io"
	"os"
	"strings"
	"testing"

	"colony/app/internal/life/view"
	"colony/core/life"
)

func TestADrawingKeepsItsRuleFile(t *testing.T) {
	data, err := os.ReadFile("testdata/version3.drawing")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := parse(t, string(data)).drawing.encode()
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := drawingText(saved)
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := io.ReadAll(unpacked); !strings.HasPrefix(string(text), "colony drawing 3\n") {
		t.Errorf("it is stored as %.20q", text)
	}
	for _, text := range []string{string(data), string(saved)} {
		e := newEditor(t, text)
		visit(t, e, 3)
		expect(t, e, "three cells to the east, across the edge", cells{{X: 3}: 1, {X: -4}: 2})
		if red, _ := e.Rule().Colour(2); red.R != 255 {
			t.Errorf("state 2 is %v", red)
		}
	}
}

func TestExplainingMarksAndRanges(t *testing.T) {
	for _, c := range []struct {
		text string
		want Transition
		mark view.Mark
	}{
		{"x = 3, y = 2, rule = LifeHistory\nDCB$AE!", Transition{State: 4, Next: 3, Neighbours: 3}, view.Born},
		{
			"x = 3, y = 2, rule = LifeHistory\nAF$AA!", Transition{State: 1, Next: 2, Neighbours: 2, Killed: true},
			view.Dying,
		},
		{"x = 4, y = 1, rule = R3,C2,S1,B2\n2b2o!", Transition{Next: 1, Neighbours: 2}, view.Born},
	} {
		e := newEditor(t, c.text)
		e.Explainer.Toggle()
		e.Explainer.update(t.Context())
		e.Explainer.toggleFocus(life.Point{})
		s := e.Snapshot()
		at := int(-s.Scene.Area.Min.Y)*s.Scene.Stride() - int(s.Scene.Area.Min.X)
		if *s.Transition != c.want || s.Scene.Marks[at] != c.mark || s.Scene.Counts[at] != c.want.Neighbours {
			t.Errorf("%q: %+v, marked %d with the number %d", c.text, s.Transition, s.Scene.Marks[at],
				s.Scene.Counts[at])
		}
	}
}

func TestMarksArePastedIntoLifeAsTheirLivingCells(t *testing.T) {
	e := newEditor(t, glider)
	e.Paste(parse(t, "x = 3, y = 1, rule = LifeHistory\nABC!"))
	if e.Selection.floating == nil || e.Selection.floating.cells.Occupied().Int64() != 2 || e.Rule().Marked() {
		t.Errorf("the rule is %v, and %+v floats", e.Rule(), e.Selection.floating)
	}
}
