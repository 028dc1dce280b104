package lab

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"colony/core/life"
)

func TestAnEditAtAnEarlierGenerationKeepsTheLaterEdits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newApp(t)
		visit(t, a.Editor, 8)
		drag(a.Editor, life.Point{X: -9}, life.Point{X: -7})
		visit(t, a.Editor, 0)
		drag(a.Editor, life.Point{X: -9}, life.Point{X: -8})
		tap(a.Editor, -5, 5)
		tap(a.Editor, -5, 7)
		a.expectPopulations(9, 8)
		for range 3 {
			a.History.Undo()
		}
		a.expectPopulations(8)
		a.History.Redo()
		a.kill(false)
		a.expectPopulations(7, 8)
	})
}

func TestATimelineThatOutgrowsALimitKeepsItsStartOnTheShelf(t *testing.T) {
	for name, limit := range map[string]func(*app){
		"memory":              func(a *app) { a.options.Limits.History = 10 * a.field.keyframes[0].bytes },
		"memory for no edit":  func(a *app) { a.options.Limits.History = 1 },
		"the size of an item": func(a *app) { a.options.Limits.Stored = 1000 },
	} {
		synctest.Test(t, func(t *testing.T) {
			a := newApp(t)
			limit(a)
			for age := range int64(30) {
				visit(t, a.Editor, age)
				tap(a.Editor, 20, 20)
			}
			generations := map[int64]bool{}
			for _, d := range a.stored() {
				for _, k := range d.drawing.edits {
					generations[k.cells.Generation().Int64()] = true
				}
			}
			if a.field.earliest() == 0 || len(generations) != 30 {
				t.Errorf("%s: the timeline begins at %d, and %d of 30 edits are stored",
					name, a.field.earliest(), len(generations))
			}
		})
	}
}

func TestAChangeThatCouldNotBeStoredIsRefused(t *testing.T) {
	large := func() Document { return Document{Universe: soup(t, life.Conway(), 200)} }
	for name, change := range map[string]func(*app){
		"fill":        func(a *app) { a.View.Zoom(-6); a.Selection.Fill() },
		"paste":       func(a *app) { a.Paste(large()) },
		"open pasted": func(a *app) { a.OpenPasted(large()) },
	} {
		synctest.Test(t, func(t *testing.T) {
			a := newApp(t)
			a.options.Limits.Stored = 1000
			tap(a.Editor, 9, 9)
			want := a.field.universe.Clone()
			if err := refusal(a.Editor, func() { change(a) }); !errors.Is(err, ErrTooLarge) ||
				a.Selection.floating != nil {
				t.Errorf("%s: %v", name, err)
			}
			a.expectField(name, want)
			a.expectPopulations(6)
		})
	}
}

// The size is judged by memory alone where that is far below the limit, which holds only if text is never much larger.
func TestMemoryBoundsTheTextOfADrawing(t *testing.T) {
	for _, notation := range []string{"B3/S23", "B2/S345/C200"} {
		for _, engine := range []life.Engine{life.Tiles, life.Hash} {
			cells := soup(t, newApp(t).rule(notation), 200)
			cells.SetOptions(life.Options{Engine: engine})
			if err := cells.Step(t.Context(), 30); err != nil {
				t.Fatal(err)
			}
			var text strings.Builder
			if err := (Document{Universe: cells}).Write(&text, ".mc"); err != nil {
				t.Fatal(err)
			}
			if drawingOf(Document{Universe: cells.Clone()}).small(Limits{Stored: text.Len()}) {
				t.Errorf("%s in %v: %d bytes of memory are %d of text",
					notation, engine, cells.Clone().Bytes(), text.Len())
			}
		}
	}
}
