package lab

import (
	"context"
	"math/big"
	"time"
)

const (
	// slice is about how long the universe runs between two pictures.
	slice = 40 * time.Millisecond
	// waypointWork is about the most work that going back has to do again, while memory allows.
	waypointWork = 15 * time.Millisecond
	// fewCells is a population that costs next to nothing to count or to list.
	fewCells = 50_000
)

// work does what is due, for about a slice of time or until the context ends.
func (b *Bench) work(ctx context.Context) {
	if due, ok := b.nextWork(); !ok || time.Until(due) > 0 {
		return
	}
	if b.replay != nil {
		b.walkOn()
		return
	}
	c := &b.clock
	if c.goal == b.age() {
		c.tick(b.age())
	}
	began := time.Now()
	// A timeout would throw away the leap of HashLife in progress, so the slice ends between two leaps.
	for end := began.Add(slice); c.goal != b.age() && ctx.Err() == nil && time.Now().Before(end); {
		if err := b.travel(ctx, end); err != nil {
			b.Stop()
			b.fail(err)
		}
	}
	c.spent += time.Since(began)
	b.noteCount()
	b.follow()
	if over := b.count().Sign() == 0 && b.momentBefore(b.age()) == len(b.moments)-1; c.running && (over || b.age() >= c.until) {
		b.Stop()
	}
}

// travel comes nearer to the goal: by a jump to a moment on the way, or else by running.
func (b *Bench) travel(ctx context.Context, end time.Time) error {
	defer b.cellsChanged()
	age, c := b.age(), &b.clock
	if i := b.momentBefore(c.goal); i >= 0 && (c.goal < age || b.moments[i].age > age) {
		b.universe.Restore(b.moments[i].cells)
		c.unsaved = 0
		b.suitRule()
		return nil
	} else if c.goal < age {
		return ErrOutOfReach
	}

	generations := c.goal - age
	// The first generations are counted one by one, for as long as that costs no noticeable time.
	if (age < walkDays || age < denseCounts && c.spent < 2*slice) && b.small() {
		b.noteCount()
		generations = 1
	}
	began := time.Now()
	err := b.runUntil(ctx, generations, end)
	if c.unsaved += time.Since(began); c.unsaved > max(waypointWork, 8*c.copyCost) && ctx.Err() == nil {
		began = time.Now()
		b.keep()
		b.trimHistory()
		c.unsaved, c.copyCost = 0, time.Since(began)
	}
	return err
}

func (b *Bench) runUntil(ctx context.Context, generations int64, end time.Time) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	options := b.engineOptions()
	reached := b.universe.Generation()
	options.Progress = func(generation *big.Int) {
		if breathe(); generation.Cmp(reached) != 0 && time.Now().After(end) {
			cancel()
		}
		reached = generation
	}
	b.universe.SetOptions(options)
	defer b.universe.SetOptions(b.engineOptions())
	if err := b.universe.Step(ctx, uint64(generations)); ctx.Err() == nil {
		return err
	}
	return nil
}

func (b *Bench) small() bool { return b.count().Cmp(big.NewInt(fewCells)) <= 0 }
