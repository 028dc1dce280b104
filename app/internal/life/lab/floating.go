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
func (s *Selection) lift() {
	if s.floating != nil {
		return
	}
	s.editor.finishPending()
	region := s.regionOrAll()
	cells, err := s.field.collect(s.field.within(region), region.Middle())
	if err == nil && cells.Occupied().Sign() == 0 {
		return
	}
	before := s.field.version()
	if err == nil {
		err = s.field.empty(region)
	}
	if err != nil {
		s.editor.History.commit(before, err)
		return
	}
	s.editor.Clock.Stop()
	s.floating, s.region = &floating{cells: cells, at: region.Middle(), before: before}, nil
}

// float makes a floating selection of cells that are not the field's, and brings it into view.
func (s *Selection) float(cells *life.Universe, at life.Point) {
	s.editor.Clock.Stop()
	s.floating, s.region = &floating{cells: cells, at: at, before: s.field.version(), pasted: true}, nil
	if extent := s.floating.extent(); !s.editor.View.camera.Shows(extent) {
		s.editor.View.show(extent)
	}
}

// Place adds the floating cells to the field, across joined edges too. With the Select tool they
// stay selected, if they are in one piece.
func (s *Selection) Place() {
	f := s.floating
	if f == nil {
		return
	}
	s.floating = nil
	var wrapped, clipped bool
	err := s.field.put(mapped(f.cells.Cells(life.Everywhere()), func(p life.Point) life.Point {
		cell, onGrid := s.editor.Rule().Wrap(f.at.Add(p))
		wrapped, clipped = wrapped || cell != f.at.Add(p), clipped || !onGrid
		return cell
	}))
	if s.editor.Tools.tool == Select && !wrapped {
		s.region = new(f.extent())
	}
	s.editor.History.commit(f.before, err)
	if err == nil && clipped {
		s.editor.fail(ErrClipped)
	}
}

// CancelFloating drops the floating cells, and leaves the field as it was before they floated.
func (s *Selection) CancelFloating() {
	f := s.floating
	s.dropFloating()
	s.store(f)
}

func (s *Selection) dropFloating() {
	if s.floating != nil {
		s.field.restore(s.floating.before.now)
		s.floating = nil
		s.editor.History.trim()
	}
}

// store has a change to floating cells stored. Only pasted ones are part of the drawing.
func (s *Selection) store(f *floating) {
	if f != nil && f.pasted {
		s.editor.notify()
	}
}

func (s *Selection) moveFloating(to life.Point) {
	s.floating.at = to
	s.store(s.floating)
}

// moveGesture drags the floating cells from a cell. lifted is the selection that the drag has lifted, or nil.
func (s *Selection) moveGesture(last life.Point, lifted *view.Region) *gesture {
	origin := s.floating.at
	return &gesture{drag: func(to view.Pixel) {
		if cell := s.editor.View.camera.CellAt(to); s.floating != nil && cell != last {
			s.moveFloating(s.floating.at.Add(minus(cell, last)))
			last = cell
		}
	}, cancel: func() {
		if lifted != nil {
			s.dropFloating()
			s.region = lifted
		} else if s.floating != nil {
			s.moveFloating(origin)
		}
	}}
}

// Turn turns the floating cells, or the selection, clockwise: by a quarter on squares, a sixth on hexes.
func (s *Selection) Turn() {
	s.transform(func(x, y, shear int64) life.Point { return life.Point{X: shear*x - y, Y: x} })
}

// FlipAcross swaps left and right.
func (s *Selection) FlipAcross() {
	s.transform(func(x, y, shear int64) life.Point { return life.Point{X: shear*y - x, Y: y} })
}

// FlipOver swaps top and bottom.
func (s *Selection) FlipOver() {
	s.transform(func(x, y, shear int64) life.Point { return life.Point{X: x - shear*y, Y: -y} })
}

// transform maps the floating cells. shear is 1 on hexes, whose rows are shifted, and 0 on squares.
func (s *Selection) transform(move func(x, y, shear int64) life.Point) {
	s.lift()
	if s.floating == nil {
		return
	}
	var shear int64
	if s.field.hex() {
		shear = 1
	}
	moved := mapped(s.floating.cells.Cells(life.Everywhere()), func(p life.Point) life.Point {
		return move(p.X, p.Y, shear)
	})
	cells, err := s.field.collect(moved, life.Point{})
	if err != nil {
		s.editor.fail(err)
		return
	}
	s.floating.cells = cells
	s.store(s.floating)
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
