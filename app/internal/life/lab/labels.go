package lab

import (
	"context"
	"math/big"

	"colony/app/internal/life/census"
	"colony/app/internal/life/library"
	"colony/app/internal/life/view"
	"colony/core/life"
)

// Labels names the objects on the field whenever it is at rest.
type Labels struct {
	editor *Editor
	field  *field
	on     bool
	list   []view.Label // nil until it is made for the present cells
}

// Show stops the run, and turns the names on.
func (l *Labels) Show() {
	l.editor.finishPending()
	l.editor.Clock.Stop()
	l.on = true
}

// Hide turns the names off.
func (l *Labels) Hide() { l.on, l.list = false, nil }

// ShowSettled goes to a generation, as the universe counts it, and shows the ash there. With no ash
// it follows the spaceships.
func (l *Labels) ShowSettled(generation *big.Int, ash life.Rect) {
	l.editor.Clock.Visit(new(big.Int).Sub(generation, l.field.epoch).Int64())
	if ash.Empty() {
		l.editor.View.SetFollowing(true)
	} else {
		l.editor.View.show(view.Around(l.field.hex(), ash))
	}
}

// update makes the labels if they are wanted and missing, and reports whether it did.
func (l *Labels) update(ctx context.Context) bool {
	if !l.on || l.list != nil || l.editor.Clock.replay != nil {
		return false
	}
	objects, err := census.Objects(yieldingContext{ctx}, l.field.universe)
	if err != nil { // it was interrupted, or memory has run out and the real step will say so
		return false
	}
	l.list = []view.Label{}
	for _, o := range objects {
		cells, title := o.Cells(), library.Title(l.editor.Rule(), o.Kind, o.Period, o.Apgcode)
		l.list = append(l.list, view.Label{Text: title, Region: view.Between(l.field.hex(), cells[0], cells[1:]...)})
	}
	return true
}
