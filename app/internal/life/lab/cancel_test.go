package lab

import (
	"reflect"
	"testing"
	"testing/synctest"

	"colony/core/life"
)

func TestACancelledDragLeavesNothing(t *testing.T) {
	for name, prepare := range map[string]func(*app){
		"draw":   func(*app) {},
		"erase":  func(a *app) { a.SetTool(Erase) },
		"select": func(a *app) { a.SetTool(Select) },
		"move":   func(a *app) { a.SelectAll() },
	} {
		synctest.Test(t, func(t *testing.T) {
			a := newApp(t)
			prepare(a)
			want, selection := a.universe.Clone(), a.selection
			a.Press(a.camera.Place(life.Point{X: 1}))
			a.Drag(a.camera.Place(life.Point{X: 3}))
			a.CancelDrag()
			a.expectField(name, want)
			if a.expectPopulations(); a.Snapshot().CanUndo || !reflect.DeepEqual(a.selection, selection) {
				t.Errorf("%s: the selection is %v, or there is something to undo", name, a.selection)
			}
		})
	}
}
