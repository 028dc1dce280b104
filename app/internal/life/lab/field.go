package lab

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"slices"
	"time"

	"colony/app/internal/life/view"
	"colony/core/life"
	"colony/internal/yield"
)

// ErrTooMany refuses an edit of more cells than Limits.Cells.
var ErrTooMany = errors.New("that is too many cells for one edit")

// fewCells is a population that costs next to nothing to count or to list.
const fewCells = 50_000

// field is a universe, and the timeline on which it stands.
type field struct {
	timeline
	universe   *life.Universe
	limits     *Limits
	population *big.Int // nil until it is counted
	onChange   func()   // forgets what was worked out from the cells
}

// open takes over a document's universe, and its timeline if it has one. Ages count from the first edit.
func (f *field) open(d Document) {
	f.universe = d.Universe
	f.universe.SetOptions(f.engineOptions())
	if d.drawing == nil {
		d.Universe = d.Universe.Clone()
	}
	stored := drawingOf(d)
	f.timeline = timeline{
		About: d.About, identity: stored.identity, epoch: stored.edits[0].cells.Generation(),
		keyframes: slices.Clip(stored.edits), counts: slices.Clip(stored.counts),
	}
	f.changed()
	if last := stored.lastEdit(); last.age != f.age() && f.furthest() < last.age {
		f.counts = append(f.counts, Count{last.age, last.cells.Population()})
	}
	f.noteCount()
}

func (f *field) engineOptions() life.Options {
	return life.Options{MaxBytes: f.limits.Engine, Progress: func(*big.Int) { yield.ToBrowser() }}
}

// changed must follow every change of the cells.
func (f *field) changed() {
	f.population = nil
	f.onChange()
}

func (f *field) restore(k *keyframe) {
	f.universe.Restore(k.cells)
	f.changed()
}

// runUntil makes generations until a time has passed or the context ends. A timeout would throw away the leap of
// HashLife in progress, so the time is looked at between two leaps.
func (f *field) runUntil(ctx context.Context, generations int64, end time.Time) error {
	defer f.changed()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	options, reached := f.engineOptions(), f.universe.Generation()
	options.Progress = func(generation *big.Int) {
		yield.ToBrowser()
		if generation.Cmp(reached) != 0 && time.Now().After(end) {
			cancel()
		}
		reached = generation
	}
	f.universe.SetOptions(options)
	defer f.universe.SetOptions(f.engineOptions())
	if err := f.universe.Step(ctx, uint64(generations)); ctx.Err() == nil {
		return err
	}
	return nil
}

func (f *field) count() *big.Int {
	if f.population == nil {
		f.population = f.universe.Population()
	}
	return f.population
}

// occupied counts the living cells and the marks.
func (f *field) occupied() *big.Int {
	if f.universe.Rule().Marked() {
		return f.universe.Occupied()
	}
	return f.count()
}

func (f *field) small() bool { return f.occupied().Cmp(big.NewInt(fewCells)) <= 0 }

func (f *field) hex() bool { return IsHex(f.universe.Rule()) }

func (f *field) extent() view.Region { return extentOf(f.universe, f.hex() && f.small()) }

// extentOf returns a region around the cells, or the origin if there are none. On hexes it is
// wider than it need be, unless the cells are looked at one by one.
func extentOf(u *life.Universe, oneByOne bool) view.Region {
	hex := IsHex(u.Rule())
	bounds, _ := u.Bounds()
	if bounds.Empty() {
		return view.Between(hex, life.Point{})
	}
	region, first := view.Around(hex, bounds), true
	if oneByOne {
		for cell := range u.Cells(bounds) {
			if first {
				region, first = view.Between(hex, cell), false
			}
			region = region.With(cell)
		}
	}
	return region
}

// cellSeq yields cells with their states.
type cellSeq = iter.Seq2[life.Point, uint8]

// within yields the occupied cells of a region.
func (f *field) within(region view.Region) cellSeq {
	return func(yield func(life.Point, uint8) bool) {
		for cell, state := range f.universe.Cells(region.Bounds()) {
			if region.Holds(cell) && !yield(cell, state) {
				return
			}
		}
	}
}

func mapped(cells cellSeq, move func(life.Point) life.Point) cellSeq {
	return func(yield func(life.Point, uint8) bool) {
		for cell, state := range cells {
			if !yield(move(cell), state) {
				return
			}
		}
	}
}

func minus(p, q life.Point) life.Point { return life.Point{X: p.X - q.X, Y: p.Y - q.Y} }

// collect puts cells on an unbounded plane of their own, with the given place as its origin.
func (f *field) collect(cells cellSeq, origin life.Point) (*life.Universe, error) {
	u := life.New(unbounded(f.universe.Rule()))
	u.SetOptions(f.engineOptions())
	return u, put(u, mapped(cells, minus(life.Point{}, origin).Add), f.limits.Cells)
}

// put sets cells of the field.
func (f *field) put(cells cellSeq) error {
	defer f.changed()
	return put(f.universe, cells, f.limits.Cells)
}

func (f *field) empty(region view.Region) error {
	cells, err := f.collect(f.within(region), life.Point{})
	if err != nil {
		return err
	}
	return f.put(func(yield func(life.Point, uint8) bool) {
		for cell := range cells.Cells(life.Everywhere()) {
			if !yield(cell, 0) {
				return
			}
		}
	})
}

// put sets cells, up to 64 in a row at a time. It leaves out those beyond a bounded grid, and draws
// a state that the rule lacks as state 1.
func put(u *life.Universe, cells cellSeq, most int64) error {
	var (
		start life.Point
		row   uint64
		ink   uint8
		count int64
	)
	grid, _ := u.Rule().Grid()
	for cell, state := range cells {
		count++
		if count > most {
			return ErrTooMany
		}
		if count%4096 == 0 {
			yield.ToBrowser()
		}
		if !grid.Contains(cell) {
			continue
		}
		if int(state) >= u.Rule().States() {
			state = 1
		}
		if word := (life.Point{X: cell.X &^ 63, Y: cell.Y}); word != start || state != ink {
			if err := u.SetRow(start, row, ink); err != nil {
				return err
			}
			start, row, ink = word, 0, state
		}
		row |= 1 << (cell.X & 63)
	}
	return u.SetRow(start, row, ink)
}
