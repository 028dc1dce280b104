package lab

import (
	"errors"
	"math/big"

	"colony/app/internal/life/view"
	"colony/core/life"
)

// ErrClipped tells that some of the cells that were placed lay beyond the wall of a bounded grid.
var ErrClipped = errors.New("the cells beyond the edge were left out")

// floating is a floating selection: cells that lie above the field, to be moved and turned before they are placed.
type floating struct {
	cells  *life.Universe // about the origin
	at     life.Point     // where that origin is on the field
	before version        // the field as it was
	pasted bool           // the cells were not lifted from the field
}

// lift makes the selection float, or with none the whole pattern.
func (e *Editor) lift() {
	if e.floating != nil {
		return
	}
	e.finishPending()
	region := e.selectedRegion()
	cells, err := e.collect(within(e.universe, region), minus(life.Point{}, region.Middle()))
	if err == nil && cells.Occupied().Sign() == 0 {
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
	e.floating, e.selection = &floating{cells: cells, at: region.Middle(), before: before}, nil
	e.cellsChanged()
}

// Place adds the floating cells to the field, across joined edges too. With the Select tool they
// stay selected, if they are in one piece.
func (e *Editor) Place() {
	f := e.floating
	if f == nil {
		return
	}
	e.floating = nil
	var wrapped, clipped bool
	err := e.put(e.universe, mapped(f.cells.Cells(life.Everywhere()), func(p life.Point) life.Point {
		cell, onGrid := e.universe.Rule().Wrap(f.at.Add(p))
		wrapped, clipped = wrapped || cell != f.at.Add(p), clipped || !onGrid
		return cell
	}))
	if e.tool == Select && !wrapped {
		e.selection = new(f.extent())
	}
	if e.finishEdit(f.before, err); err == nil && clipped {
		e.fail(ErrClipped)
	}
}

// CancelFloating drops the floating cells, and leaves the field as it was before they floated.
func (e *Editor) CancelFloating() {
	f := e.floating
	if e.dropFloating(); f != nil && f.pasted {
		e.notify()
	}
}

func (e *Editor) dropFloating() {
	if e.floating != nil {
		e.universe.Restore(e.floating.before.now.cells)
		e.floating = nil
		e.cellsChanged()
		e.trimHistory()
	}
}

func (e *Editor) moveFloating(to life.Point) {
	e.floating.at = to
	e.notifyPasted()
}

func (e *Editor) notifyPasted() {
	if e.floating.pasted {
		e.notify()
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
	e.notifyPasted()
}

func (f *floating) extent() view.Region { return extentOf(f.cells, true).Moved(f.at) }

// show marks the cells where Place will put them. Very many are shown unwrapped, which costs less.
func (f *floating) show(scene *view.Scene, rule *life.Rule) {
	cells, offset := f.cells, f.at
	if _, bounded := rule.Grid(); bounded && f.cells.Occupied().Cmp(big.NewInt(fewCells)) <= 0 {
		cells, offset = life.New(f.cells.Rule()), life.Point{}
		for cell, state := range f.cells.Cells(life.Everywhere()) {
			wrapped, _ := rule.Wrap(f.at.Add(cell))
			_ = cells.Set(wrapped, state) // one that is out of reach is out of view too
		}
	}
	for i, state := range scene.Sample(cells, offset) {
		if state != 0 {
			scene.Cells[i] = state
			scene.Mark(i, view.Floating)
		}
	}
}
