package lab

import (
	"errors"
	"math/big"
	"slices"
	"time"
)

// MaxAge is how many generations a field can run. No cell can leave life.Reach in that time.
const MaxAge = 1e18

// ErrOutOfReach refuses a generation that is before the timeline or after MaxAge.
var ErrOutOfReach = errors.New("that generation is out of reach")

// Speed is a number of generations a second, or Hyperspeed.
type Speed int

// Hyperspeed takes ever longer strides, for as long as the engine keeps up.
const Hyperspeed Speed = -1

const defaultSpeed Speed = 10

// frameRate is the most pictures that a run makes in a second.
const frameRate = 30

// Speeds lists the speeds, slowest first.
func Speeds() []Speed { return []Speed{1, 2, 5, 10, 30, 100, 1000, 10_000, Hyperspeed} }

// clock says where the universe is headed, and when.
type clock struct {
	goal    int64 // the age to reach as soon as possible
	running bool  // whether to set a new goal at each tick
	until   int64 // the age at which running ends
	paused  bool
	speed   Speed
	due     time.Time // the next tick

	stride float64       // at hyperspeed
	spent  time.Duration // on the last goal

	unsaved, copyCost time.Duration // the work since the last checkpoint, and what that took to make
}

// Run starts the clock.
func (e *Editor) Run() {
	e.Release()
	e.Place()
	c := &e.clock
	c.running, c.until, c.due, c.stride = true, MaxAge, time.Now(), 1
}

// Stop stops the clock, and any seek to another generation.
func (e *Editor) Stop() { e.clock.running, e.clock.goal = false, e.age() }

// Toggle stops whatever is going on, or else runs.
func (e *Editor) Toggle() {
	if e.moving() {
		e.Stop()
	} else {
		e.Run()
	}
}

func (e *Editor) moving() bool { return e.clock.running || e.clock.goal != e.age() }

// SetPaused holds the clock while nobody is looking. It then goes on as before.
func (e *Editor) SetPaused(paused bool) { e.clock.paused = paused }

// SetSpeed changes the speed.
func (e *Editor) SetSpeed(speed Speed) {
	if e.clock.speed, e.clock.stride, e.clock.due = speed, 1, time.Now(); e.clock.running {
		e.clock.goal = e.age()
	}
}

// ShiftSpeed moves along Speeds.
func (e *Editor) ShiftSpeed(by int) {
	speeds := Speeds()
	e.SetSpeed(speeds[min(max(slices.Index(speeds, e.clock.speed)+by, 0), len(speeds)-1)])
}

// Step goes one generation on, or to the end of the walk that is being shown.
func (e *Editor) Step() {
	if e.replay != nil {
		e.Stop()
		e.walk(e.replay.stepsLeft())
		return
	}
	e.stepBy(1)
}

// StepBack goes one generation back.
func (e *Editor) StepBack() { e.stepBy(-1) }

func (e *Editor) stepBy(generations int64) {
	if e.clock.running {
		e.Stop()
	}
	e.Visit(e.clock.goal + generations)
}

// Rewind goes to the start of the timeline.
func (e *Editor) Rewind() { e.Visit(0) }

// Visit goes to an age, or as near to it as can be.
func (e *Editor) Visit(age int64) {
	e.finishPending()
	e.clock.running, e.clock.goal, e.clock.spent = false, min(max(age, e.earliest()), MaxAge), 0
}

// GoTo goes to a generation by its number. A pattern that is all in view stays so, however far it travels.
func (e *Editor) GoTo(generation *big.Int) {
	age := new(big.Int).Sub(generation, e.shownEpoch())
	if !age.IsInt64() || age.Int64() < e.earliest() || age.Int64() > MaxAge {
		e.fail(ErrOutOfReach)
		return
	}
	e.Visit(age.Int64())
	e.following = e.following || e.camera.Shows(e.extent())
}

// nextWork returns when work has something to do, if ever.
func (e *Editor) nextWork() (due time.Time, ok bool) {
	switch {
	case e.clock.paused, e.editing():
		return due, false
	case e.clock.goal != e.age():
		return due, true
	}
	return e.clock.due, e.clock.running
}

// tick sets the next goal of a running clock.
func (c *clock) tick(age int64) {
	stride, wait := (int64(c.speed)+frameRate-1)/frameRate, time.Second/frameRate
	switch {
	case c.speed != Hyperspeed:
		wait = time.Duration(stride) * time.Second / time.Duration(c.speed)
	case c.spent > 3*slice:
		c.stride = max(c.stride/2, 1)
	default:
		c.stride = min(c.stride*1.2, MaxAge)
	}
	if c.speed == Hyperspeed {
		stride = 1 << (big.NewInt(int64(c.stride)).BitLen() - 1) // HashLife is best at powers of two
	}
	c.goal, c.spent = min(age+stride, c.until), 0
	c.wait(wait)
}

// wait sets the next tick. Time that was lost is not made up for.
func (c *clock) wait(d time.Duration) {
	if c.due = c.due.Add(d); time.Until(c.due) < 0 {
		c.due = time.Now().Add(d / 2)
	}
}
