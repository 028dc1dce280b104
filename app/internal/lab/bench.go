package lab

import (
	"math/big"
	"math/rand/v2"

	"colony/app/internal/lab/view"
	"colony/core/life"
)

// Limits keep a bench within the memory of its device.
type Limits struct {
	Engine  int64 // bytes for the running universe
	History int64 // bytes for the timeline and undo together
	Cells   int64 // the most cells that one edit handles
}

// DesktopLimits suit a computer.
func DesktopLimits() Limits { return Limits{Engine: 1 << 30, History: 256 << 20, Cells: 1 << 22} }

// PhoneLimits suit a phone or a browser.
func PhoneLimits() Limits { return Limits{Engine: 192 << 20, History: 48 << 20, Cells: 1 << 20} }

// Options set up a bench.
type Options struct {
	Limits Limits
	Seed   uint64      // of random fills
	Failed func(error) // is told why something was refused or has stopped; may be nil
}

// Bench is a universe with everything that the user does to it.
type Bench struct {
	options  Options
	random   *rand.Rand
	universe *life.Universe
	record
	undo, redo []version
	clock      clock
	replay     *replay

	camera            view.Camera
	following, fitted bool
	axes, explaining  bool
	focus             *life.Point
	lastScene         *view.Scene

	tool      Tool
	pen       uint8
	gesture   gesture
	selection *view.Region
	hand      *hand

	// These are worked out when first needed, and forgotten when the cells change.
	population *big.Int
	forecast   *forecast
}

// NewBench returns a bench with an empty field.
func NewBench(rule *life.Rule, options Options) *Bench {
	b := &Bench{
		options: options, random: rand.New(rand.NewPCG(options.Seed, 0)),
		camera: view.NewCamera(320, 320, 1, false), clock: clock{speed: defaultSpeed}, pen: 1,
	}
	b.Begin(Document{About{YUp: true}, life.New(rule)})
	return b
}

// Begin opens a document with nothing before it to undo. The bench takes over its universe.
func (b *Bench) Begin(d Document) {
	b.undo, b.redo = nil, nil
	b.begin(d)
}

// Open replaces the field with a document, which can be undone. The bench takes over its universe.
func (b *Bench) Open(d Document) {
	b.settle()
	b.remember()
	b.begin(d)
}

// Clear opens an empty field with the same rule.
func (b *Bench) Clear() { b.Open(Document{About{YUp: true, Drawn: true}, life.New(b.universe.Rule())}) }

func (b *Bench) begin(d Document) {
	b.universe, b.record = d.Universe, record{About: d.About, epoch: d.Universe.Generation()}
	b.reset()
	b.noteEdit()
	b.following = false
	b.Fit()
	b.ReplayWalks()
}

// reset drops all that was about other cells than the present ones, a run above all.
func (b *Bench) reset() {
	b.universe.SetOptions(b.engineOptions())
	b.replay, b.selection, b.hand, b.focus, b.gesture = nil, nil, nil, nil, nil
	b.Stop()
	b.cellsChanged()
	b.suitRule()
}

func (b *Bench) engineOptions() life.Options {
	return life.Options{MaxBytes: b.options.Limits.Engine, Progress: func(*big.Int) { breathe() }}
}

// suitRule adapts the camera and the pen to the rule.
func (b *Bench) suitRule() {
	rule := b.universe.Rule()
	if hex := rule.Neighbourhood() == life.Hexagonal; hex != b.camera.Hex {
		b.camera.Hex, b.selection = hex, nil
		b.Fit()
	}
	if int(b.pen) >= rule.States() {
		b.pen = 1
	}
}

// SetRule changes the rule from this generation on.
func (b *Bench) SetRule(rule *life.Rule) {
	b.edit(func() error { return b.universe.SetRule(rule) })
	b.suitRule()
}

// Document returns a copy of the present generation.
func (b *Bench) Document() Document {
	b.settle()
	return Document{b.About, b.universe.Clone()}
}

// Drawing returns the field as it was last opened or edited, before it ran on. It must not be changed.
func (b *Bench) Drawing() Document {
	b.PutDown()
	for i := b.momentBefore(b.age()); i >= 0; i-- {
		if b.moments[i].edited {
			return Document{b.About, b.moments[i].cells}
		}
	}
	return Document{b.About, b.universe.Clone()}
}

// settle ends whatever is half done: a drag, the replay of walks, cells in hand.
func (b *Bench) settle() {
	b.Release()
	b.SkipWalks()
	b.PutDown()
}

func (b *Bench) cellsChanged() { b.population, b.forecast = nil, nil }

func (b *Bench) count() *big.Int {
	if b.population == nil {
		b.population = b.universe.Population()
	}
	return b.population
}

func (b *Bench) fail(err error) {
	if b.options.Failed != nil {
		b.options.Failed(err)
	}
}
