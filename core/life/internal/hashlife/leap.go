package hashlife

import (
	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// Limits say when Leap must give up.
type Limits struct {
	Work  int64 // results computed
	Bytes int64
	Stop  func(work int64) bool // asked every few hundred results
}

// Outcome is how a Leap ended. Unless it is Done, the cells are as they were.
type Outcome int

// The outcomes.
const (
	Done Outcome = iota
	Stopped
	OutOfWork
	OutOfMemory
)

// leap is the state of a Leap in progress.
type leap struct {
	stepper *kernel.Stepper
	log     int // of the number of generations
	phase   int
	limits  Limits
	work    int64
	outcome Outcome
	pinned  []id // the squares that were in hand when memory ran out
	scratch [8]grid.Leaf
}

// checkEvery is how many results are computed between looks at the limits.
const checkEvery = 256

// Leap advances by 2^log generations from one of the given parity, and says how many results it
// had to compute. Those are remembered even if it gives up.
func (t *Tree) Leap(log, phase int, limits Limits) (Outcome, int64) {
	if t.stepper == nil {
		t.stepper = t.kernel.NewStepper()
	}
	if !t.kernel.Alternates() {
		phase = 0
	}
	t.log, t.phase, t.limits, t.work = log, phase, limits, 0

	// The pattern may grow by 2^log on every side, and must stay in the middle half.
	t.trim()
	for t.level < log+1 {
		t.expand()
	}
	t.expand()
	t.expand()
	defer t.trim()
	for {
		t.outcome, t.pinned = Done, t.pinned[:0]
		t.checkLimits()
		if result := t.result(t.root, t.level); t.outcome == Done {
			t.root = result
			t.level--
			return Done, t.work
		}
		// Collecting renumbers the nodes, so it waits until the recursion has unwound. Starting
		// again costs little, because what was pinned on the way out keeps its results.
		if t.outcome != OutOfMemory || !t.makeRoom(limits.Bytes) {
			return t.outcome, t.work
		}
	}
}

func (t *Tree) checkLimits() {
	switch {
	case t.limits.Stop(t.work):
		t.outcome = Stopped
	case t.work > t.limits.Work:
		t.outcome = OutOfWork
	case t.full(t.limits.Bytes):
		t.outcome = OutOfMemory
	}
}

// strideAt names the step that squares of a level take in this leap: the whole of it, or as far as
// they can see.
func (t *Tree) strideAt(level int) uint16 { return uint16(min(t.log, level-2)<<1 + t.phase + 1) }

// result returns the middle half of a square, one stride later.
func (t *Tree) result(n id, level int) id {
	if x := &t.nodes[n]; n == 0 || x.stride == t.strideAt(level) {
		return x.result
	}
	return t.compute(n, level)
}

func (t *Tree) compute(n id, level int) (result id) {
	if t.work++; t.work%checkEvery == 0 {
		t.checkLimits()
	}
	if t.outcome != Done {
		return 0
	}
	if level == grid.LeafLog+1 {
		cells := t.scratch[:t.depth]
		t.stepper.Leaves(cells, t.leaves, &t.nodes[n].quad, 1<<min(t.log, level-2), t.phase)
		result = t.leafOf(cells)
	} else if result = t.combine(t.nodes[n].quad, level-1); t.outcome != Done {
		return 0
	}
	x := &t.nodes[n]
	x.result, x.stride = result, t.strideAt(level)
	return result
}

// combine computes the result of the square that has the given quarters, which are of the given level.
func (t *Tree) combine(q quad, level int) id {
	a, b, c, d := t.nodes[q[nw]].quad, t.nodes[q[ne]].quad, t.nodes[q[sw]].quad, t.nodes[q[se]].quad
	nine := [9]id{
		q[nw], t.join(level, a[ne], b[nw], a[se], b[sw]), q[ne],
		t.join(level, a[sw], a[se], c[nw], c[ne]), t.join(level, a[se], b[sw], c[ne], d[nw]), t.join(level, b[sw], b[se], d[nw], d[ne]),
		q[sw], t.join(level, c[ne], d[nw], c[se], d[sw]), q[se],
	}
	var r [9]id
	for i, n := range nine {
		r[i] = t.result(n, level)
	}
	if t.outcome != Done {
		t.pinned = append(t.pinned, nine[:]...)
		return 0
	}
	if t.log < level-1 { // the nine have gone the whole way
		return t.join(level,
			t.middle(quad{r[0], r[1], r[3], r[4]}, level), t.middle(quad{r[1], r[2], r[4], r[5]}, level),
			t.middle(quad{r[3], r[4], r[6], r[7]}, level), t.middle(quad{r[4], r[5], r[7], r[8]}, level))
	}
	four := quad{
		t.join(level, r[0], r[1], r[3], r[4]), t.join(level, r[1], r[2], r[4], r[5]),
		t.join(level, r[3], r[4], r[6], r[7]), t.join(level, r[4], r[5], r[7], r[8]),
	}
	for i, n := range four {
		r[i] = t.result(n, level)
	}
	if t.outcome != Done {
		t.pinned = append(append(t.pinned, nine[:]...), four[:]...)
		return 0
	}
	return t.join(level, r[0], r[1], r[2], r[3])
}
