package lab

import (
	"colony/app/internal/lab/view"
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
	drag(b *Bench, to view.Pixel)
	release(b *Bench)
}

// SetTool picks a tool.
func (b *Bench) SetTool(tool Tool) {
	b.Release()
	b.PutDown()
	if b.tool = tool; tool != Select {
		b.selection = nil
	}
}

// SetPen picks the state to draw in.
func (b *Bench) SetPen(state uint8) {
	if state > 0 && int(state) < b.universe.Rule().States() {
		b.pen = state
	}
}

// Tap uses the tool on one place.
func (b *Bench) Tap(at view.Pixel) {
	b.Release()
	switch cell := b.camera.CellAt(at); {
	case b.hand != nil:
		b.hand.at = cell
	case b.tool == Select:
		b.selection = nil
	case b.tool == Move:
		b.pointOut(cell)
	case b.tooFarToDraw():
		b.ZoomAt(2, at)
	default:
		state := b.ink()
		if b.universe.Get(cell) == state {
			state = 0
		}
		b.beginStroke(cell, state)
		b.Release()
	}
}

// Press begins a drag with the tool.
func (b *Bench) Press(at view.Pixel) {
	b.Release()
	cell := b.camera.CellAt(at)
	if b.tool == Select && b.selection != nil && b.selection.Holds(cell) {
		b.lift()
	}
	switch {
	case b.hand != nil:
		b.gesture = &carry{cell}
	case b.tool == Select:
		b.SkipWalks()
		b.gesture, b.selection = marquee{cell}, new(view.Between(b.camera.Hex, cell))
	case b.tool == Move, b.tooFarToDraw():
		b.gesture = &pull{at}
	default:
		b.beginStroke(cell, b.ink())
	}
}

// Drag goes on with a drag.
func (b *Bench) Drag(to view.Pixel) {
	if b.gesture != nil {
		b.gesture.drag(b, to)
	}
}

// Release ends a drag.
func (b *Bench) Release() {
	if g := b.gesture; g != nil {
		b.gesture = nil
		g.release(b)
	}
}

func (b *Bench) ink() uint8 {
	if b.tool == Erase {
		return 0
	}
	return b.pen
}

func (b *Bench) tooFarToDraw() bool { return b.camera.Zoom < 1 }

// holdsClock reports whether the user is changing cells, which must keep still meanwhile.
func (b *Bench) holdsClock() bool {
	_, drawing := b.gesture.(*stroke)
	return drawing || b.hand != nil
}

// pull drags the picture.
type pull struct{ last view.Pixel }

func (g *pull) drag(b *Bench, to view.Pixel) {
	b.Pan(to.X-g.last.X, to.Y-g.last.Y)
	g.last = to
}

func (*pull) release(*Bench) {}

// marquee drags out a selection.
type marquee struct{ from life.Point }

func (g marquee) drag(b *Bench, to view.Pixel) {
	b.selection = new(view.Between(b.camera.Hex, g.from, b.camera.CellAt(to)))
}

func (marquee) release(*Bench) {}

// carry drags the cells in hand.
type carry struct{ last life.Point }

func (g *carry) drag(b *Bench, to view.Pixel) {
	if cell := b.camera.CellAt(to); b.hand != nil {
		b.hand.at, g.last = b.hand.at.Add(minus(cell, g.last)), cell
	}
}

func (*carry) release(*Bench) {}

func minus(p, q life.Point) life.Point { return life.Point{X: p.X - q.X, Y: p.Y - q.Y} }
