package lab

import (
	"context"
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

// Speeds lists the speeds, slowest first.
func Speeds() []Speed { return []Speed{1, 2, 5, 10, 30, 100, 1000, 10_000, Hyperspeed} }

const (
	defaultSpeed Speed = 10
	// frameRate is the most pictures that a run makes in a second.
	frameRate = 30
	// slice is about how long the universe runs between two pictures.
	slice = 40 * time.Millisecond
	// checkpointWork is about the most work that going back has to do again, while memory allows.
	checkpointWork = 15 * time.Millisecond
	// liveCounts is how many of the first generations may be counted during a run.
	liveCounts = 1000
)

// Clock moves the field along its timeline.
type Clock struct {
	editor *Editor
	field  *field
	replay *replay // or nil; it comes before generation 0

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
func (c *Clock) Run() {
	c.editor.Tools.Release()
	c.editor.Selection.Place()
	c.running, c.until, c.due, c.stride = true, MaxAge, time.Now(), 1
}

// Stop stops the clock, and any seek to another generation.
func (c *Clock) Stop() { c.running, c.goal = false, c.field.age() }

// Toggle stops whatever is going on, or else runs.
func (c *Clock) Toggle() {
	if c.moving() {
		c.Stop()
	} else {
		c.Run()
	}
}

func (c *Clock) moving() bool { return c.running || c.goal != c.field.age() }

// SetPaused holds the clock while nobody is looking. It then goes on as before.
func (c *Clock) SetPaused(paused bool) { c.paused = paused }

// held reports whether the cells must keep still, as nobody is looking or the user is changing them.
func (c *Clock) held() bool {
	return c.paused || c.editor.Tools.stroke != nil || c.editor.Selection.floating != nil
}

// SetSpeed changes the speed.
func (c *Clock) SetSpeed(speed Speed) {
	c.speed, c.stride, c.due = speed, 1, time.Now()
	if c.running {
		c.goal = c.field.age()
	}
}

// ShiftSpeed moves along Speeds.
func (c *Clock) ShiftSpeed(by int) {
	speeds := Speeds()
	c.SetSpeed(speeds[min(max(slices.Index(speeds, c.speed)+by, 0), len(speeds)-1)])
}

// Step goes one generation on, or to the end of the walk that is being shown.
func (c *Clock) Step() {
	if c.replay != nil {
		c.Stop()
		c.walk(c.replay.stepsLeft())
		return
	}
	c.stepBy(1)
}

// StepBack goes one generation back.
func (c *Clock) StepBack() { c.stepBy(-1) }

func (c *Clock) stepBy(generations int64) {
	if c.running {
		c.Stop()
	}
	c.Visit(c.goal + generations)
}

// Visit goes to an age, or as near to it as can be.
func (c *Clock) Visit(age int64) {
	c.editor.finishPending()
	c.running, c.goal, c.spent = false, min(max(age, c.field.earliest()), MaxAge), 0
}

// GoTo goes to a generation by its number. A pattern that is all in view stays so, however far it travels.
func (c *Clock) GoTo(generation *big.Int) {
	age := new(big.Int).Sub(generation, c.editor.shownEpoch())
	if !age.IsInt64() || age.Int64() < c.field.earliest() || age.Int64() > MaxAge {
		c.editor.fail(ErrOutOfReach)
		return
	}
	c.Visit(age.Int64())
	v := &c.editor.View
	v.following = v.following || v.camera.Shows(c.field.extent())
}

// nextWork returns when work has something to do, if ever.
func (c *Clock) nextWork() (due time.Time, ok bool) {
	switch {
	case c.held():
		return due, false
	case c.goal != c.field.age():
		return due, true
	}
	return c.due, c.running
}

// tick sets the next goal of a running clock.
func (c *Clock) tick(age int64) {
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
func (c *Clock) wait(d time.Duration) {
	c.due = c.due.Add(d)
	if time.Until(c.due) < 0 {
		c.due = time.Now().Add(d / 2)
	}
}

// work does what is due, for about a slice of time or until the context ends.
func (c *Clock) work(ctx context.Context) {
	if due, ok := c.nextWork(); !ok || time.Until(due) > 0 {
		return
	}
	if c.replay != nil {
		c.wait(time.Second / frameRate)
		c.walk(c.replay.stepsInFrame())
		return
	}
	f := c.field
	if c.goal == f.age() {
		c.tick(f.age())
	}
	began := time.Now()
	for end := began.Add(slice); c.goal != f.age() && ctx.Err() == nil && time.Now().Before(end); {
		if err := c.seek(ctx, end); err != nil {
			c.Stop()
			c.editor.fail(err)
		}
	}
	c.spent += time.Since(began)
	f.noteCount()
	c.editor.View.follow()
	extinct := f.count().Sign() == 0 && f.keyframeBefore(f.age()) == len(f.keyframes)-1
	if c.running && (extinct || f.age() >= c.until) {
		c.Stop()
	}
}

// seek comes nearer to the goal: by a jump to a keyframe on the way, or else by running.
func (c *Clock) seek(ctx context.Context, end time.Time) error {
	f, age := c.field, c.field.age()
	if i := f.keyframeBefore(c.goal); i >= 0 && (c.goal < age || f.keyframes[i].age > age) {
		f.restore(f.keyframes[i])
		c.unsaved = 0
		c.editor.adaptToRule()
		return nil
	}
	if c.goal < age {
		return ErrOutOfReach
	}

	generations := c.goal - age
	// Counting on the way keeps the graph whole while it costs no noticeable time. fillCounts does the rest.
	if (age < walkDays || age < liveCounts && c.spent < 2*slice) && f.small() {
		f.noteCount()
		generations = 1
	}
	began := time.Now()
	err := f.runUntil(ctx, generations, end)
	c.unsaved += time.Since(began)
	if c.unsaved > max(checkpointWork, 8*c.copyCost) && ctx.Err() == nil {
		began = time.Now()
		f.ensureKeyframe()
		c.editor.History.trim()
		c.unsaved, c.copyCost = 0, time.Since(began)
	}
	return err
}
