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

// Options set up an editor.
type Options struct {
	Limits Limits
	Seed   uint64      // of random fills
	Failed func(error) // is told why something was refused or has stopped; may be nil
	// Changed is given the drawing after each change to it; may be nil.
	Changed func(*Drawing)
	// Forked is called when an edit goes on in a new drawing, so that the old one keeps its edits; may be nil.
	Forked func()
	// FromOne counts generations from 1.
	FromOne bool
}

// Editor is a universe with everything that the user does to it.
type Editor struct {
	options  Options
	random   *rand.Rand
	universe *life.Universe
	timeline
	undo, redo []version
	clock      clock
	replay     *replay

	camera            view.Camera
	following, fitted bool
	axes, explaining  bool
	labelling         bool
	fromOne, cubes    bool // how generations and hexes are numbered
	focus             *life.Point
	lastScene         *view.Scene

	tool      Tool
	pen       uint8
	gesture   gesture
	selection *view.Region
	floating  *floating

	// These are worked out when first needed, and forgotten when the cells change.
	population *big.Int
	forecast   *forecast
	labels     []view.Label
}

// NewEditor returns an editor with an empty field.
func NewEditor(rule *life.Rule, options Options) *Editor {
	e := &Editor{
		options: options, random: rand.New(rand.NewPCG(options.Seed, 0)),
		camera: view.NewCamera(320, 320, 1, false), clock: clock{speed: defaultSpeed}, pen: 1,
		fromOne: options.FromOne,
	}
	e.Begin(Document{About: About{YUp: true}, Universe: life.New(rule)})
	return e
}

// Begin opens a document with nothing before it to undo. The editor takes over its universe.
func (e *Editor) Begin(d Document) {
	e.undo, e.redo = nil, nil
	e.begin(d)
}

// BeginStarter is Begin for a pattern that the user has not chosen. Until they use it, pasting replaces it.
func (e *Editor) BeginStarter(d Document) {
	e.Begin(d)
	e.starter = true
}

// Open starts another drawing, which can be undone. The editor takes over the document's universe.
// A floating selection is not placed, since the user would not see the result.
func (e *Editor) Open(d Document) {
	if d.Drawn && !drawingOf(d).fits(e.options.Limits) {
		e.fail(ErrTooLarge)
		return
	}
	e.Release()
	e.dropFloating()
	e.SkipWalks()
	e.pushUndo()
	if e.begin(d); d.Drawn {
		e.notify()
	}
}

// Clear opens an empty field with the same rule.
func (e *Editor) Clear() {
	e.Open(Document{About: About{YUp: true}, Universe: life.New(e.universe.Rule())})
}

func (e *Editor) begin(d Document) {
	e.universe, e.timeline = d.Universe, timeline{About: d.About, identity: &identity{}, epoch: d.Universe.Generation()}
	e.following, e.labelling, e.cubes = false, false, e.cubes || d.cubes
	if d.drawing != nil {
		e.resume(d.drawing)
		return
	}
	e.reset()
	e.timeline = e.withEdit(e.newKeyframe(true))
	e.noteCount()
	e.trimHistory()
	e.Fit()
	e.ReplayWalks()
}

// reset drops all that was about other cells than the present ones, a run above all.
func (e *Editor) reset() {
	e.universe.SetOptions(e.engineOptions())
	e.replay, e.selection, e.floating, e.focus, e.gesture = nil, nil, nil, nil, nil
	e.Stop()
	e.cellsChanged()
	e.adaptToRule()
}

func (e *Editor) engineOptions() life.Options {
	return life.Options{MaxBytes: e.options.Limits.Engine, Progress: func(*big.Int) { yieldToBrowser() }}
}

// adaptToRule adapts the camera and the pen to the rule.
func (e *Editor) adaptToRule() {
	rule := e.universe.Rule()
	if hex := isHex(rule); hex != e.camera.Hex {
		e.camera.Hex, e.selection = hex, nil
		e.Fit()
	}
	if int(e.pen) >= rule.States() {
		e.pen = 1
	}
}

// Document returns a copy of the present generation.
func (e *Editor) Document() Document {
	e.finishPending()
	return Document{About: e.About, Universe: e.universe.Clone(), fromOne: e.fromOne}
}

// finishPending ends whatever is half done: a drag, the replay of walks, floating cells.
func (e *Editor) finishPending() {
	e.Release()
	e.SkipWalks()
	e.Place()
}

func (e *Editor) cellsChanged() { e.population, e.forecast, e.labels = nil, nil, nil }

func (e *Editor) count() *big.Int {
	if e.population == nil {
		e.population = e.universe.Population()
	}
	return e.population
}

func (e *Editor) fail(err error) {
	if e.options.Failed != nil {
		e.options.Failed(err)
	}
}
