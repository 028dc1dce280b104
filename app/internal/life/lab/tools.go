package lab

import (
	"cmp"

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

// Tools turns taps and drags into what the chosen tool does.
type Tools struct {
	editor  *Editor
	field   *field
	tool    Tool
	pen     uint8
	gesture *gesture // or nil
	stroke  *stroke  // what the gesture has drawn, if it draws
}

// gesture is a drag in progress.
type gesture struct {
	drag   func(to view.Pixel)
	cancel func() // takes back what it has done
}

// stroke is a line in one state, and one step to undo.
type stroke struct {
	before  version
	last    life.Point
	state   uint8
	changed bool
	err     error
}

// Pick picks a tool. Any but Move ends the replay of walks.
func (t *Tools) Pick(tool Tool) {
	t.Release()
	t.editor.Selection.Place()
	if tool != Move {
		t.editor.Clock.SkipWalks()
	}
	if tool != Select {
		t.editor.Selection.region = nil
	}
	t.tool = tool
}

// SetPen picks the state to draw in.
func (t *Tools) SetPen(state uint8) {
	if state > 0 && int(state) < t.editor.Rule().States() {
		t.pen = state
	}
}

// Tap uses the tool on one place.
func (t *Tools) Tap(at view.Pixel) {
	t.Release()
	e := t.editor
	switch cell := e.View.camera.CellAt(at); {
	case e.Clock.replay != nil:
	case e.Selection.floating != nil:
		e.Selection.moveFloating(cell)
	case t.tool == Select:
		e.Selection.region = nil
	case t.tool == Move:
		e.Explainer.toggleFocus(cell)
	case t.tooFarToDraw():
		e.View.ZoomAt(2, at)
	default:
		t.beginStroke(cell, t.tool == Erase || t.field.universe.Get(cell) == t.pen)
		t.Release()
	}
}

// Press begins a drag with the tool.
func (t *Tools) Press(at view.Pixel) {
	t.Release()
	v, s := &t.editor.View, &t.editor.Selection
	cell, selected := v.camera.CellAt(at), s.region
	if t.tool == Select && selected != nil && selected.Holds(cell) {
		s.lift()
	}
	switch {
	case s.floating != nil:
		t.gesture = s.moveGesture(cell, selected)
	case t.tool == Select:
		t.gesture = &gesture{
			drag:   func(to view.Pixel) { s.region = new(view.Between(v.camera.Hex, cell, v.camera.CellAt(to))) },
			cancel: func() { s.region = selected },
		}
		t.Drag(at)
	case t.tool == Move, t.tooFarToDraw():
		t.gesture = &gesture{cancel: func() {}, drag: func(to view.Pixel) {
			v.Pan(to.X-at.X, to.Y-at.Y)
			at = to
		}}
	default:
		t.beginStroke(cell, t.tool == Erase)
		t.storeStroke()
	}
}

// Drag goes on with a drag.
func (t *Tools) Drag(to view.Pixel) {
	if t.gesture != nil {
		t.gesture.drag(to)
	}
}

// Release ends a drag.
func (t *Tools) Release() {
	s := t.stroke
	t.gesture, t.stroke = nil, nil
	if s != nil && s.changed {
		t.editor.History.commit(s.before, s.err)
	} else if s != nil {
		t.editor.History.trim()
	}
}

// CancelDrag takes back a drag that has turned out to be something else, such as the start of a pinch.
func (t *Tools) CancelDrag() {
	if g := t.gesture; g != nil {
		t.gesture, t.stroke = nil, nil
		g.cancel()
	}
}

func (t *Tools) tooFarToDraw() bool { return t.editor.View.camera.Zoom < 1 }

func (t *Tools) beginStroke(cell life.Point, erase bool) {
	t.editor.finishPending()
	t.editor.View.SetFollowing(false)
	s := &stroke{before: t.field.version(), last: cell, state: t.pen}
	if erase {
		s.state = 0
	}
	t.stroke, t.gesture = s, &gesture{drag: t.drawTo, cancel: func() { t.editor.History.revert(s.before) }}
	s.paint(t.field, cell)
}

// drawTo joins the pointer's places with a line, because a fast one is seen only now and then.
func (t *Tools) drawTo(to view.Pixel) {
	if t.tooFarToDraw() { // the wheel has turned during the drag
		t.Release()
		return
	}
	s, camera := t.stroke, t.editor.View.camera
	cell := camera.CellAt(to)
	d := minus(cell, s.last)
	steps := max(d.X, -d.X, d.Y, -d.Y)
	if camera.Hex {
		steps = max(steps, d.X-d.Y, d.Y-d.X)
	}
	from, end := camera.Place(s.last), camera.Place(cell)
	for step := range steps {
		const nudge = 1e-4 // keeps a line that runs along edges to one side of them
		share := float64(step+1) / float64(steps)
		at := view.Pixel{X: from.X + (end.X-from.X)*share + nudge, Y: from.Y + (end.Y-from.Y)*share + nudge/3}
		s.paint(t.field, camera.CellAt(at))
	}
	s.last = cell
	if steps > 0 {
		t.storeStroke()
	}
}

// storeStroke has a stroke stored before it ends, unless copying the field would slow the pen,
// or the stroke will start a new drawing.
func (t *Tools) storeStroke() {
	const mostBytes = 1 << 20
	if f := t.field; t.stroke.changed && f.universe.Bytes() <= mostBytes && !f.editedAfter(f.age()) {
		t.editor.notify()
	}
}

func (s *stroke) paint(f *field, cell life.Point) {
	if grid, _ := f.universe.Rule().Grid(); grid.Contains(cell) && f.universe.Get(cell) != s.state {
		s.changed, s.err = true, cmp.Or(s.err, f.universe.Set(cell, s.state))
		f.changed()
	}
}
