package lab

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"time"

	"colony/core/life"
)

// maxCheckpoints bounds the keyframes that are kept only to make going back quick.
const maxCheckpoints = 128

// timeline is the history of a field. Life cannot run backward, so an earlier generation is made again
// from the keyframe before it. Its slices are shared with snapshots and undo, and so are only
// appended to or replaced.
type timeline struct {
	About
	identity  *identity
	epoch     *big.Int    // the generation that the field was opened at; an age counts from it
	keyframes []*keyframe // by age
	counts    []Count     // by age; the last is of the furthest generation reached

	countingTime time.Duration // spent on filling gaps in the counts since the last edit
	starter      bool          // the program chose the pattern, and the user has made no use of it
}

// keyframe is a copy of one generation.
type keyframe struct {
	age    int64
	cells  *life.Universe
	bytes  int64
	edited bool // it does not follow from the keyframe before
}

func (e *Editor) age() int64 {
	generation := e.universe.Generation()
	return generation.Sub(generation, e.epoch).Int64()
}

// earliest returns the first age that can still be reached.
func (e *Editor) earliest() int64 {
	if len(e.keyframes) == 0 {
		return e.age()
	}
	return min(e.keyframes[0].age, e.age())
}

// keyframeBefore returns the index of the last keyframe at or before an age, or -1.
func (r *timeline) keyframeBefore(age int64) int {
	i, found := slices.BinarySearchFunc(r.keyframes, age, func(m *keyframe, age int64) int { return cmp.Compare(m.age, age) })
	if found {
		return i
	}
	return i - 1
}

// ensureKeyframe makes sure that there is a keyframe for the present generation, and returns it.
func (e *Editor) ensureKeyframe() *keyframe {
	i := e.keyframeBefore(e.age())
	if i < 0 || e.keyframes[i].age != e.age() {
		i++
		e.keyframes = slices.Insert(slices.Clip(e.keyframes), i, e.newKeyframe(false))
	}
	return e.keyframes[i]
}

func (e *Editor) newKeyframe(edited bool) *keyframe {
	return keyframeOf(e.age(), e.universe.Clone(), edited)
}

func keyframeOf(age int64, cells *life.Universe, edited bool) *keyframe {
	const overhead = 1 << 10
	return &keyframe{age, cells, cells.Bytes() + overhead, edited}
}

// withEdit returns the timeline that ends in an edited keyframe, without the future that it had.
func (r *timeline) withEdit(k *keyframe) timeline {
	next := *r
	next.keyframes = append(slices.Clip(r.keyframes[:r.keyframeBefore(k.age-1)+1]), k)
	next.counts, next.countingTime = slices.Clip(r.counts[:countsBefore(r.counts, k.age)]), 0
	return next
}

// editedAfter reports whether an edit at an age would replace later ones.
func (r *timeline) editedAfter(age int64) bool {
	return slices.ContainsFunc(r.keyframes, func(k *keyframe) bool { return k.edited && k.age > age })
}

// checkpoints returns the number and size of the keyframes that could be made again.
func (r *timeline) checkpoints() (count int, bytes int64) {
	for i, m := range r.keyframes {
		if i > 0 && !m.edited {
			count, bytes = count+1, bytes+m.bytes
		}
	}
	return count, bytes
}

// thin drops the checkpoint that will be missed least: the gaps may grow with the distance from now.
func (r *timeline) thin(now int64) {
	drop, least := 0, math.Inf(1)
	for i, m := range r.keyframes {
		if i == 0 || m.edited {
			continue
		}
		end := max(m.age, now)
		if i+1 < len(r.keyframes) {
			end = r.keyframes[i+1].age
		}
		if loss := float64(end-r.keyframes[i-1].age) / (math.Abs(float64(m.age-now)) + 1); loss < least {
			drop, least = i, loss
		}
	}
	r.keyframes = slices.Delete(slices.Clone(r.keyframes), drop, drop+1)
}
