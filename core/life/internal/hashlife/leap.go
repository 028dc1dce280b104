package hashlife

import (
	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// Limits say when Leap must give up.
type Limits struct {
	Work  int64 // in results of squares that are not made of leaves
	Bytes int64
	Stop  func(work int64) bool // asked every few hundred results
}

// ResultCost estimates the nanoseconds of a unit of work.
const ResultCost = 250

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
	stepper  *kernel.Stepper
	log      int // of the number of generations
	phase    int
	limits   Limits
	work     int64
	outcome  Outcome
	pinned   []id        // the squares that were in hand when memory ran out
	leafWork int64       // what the kernel adds to the work of a result
	checkAt  int64       // the work at which to look at the limits again
	batches  []*batch    // by level
	stepped  []grid.Leaf // what the kernel made of a batch
}

// checkEvery is how many results are computed between looks at the limits.
const checkEvery = 256

// Leap advances by 2^log generations from one of the given parity, and says how much work that
// took. Its results are remembered even if it gives up. Under a rule that alternates, a leap
// from an odd generation must be of one generation.
func (t *Tree) Leap(log, phase int, limits Limits) (Outcome, int64) {
	if t.stepper == nil {
		t.stepper = t.kernel.NewStepper()
	}
	if !t.kernel.Alternates() {
		phase = 0
	}
	if log != t.log || phase != t.phase {
		for _, n := range t.partials {
			if t.nodes[n].memo&kindBits == partial {
				t.nodes[n].memo = 0
			}
		}
		t.partials = t.partials[:0]
	}
	t.log, t.phase, t.limits, t.work = log, phase, limits, 0
	t.leafWork = int64(t.kernel.LeafCost(1<<min(log, t.leafLog-1)) / ResultCost)

	// The pattern may grow by 2^log on every side, and must stay in the middle half.
	t.trim()
	for t.level < log+1 {
		t.expand()
	}
	t.expand()
	t.expand()
	defer t.trim()
	for len(t.batches) <= t.level {
		t.batches = append(t.batches, new(batch))
	}
	for {
		t.outcome, t.pinned = Done, t.pinned[:0]
		t.checkLimits()
		t.solve([]id{t.root}, t.level)
		if t.outcome == Done {
			t.root = t.nodes[t.root].result()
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
	t.checkAt = t.work + checkEvery
	switch {
	case t.limits.Stop(t.work):
		t.outcome = Stopped
	case t.work > t.limits.Work:
		t.outcome = OutOfWork
	case t.full(t.limits.Bytes):
		t.outcome = OutOfMemory
	}
}
