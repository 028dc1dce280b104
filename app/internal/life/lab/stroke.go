package lab

import (
	"cmp"

	"colony/app/internal/life/view"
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

func (e *Editor) beginStroke(cell life.Point, state uint8) {
	e.finishPending()
	g := &stroke{before: e.version(), last: cell, state: state}
	e.gesture, e.following = g, false
	g.paint(e, cell)
}

// drag joins the pointer's places with a line, because a fast one is seen only now and then.
func (g *stroke) drag(e *Editor, to view.Pixel) {
	if e.tooFarToDraw() { // the wheel has turned during the drag
		e.Release()
		return
	}
	cell := e.camera.CellAt(to)
	d := minus(cell, g.last)
	steps := max(d.X, -d.X, d.Y, -d.Y)
	if e.camera.Hex {
		steps = max(steps, d.X-d.Y, d.Y-d.X)
	}
	from, end := e.camera.Place(g.last), e.camera.Place(cell)
	for step := range steps {
		const nudge = 1e-4 // keeps a line that runs along edges to one side of them
		share := float64(step+1) / float64(steps)
		g.paint(e, e.camera.CellAt(view.Pixel{X: from.X + (end.X-from.X)*share + nudge, Y: from.Y + (end.Y-from.Y)*share + nudge/3}))
	}
	if g.last = cell; steps > 0 {
		e.notifyStroke()
	}
}

// notifyStroke has a stroke stored before it ends, unless copying the field would slow the pen,
// or the stroke will start a new drawing.
func (e *Editor) notifyStroke() {
	const mostBytes = 1 << 20
	if g, ok := e.gesture.(*stroke); ok && g.changed && e.universe.Bytes() <= mostBytes && !e.editedAfter(e.age()) {
		e.notify()
	}
}

func (g *stroke) paint(e *Editor, cell life.Point) {
	if grid, _ := e.universe.Rule().Grid(); grid.Contains(cell) && e.universe.Get(cell) != g.state {
		g.changed, g.err = true, cmp.Or(g.err, e.universe.Set(cell, g.state))
		e.cellsChanged()
	}
}

func (g *stroke) release(e *Editor) {
	if g.changed {
		e.finishEdit(g.before, g.err)
	} else {
		e.trimHistory()
	}
}

func (g *stroke) cancel(e *Editor) { e.revert(g.before) }
