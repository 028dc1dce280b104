package lab

import (
	"math/big"
	"math/rand/v2"

	"colony/app/internal/life/view"
	"colony/app/internal/user/shelf"
	"colony/core/life"
)

// Limits keep an editor within the memory of its device.
type Limits struct {
	Engine  int64 // bytes for the running universe
	History int64 // bytes for the timeline and undo together
	Cells   int64 // the most cells that one edit handles
	Stored  int   // bytes of a drawing on the shelf
}

// DesktopLimits suit a computer.
func DesktopLimits() Limits {
	return Limits{Engine: 1 << 30, History: 256 << 20, Cells: 1 << 22, Stored: shelf.MaxData}
}

// PhoneLimits suit a phone or a browser.
func PhoneLimits() Limits {
	return Limits{Engine: 192 << 20, History: 48 << 20, Cells: 1 << 20, Stored: shelf.MaxData}
}

// Options set up an editor. Any of the functions may be nil.
type Options struct {
	Limits  Limits
	Seed    uint64         // of random fills
	FromOne bool           // generations count from 1
	Failed  func(error)    // is told why something was refused or has stopped
	Changed func(*Drawing) // is given the drawing after each change to it
	Forked  func()         // is called when an edit goes on in a new drawing, so that the old one keeps its edits
}

// Editor is a field, and the parts with which the user works on it. The editor itself does only what concerns
// them all: it opens drawings, changes the rule and takes snapshots.
type Editor struct {
	View      Viewport
	Clock     Clock
	History   History
	Tools     Tools
	Selection Selection
	Explainer Explainer
	Labels    Labels

	options   Options
	field     *field
	cubes     bool        // hexes are named in cube coordinates
	lastScene *view.Scene // for the glow of cells that have died since
}

// NewEditor returns an editor with an empty field.
func NewEditor(rule *life.Rule, options Options) *Editor {
	e := &Editor{options: options}
	f := &field{limits: &e.options.Limits, onChange: func() { e.Explainer.forecast, e.Labels.list = nil, nil }}
	e.field = f
	e.View = Viewport{field: f, camera: view.NewCamera(320, 320, 1, false), extent: e.Clock.extent}
	e.Clock = Clock{editor: e, field: f, speed: defaultSpeed}
	e.History = History{editor: e, field: f}
	e.Tools = Tools{editor: e, field: f, pen: 1}
	e.Selection = Selection{editor: e, field: f, random: rand.New(rand.NewPCG(options.Seed, 0))}
	e.Explainer = Explainer{editor: e, field: f}
	e.Labels = Labels{editor: e, field: f}
	e.Begin(Document{About: About{YUp: true}, Universe: life.New(rule)})
	return e
}

// Begin opens a document with nothing before it to undo. The editor takes over its universe.
func (e *Editor) Begin(d Document) {
	e.History.clear()
	e.begin(d)
}

// BeginStarter is Begin for a pattern that the user has not chosen. Until they use it, pasting replaces it.
func (e *Editor) BeginStarter(d Document) {
	e.Begin(d)
	e.field.starter = true
}

// Open starts another drawing, which can be undone. The editor takes over the document's universe.
// A floating selection is not placed, since the user would not see the result.
func (e *Editor) Open(d Document) {
	if d.Drawn && !drawingOf(d).fits(e.options.Limits) {
		e.fail(ErrTooLarge)
		return
	}
	e.Tools.Release()
	e.Selection.dropFloating()
	e.Clock.SkipWalks()
	e.History.push(e.field.version())
	e.begin(d)
	if d.Drawn {
		e.notify()
	}
}

// Clear opens an empty field with the same rule.
func (e *Editor) Clear() { e.Open(Document{About: About{YUp: true}, Universe: life.New(e.Rule())}) }

func (e *Editor) begin(d Document) {
	e.field.open(d)
	e.cubes = e.cubes || d.cubes
	e.View.SetFollowing(false)
	e.Labels.Hide()
	e.reset()
	e.View.Fit()
	if d.drawing == nil {
		e.Clock.ReplayWalks()
	} else if p := d.drawing.pasted; p != nil {
		e.Selection.float(p.cells, p.at)
	}
}

// reset drops all that was about other cells than the present ones, a run above all.
func (e *Editor) reset() {
	e.field.universe.SetOptions(e.field.engineOptions())
	e.Clock.replay, e.Explainer.focus = nil, nil
	e.Selection.region, e.Selection.floating = nil, nil
	e.Tools.gesture, e.Tools.stroke = nil, nil
	e.Clock.Stop()
	e.adaptToRule()
	e.History.trim()
}

// adaptToRule adapts the camera and the pen to the rule.
func (e *Editor) adaptToRule() {
	if hex := e.field.hex(); hex != e.View.camera.Hex {
		e.View.camera.Hex, e.Selection.region = hex, nil
		e.View.Fit()
	}
	if int(e.Tools.pen) >= e.Rule().States() {
		e.Tools.SetPen(1)
	}
}

// Document returns a copy of the present generation.
func (e *Editor) Document() Document {
	e.finishPending()
	return Document{About: e.field.About, Universe: e.field.universe.Clone(), fromOne: e.options.FromOne}
}

// SetCountingFromOne calls the start generation 1, as some courses do, or 0 again. The strip then
// begins with the present generation.
func (e *Editor) SetCountingFromOne(on bool) { e.options.FromOne, e.Explainer.forecast = on, nil }

// ToggleCubes gives hexes in cube coordinates, or as pairs again.
func (e *Editor) ToggleCubes() { e.cubes = !e.cubes }

// shownEpoch returns the number that is shown for age 0.
func (e *Editor) shownEpoch() *big.Int {
	if e.options.FromOne {
		return new(big.Int).Add(e.field.epoch, big.NewInt(1))
	}
	return e.field.epoch
}

// finishPending ends whatever is half done: a drag, the replay of walks, floating cells.
func (e *Editor) finishPending() {
	e.Tools.Release()
	e.Clock.SkipWalks()
	e.Selection.Place()
}

// drawing returns the present drawing. A stroke counts as far as it has come. Cells that are being
// moved are still where they were.
func (e *Editor) drawing() *Drawing {
	t := e.field.timeline
	if s := e.Tools.stroke; s != nil && s.changed {
		t = t.withEdit(e.field.newKeyframe(true))
		t.About = t.edited()
	}
	d := t.asDrawing()
	if len(d.edits) == 0 { // the pattern is larger than Limits.History
		d.edits = []*keyframe{e.field.newKeyframe(true)}
	}
	if f := e.Selection.floating; f != nil && f.pasted {
		d.pasted = &pasted{f.cells, f.at, f.before.now}
	}
	return d
}

// notify reports that the drawing has changed.
func (e *Editor) notify() {
	if e.options.Changed != nil {
		e.options.Changed(e.drawing())
	}
}

func (e *Editor) fail(err error) {
	if e.options.Failed != nil {
		e.options.Failed(err)
	}
}
