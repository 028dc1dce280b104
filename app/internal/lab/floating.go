package lab

import (
	"colony/app/internal/lab/view"
	"colony/core/life"
)

// floating is a floating selection: cells that lie above the field, to be moved and turned before they are placed.
type floating struct {
	cells  *life.Universe // about the origin
	at     life.Point     // where that origin is on the field
	before version        // the field as it was
}

// Paste takes a document's cells as a floating selection, in the middle of the picture. On an empty field, a
// document with another rule is opened instead.
func (e *Editor) Paste(d Document) {
	e.finishPending()
	if e.count().Sign() == 0 && (d.Walks != nil || d.Universe.Rule().String() != e.universe.Rule().String()) {
		e.Open(d)
		return
	}
	extent := extentOf(d.Universe, false)
	cells, err := e.collect(d.Universe.Cells(life.Everywhere()), minus(life.Point{}, extent.Middle()))
	if err != nil {
		e.fail(err)
		return
	}
	e.Stop()
	e.floating, e.selection = &floating{cells, e.camera.CellAt(e.camera.Middle()), e.version()}, nil
	if held := e.floating.extent(); !e.camera.Shows(held) {
		e.setCamera(e.fitting(held))
	}
}

// lift makes the selection float, or with none the whole pattern.
func (e *Editor) lift() {
	if e.floating != nil {
		return
	}
	e.finishPending()
	region := e.selectedRegion()
	cells, err := e.collect(within(e.universe, region), minus(life.Point{}, region.Middle()))
	if err == nil && cells.Population().Sign() == 0 {
		return
	}
	before := e.version()
	if err == nil {
		err = e.empty(region)
	}
	if err != nil {
		e.finishEdit(before, err)
		return
	}
	e.Stop()
	e.floating, e.selection = &floating{cells, region.Middle(), before}, nil
	e.cellsChanged()
}

// Place adds the floating cells to the field. With the Select tool they stay selected.
func (e *Editor) Place() {
	h := e.floating
	if h == nil {
		return
	}
	if e.floating = nil; e.tool == Select {
		e.selection = new(h.extent())
	}
	e.finishEdit(h.before, e.put(e.universe, mapped(h.cells.Cells(life.Everywhere()), h.at.Add)))
}

// CancelFloating drops the floating cells, and leaves the field as it was before they were taken.
func (e *Editor) CancelFloating() {
	if e.floating != nil {
		e.universe.Restore(e.floating.before.now.cells)
		e.floating = nil
		e.cellsChanged()
		e.trimHistory()
	}
}

// Turn turns the floating cells, or the selection, clockwise: by a quarter on squares, a sixth on hexes.
func (e *Editor) Turn() {
	e.transform(func(p life.Point) life.Point { return life.Point{X: e.shear(p.X) - p.Y, Y: p.X} })
}

// FlipAcross swaps left and right.
func (e *Editor) FlipAcross() {
	e.transform(func(p life.Point) life.Point { return life.Point{X: e.shear(p.Y) - p.X, Y: p.Y} })
}

// FlipOver swaps top and bottom.
func (e *Editor) FlipOver() {
	e.transform(func(p life.Point) life.Point { return life.Point{X: p.X - e.shear(p.Y), Y: -p.Y} })
}

// shear returns the term that a map of the plane gains on hexes, whose rows are shifted.
func (e *Editor) shear(coordinate int64) int64 {
	if e.camera.Hex {
		return coordinate
	}
	return 0
}

func (e *Editor) transform(move func(life.Point) life.Point) {
	if e.lift(); e.floating == nil {
		return
	}
	cells, err := e.collect(mapped(e.floating.cells.Cells(life.Everywhere()), move), life.Point{})
	if err != nil {
		e.fail(err)
		return
	}
	e.floating.cells = cells
}

func (h *floating) extent() view.Region { return extentOf(h.cells, true).Moved(h.at) }

func (h *floating) show(scene *view.Scene) {
	for i, state := range scene.Sample(h.cells, h.at) {
		if state != 0 {
			scene.Cells[i] = state
			scene.Mark(i, view.Floating)
		}
	}
}
