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
		"erase":  func(a *app) { a.Tools.Pick(Erase) },
		"select": func(a *app) { a.Tools.Pick(Select) },
		"move":   func(a *app) { a.Selection.SelectAll() },
	} {
		synctest.Test(t, func(t *testing.T) {
			a := newApp(t)
			prepare(a)
			want, selection := a.field.universe.Clone(), a.Selection.region
			a.Tools.Press(a.View.camera.Place(life.Point{X: 1}))
			a.Tools.Drag(a.View.camera.Place(life.Point{X: 3}))
			a.Tools.CancelDrag()
			a.expectField(name, want)
			a.expectPopulations()
			if a.Snapshot().CanUndo || !reflect.DeepEqual(a.Selection.region, selection) {
				t.Errorf("%s: the selection is %v, or there is something to undo", name, a.Selection.region)
			}
		})
	}
}
