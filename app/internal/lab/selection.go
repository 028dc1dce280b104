package lab

import (
	"errors"
	"iter"
	"strings"

	"colony/app/internal/lab/view"
	"colony/core/life"
	"colony/core/pattern"
)

// ErrTooMany refuses an edit of more cells than Limits.Cells.
var ErrTooMany = errors.New("that is too many cells for one edit")

// fillDensity is the share of living cells in a random fill. Soups of about a third live longest.
const fillDensity = 0.35

// SelectAll selects every living cell.
func (b *Bench) SelectAll() {
	b.settle()
	if b.tool, b.selection = Select, nil; b.count().Sign() > 0 {
		b.selection = new(b.extent())
	}
}

// Deselect drops the selection, the cells in hand, and the cell that was pointed out.
func (b *Bench) Deselect() {
	b.Release()
	b.LetGo()
	b.selection, b.focus = nil, nil
}

// subject returns the selection, or with none the whole pattern.
func (b *Bench) subject() view.Region {
	if b.selection != nil {
		return *b.selection
	}
	return b.extent()
}

// Copy returns the selection, or with none the whole field, as RLE. It returns "" if that is empty.
func (b *Bench) Copy() string {
	b.settle()
	region := b.subject()
	cells, err := b.gather(within(b.universe, region), minus(life.Point{}, region.Bounds().Min))
	var text strings.Builder
	if err == nil && cells.Population().Sign() > 0 {
		err = pattern.Write(&text, &pattern.Pattern{Universe: cells}, pattern.RLE)
	}
	if err != nil {
		b.fail(err)
	}
	return text.String()
}

// Cut is Copy, and then Delete if there was something to copy.
func (b *Bench) Cut() string {
	text := b.Copy()
	if text != "" {
		b.Delete()
	}
	return text
}

// Delete empties the selection.
func (b *Bench) Delete() {
	if b.settle(); b.selection != nil {
		b.edit(func() error { return b.empty(*b.selection) })
	}
}

func (b *Bench) empty(region view.Region) error {
	cells, err := b.gather(within(b.universe, region), life.Point{})
	if err != nil {
		return err
	}
	return b.put(b.universe, func(yield func(life.Point, uint8) bool) {
		for cell := range cells.Cells(life.Everywhere()) {
			if !yield(cell, 0) {
				return
			}
		}
	})
}

// Fill fills the selection at random, or with none the middle of the picture.
func (b *Bench) Fill() {
	b.settle()
	area := func(r view.Region) float64 {
		width, height := r.Size()
		return float64(width) * float64(height)
	}
	limit := float64(b.options.Limits.Cells)
	region := b.camera.Region(fitShare)
	for share := fitShare; area(region) > limit; share *= 0.8 {
		region = b.camera.Region(share)
	}
	if b.selection != nil {
		region = *b.selection
	}
	b.edit(func() error {
		if area(region) > limit {
			return ErrTooMany
		}
		if err := b.empty(region); err != nil {
			return err
		}
		return b.put(b.universe, func(yield func(life.Point, uint8) bool) {
			for cell := range region.Cells() {
				if b.random.Float64() < fillDensity && !yield(cell, b.pen) {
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

// gather puts cells, moved by an offset, on an unbounded plane of their own.
func (b *Bench) gather(cells iter.Seq2[life.Point, uint8], offset life.Point) (*life.Universe, error) {
	rule, err := b.universe.Rule().OnGrid("")
	if err != nil {
		return nil, err
	}
	u := life.New(rule)
	u.SetOptions(b.engineOptions())
	return u, b.put(u, mapped(cells, offset.Add))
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
func (b *Bench) put(u *life.Universe, cells iter.Seq2[life.Point, uint8]) error {
	var (
		start life.Point
		row   uint64
		ink   uint8
		count int64
	)
	grid, _ := u.Rule().Grid()
	for cell, state := range cells {
		if count++; count > b.options.Limits.Cells {
			return ErrTooMany
		}
		if count%4096 == 0 {
			breathe()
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
