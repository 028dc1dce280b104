package lab

import (
	"colony/app/internal/lab/view"
	"colony/core/life"
)

// hand is cells that float above the field, to be moved and turned before they are put down.
type hand struct {
	cells  *life.Universe // about the origin
	at     life.Point     // where that origin is on the field
	before version        // the field as it was
}

// Paste takes a document's cells in hand, in the middle of the picture. On an empty field, a
// document with another rule is opened instead.
func (b *Bench) Paste(d Document) {
	b.settle()
	if b.count().Sign() == 0 && (d.Walks != nil || d.Universe.Rule().String() != b.universe.Rule().String()) {
		b.Open(d)
		return
	}
	extent := extentOf(d.Universe, false)
	cells, err := b.gather(d.Universe.Cells(life.Everywhere()), minus(life.Point{}, extent.Middle()))
	if err != nil {
		b.fail(err)
		return
	}
	b.Stop()
	b.hand, b.selection = &hand{cells, b.camera.CellAt(b.camera.Middle()), b.version()}, nil
	if held := b.hand.extent(); !b.camera.Shows(held) {
		b.steer(b.fitting(held))
	}
}

// lift takes the selection in hand, or with none the whole pattern.
func (b *Bench) lift() {
	if b.hand != nil {
		return
	}
	b.settle()
	region := b.subject()
	cells, err := b.gather(within(b.universe, region), minus(life.Point{}, region.Middle()))
	if err == nil && cells.Population().Sign() == 0 {
		return
	}
	before := b.version()
	if err == nil {
		err = b.empty(region)
	}
	if err != nil {
		b.finishEdit(before, err)
		return
	}
	b.Stop()
	b.hand, b.selection = &hand{cells, region.Middle(), before}, nil
	b.cellsChanged()
}

// PutDown adds the cells in hand to the field. With the Select tool they stay selected.
func (b *Bench) PutDown() {
	h := b.hand
	if h == nil {
		return
	}
	if b.hand = nil; b.tool == Select {
		b.selection = new(h.extent())
	}
	b.finishEdit(h.before, b.put(b.universe, mapped(h.cells.Cells(life.Everywhere()), h.at.Add)))
}

// LetGo drops the cells in hand, and leaves the field as it was before they were taken.
func (b *Bench) LetGo() {
	if b.hand != nil {
		b.universe.Restore(b.hand.before.now.cells)
		b.hand = nil
		b.cellsChanged()
		b.trimHistory()
	}
}

// Turn turns the cells in hand, or the selection, clockwise: by a quarter on squares, a sixth on hexes.
func (b *Bench) Turn() {
	b.transform(func(p life.Point) life.Point { return life.Point{X: b.lean(p.X) - p.Y, Y: p.X} })
}

// FlipAcross swaps left and right.
func (b *Bench) FlipAcross() {
	b.transform(func(p life.Point) life.Point { return life.Point{X: b.lean(p.Y) - p.X, Y: p.Y} })
}

// FlipOver swaps top and bottom.
func (b *Bench) FlipOver() {
	b.transform(func(p life.Point) life.Point { return life.Point{X: p.X - b.lean(p.Y), Y: -p.Y} })
}

// lean returns the term that a map of the plane gains on hexes, whose rows are shifted.
func (b *Bench) lean(coordinate int64) int64 {
	if b.camera.Hex {
		return coordinate
	}
	return 0
}

func (b *Bench) transform(move func(life.Point) life.Point) {
	if b.lift(); b.hand == nil {
		return
	}
	cells, err := b.gather(mapped(b.hand.cells.Cells(life.Everywhere()), move), life.Point{})
	if err != nil {
		b.fail(err)
		return
	}
	b.hand.cells = cells
}

func (h *hand) extent() view.Region { return extentOf(h.cells, true).Moved(h.at) }

func (h *hand) show(scene *view.Scene) {
	for i, state := range scene.Sample(h.cells, h.at) {
		if state != 0 {
			scene.Cells[i] = state
			scene.Mark(i, view.Floating)
		}
	}
}
