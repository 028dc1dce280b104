package lab

import (
	"errors"
	"iter"
	"strings"

	"colony/app/internal/life/view"
	"colony/core/life"
	"colony/core/pattern"
)

// ErrTooMany refuses an edit of more cells than Limits.Cells.
var ErrTooMany = errors.New("that is too many cells for one edit")

// fillDensity is the share of living cells in a random fill. Soups of about a third live longest.
const fillDensity = 0.35

// SelectAll selects every living cell.
func (e *Editor) SelectAll() {
	e.finishPending()
	if e.tool, e.selection = Select, nil; e.occupied().Sign() > 0 {
		e.selection = new(e.extent())
	}
}

// Deselect drops the selection, the floating cells, and the cell that was pointed out.
func (e *Editor) Deselect() {
	e.Release()
	e.CancelFloating()
	e.selection, e.focus = nil, nil
}

// selectedRegion returns the selection, or with none the whole pattern.
func (e *Editor) selectedRegion() view.Region {
	if e.selection != nil {
		return *e.selection
	}
	return e.extent()
}

// Copy returns the selection, or with none the whole field, as RLE. It returns "" if that is empty.
func (e *Editor) Copy() string {
	e.finishPending()
	e.starter = false // a paste that follows is a second copy
	region := e.selectedRegion()
	cells, err := e.collect(within(e.universe, region), minus(life.Point{}, region.Bounds().Min))
	var text strings.Builder
	if err == nil && cells.Occupied().Sign() > 0 {
		err = pattern.Write(&text, &pattern.Pattern{Universe: cells}, pattern.RLE)
	}
	if err != nil {
		e.fail(err)
	}
	return text.String()
}

// Cut is Copy, and then Delete if there was something to copy.
func (e *Editor) Cut() string {
	text := e.Copy()
	if text != "" {
		e.Delete()
	}
	return text
}

// Delete empties the selection.
func (e *Editor) Delete() {
	if e.finishPending(); e.selection != nil {
		e.edit(func() error { return e.empty(*e.selection) })
	}
}

func (e *Editor) empty(region view.Region) error {
	cells, err := e.collect(within(e.universe, region), life.Point{})
	if err != nil {
		return err
	}
	return e.put(e.universe, func(yield func(life.Point, uint8) bool) {
		for cell := range cells.Cells(life.Everywhere()) {
			if !yield(cell, 0) {
				return
			}
		}
	})
}

// Fill fills the selection at random, or with none the middle of the picture.
func (e *Editor) Fill() {
	e.finishPending()
	area := func(r view.Region) float64 {
		width, height := r.Size()
		return float64(width) * float64(height)
	}
	limit := float64(e.options.Limits.Cells)
	region := e.camera.Region(fitShare)
	for share := fitShare; area(region) > limit; share *= 0.8 {
		region = e.camera.Region(share)
	}
	if e.selection != nil {
		region = *e.selection
	}
	e.edit(func() error {
		if area(region) > limit {
			return ErrTooMany
		}
		if err := e.empty(region); err != nil {
			return err
		}
		return e.put(e.universe, func(yield func(life.Point, uint8) bool) {
			for cell := range region.Cells() {
				if e.random.Float64() < fillDensity && !yield(cell, e.pen) {
					return
				}
			}
		})
	})
}

// within yields the occupied cells of a region.
func within(u *life.Universe, region view.Region) iter.Seq2[life.Point, uint8] {
	return func(yield func(life.Point, uint8) bool) {
		for cell, state := range u.Cells(region.Bounds()) {
			if region.Holds(cell) && !yield(cell, state) {
				return
			}
		}
	}
}

// collect puts cells, moved by an offset, on an unbounded plane of their own.
func (e *Editor) collect(cells iter.Seq2[life.Point, uint8], offset life.Point) (*life.Universe, error) {
	u := life.New(unbounded(e.universe.Rule()))
	u.SetOptions(e.engineOptions())
	return u, e.put(u, mapped(cells, offset.Add))
}

func mapped(cells iter.Seq2[life.Point, uint8], move func(life.Point) life.Point) iter.Seq2[life.Point, uint8] {
	return func(yield func(life.Point, uint8) bool) {
		for cell, state := range cells {
			if !yield(move(cell), state) {
				return
			}
		}
	}
}

// put sets cells, up to 64 in a row at a time. It leaves out those beyond a bounded grid, and draws
// a state that the rule lacks as state 1.
func (e *Editor) put(u *life.Universe, cells iter.Seq2[life.Point, uint8]) error {
	var (
		start life.Point
		row   uint64
		ink   uint8
		count int64
	)
	grid, _ := u.Rule().Grid()
	for cell, state := range cells {
		if count++; count > e.options.Limits.Cells {
			return ErrTooMany
		}
		if count%4096 == 0 {
			yieldToBrowser()
		}
		if !grid.Contains(cell) {
			continue
		}
		if int(state) >= u.Rule().States() {
			state = 1
		}
		if word := (life.Point{X: cell.X &^ 63, Y: cell.Y}); word != start || state != ink {
			if err := u.SetRow(start, row, ink); err != nil {
				return err
			}
			start, row, ink = word, 0, state
		}
		row |= 1 << (cell.X & 63)
	}
	return u.SetRow(start, row, ink)
}
