package lab

import (
	"colony/app/internal/life/view"
	"colony/core/life"
)

// Tool is what a finger does on the field.
type Tool int

// The tools.
const (
	Draw   Tool = iota // a tap flips a cell; a drag only ever draws
	Erase              // empties cells
	Move               // a drag pans; a tap points out a cell
	Select             // a drag selects, or moves what is selected
)

// gesture is a drag in progress.
type gesture interface {
	drag(e *Editor, to view.Pixel)
	release(e *Editor)
	cancel(e *Editor)
}

// SetTool picks a tool. Any but Move ends the replay of walks.
func (e *Editor) SetTool(tool Tool) {
	e.Release()
	e.Place()
	if tool != Move {
		e.SkipWalks()
	}
	if e.tool = tool; tool != Select {
		e.selection = nil
	}
}

// SetPen picks the state to draw in.
func (e *Editor) SetPen(state uint8) {
	if state > 0 && int(state) < e.universe.Rule().States() {
		e.pen = state
	}
}

// Tap uses the tool on one place.
func (e *Editor) Tap(at view.Pixel) {
	e.Release()
	switch cell := e.camera.CellAt(at); {
	case e.replay != nil:
	case e.floating != nil:
		e.moveFloating(cell)
	case e.tool == Select:
		e.selection = nil
	case e.tool == Move:
		e.toggleFocus(cell)
	case e.tooFarToDraw():
		e.ZoomAt(2, at)
	default:
		state := e.ink()
		if e.universe.Get(cell) == state {
			state = 0
		}
		e.beginStroke(cell, state)
		e.Release()
	}
}

// Press begins a drag with the tool.
func (e *Editor) Press(at view.Pixel) {
	e.Release()
	cell := e.camera.CellAt(at)
	selection := e.selection
	if e.tool == Select && selection != nil && selection.Holds(cell) {
		e.lift()
	}
	switch {
	case e.floating != nil:
		e.gesture = &moveDrag{last: cell, origin: e.floating.at, lifted: selection}
	case e.tool == Select:
		e.gesture, e.selection = marquee{cell, selection}, new(view.Between(e.camera.Hex, cell))
	case e.tool == Move, e.tooFarToDraw():
		e.gesture = &panDrag{at}
	default:
		e.beginStroke(cell, e.ink())
		e.notifyStroke()
	}
}

// Drag goes on with a drag.
func (e *Editor) Drag(to view.Pixel) {
	if e.gesture != nil {
		e.gesture.drag(e, to)
	}
}

// Release ends a drag.
func (e *Editor) Release() {
	if g := e.gesture; g != nil {
		e.gesture = nil
		g.release(e)
	}
}

// CancelDrag takes back a drag that has turned out to be something else, such as the start of a pinch.
func (e *Editor) CancelDrag() {
	if g := e.gesture; g != nil {
		e.gesture = nil
		g.cancel(e)
	}
}

func (e *Editor) ink() uint8 {
	if e.tool == Erase {
		return 0
	}
	return e.pen
}

func (e *Editor) tooFarToDraw() bool { return e.camera.Zoom < 1 }

// editing reports whether the user is changing cells, which must keep still meanwhile.
func (e *Editor) editing() bool {
	_, drawing := e.gesture.(*stroke)
	return drawing || e.floating != nil
}

// panDrag drags the picture.
type panDrag struct{ last view.Pixel }

func (g *panDrag) drag(e *Editor, to view.Pixel) {
	e.Pan(to.X-g.last.X, to.Y-g.last.Y)
	g.last = to
}

func (*panDrag) release(*Editor) {}
func (*panDrag) cancel(*Editor)  {}

// marquee drags out a selection.
type marquee struct {
	from   life.Point
	before *view.Region
}

func (g marquee) drag(e *Editor, to view.Pixel) {
	e.selection = new(view.Between(e.camera.Hex, g.from, e.camera.CellAt(to)))
}

func (marquee) release(*Editor)    {}
func (g marquee) cancel(e *Editor) { e.selection = g.before }

// moveDrag drags the floating cells.
type moveDrag struct {
	last   life.Point
	origin life.Point   // of the cells when the drag began
	lifted *view.Region // the selection that the drag has lifted, or nil
}

func (g *moveDrag) drag(e *Editor, to view.Pixel) {
	if cell := e.camera.CellAt(to); e.floating != nil && cell != g.last {
		e.moveFloating(e.floating.at.Add(minus(cell, g.last)))
		g.last = cell
	}
}

func (*moveDrag) release(*Editor) {}

func (g *moveDrag) cancel(e *Editor) {
	switch {
	case g.lifted != nil:
		e.dropFloating()
		e.selection = g.lifted
	case e.floating != nil:
		e.moveFloating(g.origin)
	}
}

func minus(p, q life.Point) life.Point { return life.Point{X: p.X - q.X, Y: p.Y - q.Y} }
