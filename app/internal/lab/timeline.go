package lab

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"colony/core/life"
)

const (
	// maxWaypoints bounds the moments that are kept only to make going back quick.
	maxWaypoints = 128
	// denseCounts is how many of the first generations keep their count for ever.
	denseCounts = 1000
	maxCounts   = 4000
)

// record is the story of a field. Life cannot run backward, so an earlier generation is made again
// from the moment before it. Its slices are shared with snapshots and undo, and so are only
// appended to or replaced.
type record struct {
	About
	epoch   *big.Int  // the generation that the field was opened at; an age counts from it
	moments []*moment // by age
	counts  []Count   // by age; the last is of the furthest generation reached
}

// moment is a copy of one generation.
type moment struct {
	age    int64
	cells  *life.Universe
	bytes  int64
	edited bool // it does not follow from the moment before
}

// Count is the population at an age: so many generations after the field was opened.
type Count struct {
	Age        int64
	Population *big.Int
}

func (b *Bench) age() int64 {
	generation := b.universe.Generation()
	return generation.Sub(generation, b.epoch).Int64()
}

// earliest returns the first age that can still be reached.
func (b *Bench) earliest() int64 {
	if len(b.moments) == 0 {
		return b.age()
	}
	return min(b.moments[0].age, b.age())
}

// momentBefore returns the index of the last moment at or before an age, or -1.
func (r *record) momentBefore(age int64) int {
	i, found := slices.BinarySearchFunc(r.moments, age, func(m *moment, age int64) int { return cmp.Compare(m.age, age) })
	if found {
		return i
	}
	return i - 1
}

// keep makes sure that there is a moment for the present generation, and returns it.
func (b *Bench) keep() *moment {
	i := b.momentBefore(b.age())
	if i < 0 || b.moments[i].age != b.age() {
		i++
		b.moments = slices.Insert(slices.Clip(b.moments), i, b.copyOfNow(false))
	}
	return b.moments[i]
}

func (b *Bench) copyOfNow(edited bool) *moment {
	const overhead = 1 << 10
	cells := b.universe.Clone()
	return &moment{b.age(), cells, cells.Bytes() + overhead, edited}
}

// noteEdit records the present generation as changed, and forgets the future that it had.
func (b *Bench) noteEdit() {
	b.cellsChanged()
	age := b.age()
	b.moments = append(slices.Clip(b.moments[:b.momentBefore(age-1)+1]), b.copyOfNow(true))
	b.counts = slices.DeleteFunc(slices.Clone(b.counts), func(c Count) bool { return c.Age >= age })
	b.noteCount()
	b.trimHistory()
}

func (b *Bench) noteCount() {
	if n := len(b.counts); n > 0 && b.counts[n-1].Age >= b.age() {
		return
	}
	if len(b.counts) >= maxCounts {
		spacing, last := b.age()/(maxCounts/3), int64(0)
		b.counts = slices.DeleteFunc(slices.Clone(b.counts), func(c Count) bool {
			if c.Age > denseCounts && c.Age-last <= spacing {
				return true
			}
			last = c.Age
			return false
		})
	}
	b.counts = append(b.counts, Count{b.age(), b.count()})
}

// waypoints returns the number and size of the moments that could be made again.
func (r *record) waypoints() (count int, bytes int64) {
	for i, m := range r.moments {
		if i > 0 && !m.edited {
			count, bytes = count+1, bytes+m.bytes
		}
	}
	return count, bytes
}

// thin drops the waypoint that will be missed least: the gaps may grow with the distance from now.
func (r *record) thin(now int64) {
	drop, least := 0, math.Inf(1)
	for i, m := range r.moments {
		if i == 0 || m.edited {
			continue
		}
		end := max(m.age, now)
		if i+1 < len(r.moments) {
			end = r.moments[i+1].age
		}
		if loss := float64(end-r.moments[i-1].age) / (math.Abs(float64(m.age-now)) + 1); loss < least {
			drop, least = i, loss
		}
	}
	r.moments = slices.Delete(slices.Clone(r.moments), drop, drop+1)
}
