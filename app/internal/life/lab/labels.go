package lab

import (
	"context"
	"math/big"

	"colony/app/internal/life/census"
	"colony/app/internal/life/library"
	"colony/app/internal/life/view"
	"colony/core/life"
)

// ShowLabels names the objects on the field whenever it is at rest, or stops doing so.
func (e *Editor) ShowLabels(on bool) {
	if e.labelling, e.labels = on, nil; on {
		e.finishPending()
		e.Stop()
	}
}

// ShowSettled goes to a generation, as the universe counts it, and shows the ash there. With no ash
// it follows the spaceships.
func (e *Editor) ShowSettled(generation *big.Int, ash life.Rect) {
	e.Visit(new(big.Int).Sub(generation, e.epoch).Int64())
	if e.SetFollowing(ash.Empty()); !ash.Empty() {
		e.setCamera(e.fitting(view.Around(e.camera.Hex, ash)))
	}
}

// updateLabels makes the labels if they are wanted and missing, and reports whether it did.
func (e *Editor) updateLabels(ctx context.Context) bool {
	if !e.labelling || e.labels != nil || e.replay != nil {
		return false
	}
	objects, err := census.Objects(yieldingContext{ctx}, e.universe)
	if err != nil { // it was interrupted, or memory has run out and the real step will say so
		return false
	}
	e.labels = []view.Label{}
	for _, o := range objects {
		cells := o.Cells()
		e.labels = append(e.labels, view.Label{
			Text: library.Title(e.universe.Rule(), o.Kind, o.Period, o.Apgcode), Region: view.Between(e.camera.Hex, cells[0], cells[1:]...),
		})
	}
	return true
}
