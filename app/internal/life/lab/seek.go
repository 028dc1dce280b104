package lab

import (
	"context"
	"math/big"
	"time"
)

const (
	// slice is about how long the universe runs between two pictures.
	slice = 40 * time.Millisecond
	// checkpointWork is about the most work that going back has to do again, while memory allows.
	checkpointWork = 15 * time.Millisecond
	// fewCells is a population that costs next to nothing to count or to list.
	fewCells = 50_000
	// liveCounts is how many of the first generations may be counted during a run.
	liveCounts = 1000
)

// work does what is due, for about a slice of time or until the context ends.
func (e *Editor) work(ctx context.Context) {
	if due, ok := e.nextWork(); !ok || time.Until(due) > 0 {
		return
	}
	if e.replay != nil {
		e.walkOn()
		return
	}
	c := &e.clock
	if c.goal == e.age() {
		c.tick(e.age())
	}
	began := time.Now()
	// A timeout would throw away the leap of HashLife in progress, so the slice ends between two leaps.
	for end := began.Add(slice); c.goal != e.age() && ctx.Err() == nil && time.Now().Before(end); {
		if err := e.seek(ctx, end); err != nil {
			e.Stop()
			e.fail(err)
		}
	}
	c.spent += time.Since(began)
	e.noteCount()
	e.follow()
	if over := e.count().Sign() == 0 && e.keyframeBefore(e.age()) == len(e.keyframes)-1; c.running && (over || e.age() >= c.until) {
		e.Stop()
	}
}

// seek comes nearer to the goal: by a jump to a keyframe on the way, or else by running.
func (e *Editor) seek(ctx context.Context, end time.Time) error {
	defer e.cellsChanged()
	age, c := e.age(), &e.clock
	if i := e.keyframeBefore(c.goal); i >= 0 && (c.goal < age || e.keyframes[i].age > age) {
		e.universe.Restore(e.keyframes[i].cells)
		c.unsaved = 0
		e.adaptToRule()
		return nil
	} else if c.goal < age {
		return ErrOutOfReach
	}

	generations := c.goal - age
	// Counting on the way keeps the graph whole while it costs no noticeable time. updateCounts does the rest.
	if (age < walkDays || age < liveCounts && c.spent < 2*slice) && e.small() {
		e.noteCount()
		generations = 1
	}
	began := time.Now()
	err := e.runUntil(ctx, generations, end)
	if c.unsaved += time.Since(began); c.unsaved > max(checkpointWork, 8*c.copyCost) && ctx.Err() == nil {
		began = time.Now()
		e.ensureKeyframe()
		e.trimHistory()
		c.unsaved, c.copyCost = 0, time.Since(began)
	}
	return err
}

func (e *Editor) runUntil(ctx context.Context, generations int64, end time.Time) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	options := e.engineOptions()
	reached := e.universe.Generation()
	options.Progress = func(generation *big.Int) {
		if yieldToBrowser(); generation.Cmp(reached) != 0 && time.Now().After(end) {
			cancel()
		}
		reached = generation
	}
	e.universe.SetOptions(options)
	defer e.universe.SetOptions(e.engineOptions())
	if err := e.universe.Step(ctx, uint64(generations)); ctx.Err() == nil {
		return err
	}
	return nil
}

func (e *Editor) small() bool { return e.occupied().Cmp(big.NewInt(fewCells)) <= 0 }
