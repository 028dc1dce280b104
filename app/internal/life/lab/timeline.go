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

func (f *field) age() int64 {
	generation := f.universe.Generation()
	return generation.Sub(generation, f.epoch).Int64()
}

// earliest returns the first age that can still be reached.
func (f *field) earliest() int64 {
	if len(f.keyframes) == 0 {
		return f.age()
	}
	return min(f.keyframes[0].age, f.age())
}

// keyframeBefore returns the index of the last keyframe at or before an age, or -1.
func (t *timeline) keyframeBefore(age int64) int {
	i, found := slices.BinarySearchFunc(t.keyframes, age, func(k *keyframe, age int64) int {
		return cmp.Compare(k.age, age)
	})
	if found {
		return i
	}
	return i - 1
}

// ensureKeyframe makes sure that there is a keyframe for the present generation, and returns it.
func (f *field) ensureKeyframe() *keyframe {
	i := f.keyframeBefore(f.age())
	if i < 0 || f.keyframes[i].age != f.age() {
		i++
		f.keyframes = slices.Insert(slices.Clip(f.keyframes), i, f.newKeyframe(false))
	}
	return f.keyframes[i]
}

func (f *field) newKeyframe(edited bool) *keyframe {
	return keyframeOf(f.age(), f.universe.Clone(), edited)
}

func keyframeOf(age int64, cells *life.Universe, edited bool) *keyframe {
	const overhead = 1 << 10
	return &keyframe{age, cells, cells.Bytes() + overhead, edited}
}

// withEdit returns the timeline that ends in an edited keyframe, without the future that it had.
func (t *timeline) withEdit(k *keyframe) timeline {
	next := *t
	next.keyframes = append(slices.Clip(t.keyframes[:t.keyframeBefore(k.age-1)+1]), k)
	next.counts, next.countingTime = slices.Clip(t.counts[:countsBefore(t.counts, k.age)]), 0
	return next
}

// editedTimeline returns the timeline with the present generation as its last edit. It is that of a new
// drawing if the present one would lose later edits, or has no room for this one.
func (f *field) editedTimeline() (timeline, error) {
	k := f.newKeyframe(true)
	next := f.withEdit(k)
	next.About = f.edited()
	if f.editedAfter(k.age) {
		next.identity = &identity{}
	}
	if next.asDrawing().fits(*f.limits) {
		return next, nil
	}
	next.keyframes, next.identity = []*keyframe{k}, &identity{}
	if !next.asDrawing().fits(*f.limits) {
		return next, ErrTooLarge
	}
	return next, nil
}

// editedAfter reports whether an edit at an age would replace later ones.
func (t *timeline) editedAfter(age int64) bool {
	return slices.ContainsFunc(t.keyframes, func(k *keyframe) bool { return k.edited && k.age > age })
}

// checkpoints returns the number and size of the keyframes that could be made again.
func (t *timeline) checkpoints() (count int, bytes int64) {
	for i, k := range t.keyframes {
		if i > 0 && !k.edited {
			count, bytes = count+1, bytes+k.bytes
		}
	}
	return count, bytes
}

// thin drops the checkpoint that will be missed least: the gaps may grow with the distance from now.
func (t *timeline) thin(now int64) {
	drop, least := 0, math.Inf(1)
	for i, k := range t.keyframes {
		if i == 0 || k.edited {
			continue
		}
		end := max(k.age, now)
		if i+1 < len(t.keyframes) {
			end = t.keyframes[i+1].age
		}
		if loss := float64(end-t.keyframes[i-1].age) / (math.Abs(float64(k.age-now)) + 1); loss < least {
			drop, least = i, loss
		}
	}
	t.keyframes = slices.Delete(slices.Clone(t.keyframes), drop, drop+1)
}
