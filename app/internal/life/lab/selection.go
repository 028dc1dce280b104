package lab

import (
	"math/rand/v2"
	"strings"

	"colony/app/internal/life/view"
	"colony/core/life"
	"colony/core/pattern"
)

// fillDensity is the share of living cells in a random fill. Soups of about a third live longest.
const fillDensity = 0.35

// Selection is a region of the field, or cells that float above it. Either may be nil, and one always is.
type Selection struct {
	editor   *Editor
	field    *field
	random   *rand.Rand
	region   *view.Region
	floating *floating
}

// SelectAll selects every living cell.
func (s *Selection) SelectAll() {
	s.editor.finishPending()
	s.editor.Tools.Pick(Select)
	s.region = nil
	if s.field.occupied().Sign() > 0 {
		s.region = new(s.field.extent())
	}
}

// Deselect drops the selection, the floating cells, and the cell that was pointed out.
func (s *Selection) Deselect() {
	s.editor.Tools.Release()
	s.CancelFloating()
	s.region, s.editor.Explainer.focus = nil, nil
}

// regionOrAll returns the selection, or with none the whole pattern.
func (s *Selection) regionOrAll() view.Region {
	if s.region != nil {
		return *s.region
	}
	return s.field.extent()
}

// Document returns a copy of the selected cells, or with no selection, of the whole field.
// A selection of every cell keeps the grid too, across whose edge the pattern may lie.
func (s *Selection) Document() (Document, error) {
	d := s.editor.Document()
	if s.region == nil {
		return d, nil
	}
	cells, err := s.field.collect(s.field.within(*s.region), life.Point{})
	if err == nil && cells.Occupied().Cmp(s.field.occupied()) != 0 {
		cells.SetGeneration(d.Universe.Generation()) // some rules go by its parity
		d.Universe = cells
	}
	return d, err
}

// Copy returns the selection, or with none the whole field, as RLE. It returns "" if that is empty.
func (s *Selection) Copy() string {
	s.editor.finishPending()
	s.field.starter = false // a paste that follows is a second copy
	region := s.regionOrAll()
	cells, err := s.field.collect(s.field.within(region), region.Bounds().Min)
	var text strings.Builder
	if err == nil && cells.Occupied().Sign() > 0 {
		err = pattern.Write(&text, &pattern.Pattern{Universe: cells}, pattern.WriteOptions{Format: pattern.RLE})
	}
	if err != nil {
		s.editor.fail(err)
	}
	return text.String()
}

// Cut is Copy, and then Delete if there was something to copy.
func (s *Selection) Cut() string {
	text := s.Copy()
	if text != "" {
		s.Delete()
	}
	return text
}

// Delete empties the selection.
func (s *Selection) Delete() {
	s.editor.finishPending()
	if s.region != nil {
		s.editor.History.edit(func() error { return s.field.empty(*s.region) })
	}
}

// Fill fills the selection at random, or with none the middle of the picture.
func (s *Selection) Fill() {
	s.editor.finishPending()
	tooLarge := func(r view.Region) bool {
		width, height := r.Size()
		return float64(width)*float64(height) > float64(s.field.limits.Cells)
	}
	camera, pen := s.editor.View.camera, s.editor.Tools.pen
	region := camera.Region(fitShare)
	for share := fitShare; tooLarge(region); share *= 0.8 {
		region = camera.Region(share)
	}
	if s.region != nil {
		region = *s.region
	}
	s.editor.History.edit(func() error {
		if tooLarge(region) {
			return ErrTooMany
		}
		if err := s.field.empty(region); err != nil {
			return err
		}
		return s.field.put(func(yield func(life.Point, uint8) bool) {
			for cell := range region.Cells() {
				if s.random.Float64() < fillDensity && !yield(cell, pen) {
					return
				}
			}
		})
	})
}
