package lab

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"colony/internal/yield"
)

const (
	// denseCounts is how many of the first generations are all counted, if that takes at most maxCountingTime.
	denseCounts     = 20_000
	maxCountingTime = 5 * time.Second
	// maxSamples bounds the counts of later generations.
	maxSamples = 3000
)

// Count is the population at an age: so many generations after the field was opened.
type Count struct {
	Age        int64
	Population *big.Int
}

// countsBefore returns how many counts are of earlier ages.
func countsBefore(counts []Count, age int64) int {
	i, _ := slices.BinarySearchFunc(counts, age, func(c Count, age int64) int { return cmp.Compare(c.Age, age) })
	return i
}

// countedUntil returns the first age, of those from a given one on, that has no count.
func countedUntil(counts []Count, age int64) int64 {
	for _, c := range counts[countsBefore(counts, age):] {
		if c.Age != age {
			break
		}
		age++
	}
	return age
}

// furthest returns the last age that has a count, or -1.
func (t *timeline) furthest() int64 {
	if len(t.counts) == 0 {
		return -1
	}
	return t.counts[len(t.counts)-1].Age
}

// noteCount records the population of a generation that is further than any before.
func (f *field) noteCount() {
	if f.furthest() >= f.age() {
		return
	}
	if len(f.counts)-countsBefore(f.counts, denseCounts) >= maxSamples {
		spacing, last := (f.age()-denseCounts)/(maxSamples/3), int64(0)
		f.counts = slices.DeleteFunc(slices.Clone(f.counts), func(c Count) bool {
			if c.Age > denseCounts && c.Age-last <= spacing {
				return true
			}
			last = c.Age
			return false
		})
	}
	f.counts = append(f.counts, Count{f.age(), f.count()})
}

// fillCounts counts the generations that a run or a leap has passed over, on a copy of the field.
// It reports whether it added any.
func (f *field) fillCounts(ctx context.Context) bool {
	from, end := countedUntil(f.counts, f.earliest()), min(f.furthest(), denseCounts)
	start := f.keyframeBefore(from)
	if from >= end || start < 0 || f.countingTime >= maxCountingTime {
		return false
	}
	began := time.Now()
	ctx, cancel := context.WithTimeout(ctx, maxCountingTime-f.countingTime)
	defer cancel()
	found := f.replayCounts(ctx, start, from, end)
	f.countingTime += time.Since(began)
	before, after := countsBefore(f.counts, from), countsBefore(f.counts, from+int64(len(found)))
	f.counts = slices.Concat(f.counts[:before], found, f.counts[after:])
	return len(found) > 0
}

// replayCounts runs on from a keyframe, and returns the counts from one age up to another, as far as it comes.
func (f *field) replayCounts(ctx context.Context, start int, from, end int64) (found []Count) {
	cells, age := f.keyframes[start].cells.Clone(), f.keyframes[start].age
	options := f.engineOptions()
	options.MaxBytes = f.limits.History // the running pattern keeps its own memory meanwhile
	cells.SetOptions(options)
	for next := from; next < end && ctx.Err() == nil; age, next = next, next+1 {
		if k := f.keyframes[f.keyframeBefore(next)]; k.edited && k.age == next {
			cells.Restore(k.cells)
		} else if cells.Step(ctx, uint64(next-age)) != nil {
			break
		}
		found = append(found, Count{next, cells.Population()})
		yield.ToBrowser()
	}
	return found
}

// Peak returns the first of the largest counts on the timeline. It is exact if every generation was counted.
func (s *Snapshot) Peak() (peak Count, exact bool) {
	peak = Count{s.Age, s.Population}
	for _, count := range slices.Backward(s.Counts[countsBefore(s.Counts, s.Earliest):]) {
		if order := count.Population.Cmp(peak.Population); order > 0 || order == 0 && count.Age < peak.Age {
			peak = count
		}
	}
	return peak, s.CountedUntil() > s.Counts[len(s.Counts)-1].Age
}

// CountedUntil returns the first age on the timeline that has no count.
func (s *Snapshot) CountedUntil() int64 { return countedUntil(s.Counts, s.Earliest) }
