package lab

import (
	"cmp"

	"colony/app/internal/lab/view"
	"colony/core/life"
)

// stroke draws a line in one state, as one step to undo.
type stroke struct {
	before  version
	last    life.Point
	state   uint8
	changed bool
	err     error
}

func (b *Bench) beginStroke(cell life.Point, state uint8) {
	b.settle()
	g := &stroke{before: b.version(), last: cell, state: state}
	b.gesture, b.following = g, false
	g.paint(b, cell)
}

// drag joins the pointer's places with a line, because a fast one is seen only now and then.
func (g *stroke) drag(b *Bench, to view.Pixel) {
	if b.tooFarToDraw() { // the wheel has turned during the drag
		b.Release()
		return
	}
	cell := b.camera.CellAt(to)
	d := minus(cell, g.last)
	steps := max(d.X, -d.X, d.Y, -d.Y)
	if b.camera.Hex {
		steps = max(steps, d.X-d.Y, d.Y-d.X)
	}
	from, end := b.camera.Place(g.last), b.camera.Place(cell)
	for step := range steps {
		const nudge = 1e-4 // keeps a line that runs along edges to one side of them
		share := float64(step+1) / float64(steps)
		g.paint(b, b.camera.CellAt(view.Pixel{X: from.X + (end.X-from.X)*share + nudge, Y: from.Y + (end.Y-from.Y)*share + nudge/3}))
	}
	g.last = cell
}

func (g *stroke) paint(b *Bench, cell life.Point) {
	if grid, _ := b.universe.Rule().Grid(); grid.Contains(cell) && b.universe.Get(cell) != g.state {
		g.changed, g.err = true, cmp.Or(g.err, b.universe.Set(cell, g.state))
		b.cellsChanged()
	}
}

func (g *stroke) release(b *Bench) {
	if g.changed {
		b.finishEdit(g.before, g.err)
	} else {
		b.trimHistory()
	}
}
