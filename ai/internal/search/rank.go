package search

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"colony/ai/internal/budget"
	"colony/core/split"
)

// ThreadPool is the searchers of all threads, in one style.
type ThreadPool []*Searcher

// Begin is [Searcher.Begin] for each.
func (t ThreadPool) Begin(p *split.Position, seat int, salt uint64, b budget.Budget) {
	for _, s := range t {
		s.Begin(p, seat, salt, b)
	}
}

// Ranked is a step and its score for the mover.
type Ranked struct {
	Step  split.Step
	Score Score
}

// Ranking is the best steps of a position, the best first.
type Ranking struct {
	Best  []Ranked
	Depth int // 0 if not even one step was evaluated
}

// PickWithNoise returns the index of the step that seems best when each score is off by about noise hexes.
func (r Ranking) PickWithNoise(noise float64, rng *rand.Rand) int {
	choice, best := 0, -Infinity
	for i, step := range r.Best {
		if seeming := step.Score + Estimate(noise*rng.NormFloat64()); seeming > best {
			choice, best = i, seeming
		}
	}
	return choice
}

// Request says how much of a ranking is wanted.
type Request struct {
	Depth int
	// Lines is how many steps are wanted, of those that score within Window of the best.
	Lines  int
	Window Score
	// Progress, if set, is told of each finished depth.
	Progress func(Ranking)
}

// Rank searches the steps deeper and deeper until the depth is reached or the budget is spent, and
// returns at least one of them. The pool must have begun with the mover's point of view.
func (t ThreadPool) Rank(p *split.Position, steps []split.Step, request Request) Ranking {
	all := make([]Ranked, len(steps))
	for i, step := range steps {
		all[i].Step = step
	}
	ranking := Ranking{Best: []Ranked{all[0]}}
	for depth := 1; depth <= min(request.Depth, MaxDepth, MovesLeft(p)+2); depth++ {
		r := iteration{p: p, request: request, depth: depth, all: all}
		finished := r.run(t)
		if finished || len(r.best) > 0 && (request.Lines == 1 || depth == 1) {
			ranking = Ranking{Best: r.best, Depth: depth}
		}
		if !finished {
			break
		}
		if request.Progress != nil {
			request.Progress(ranking)
		}
		r.reorder()
	}
	return ranking
}

// iteration is one depth of a ranking. Threads take its steps in order.
type iteration struct {
	p       *split.Position
	request Request
	depth   int
	all     []Ranked // a score here may be only an upper bound

	mu     sync.Mutex
	best   []Ranked
	cutOff bool
}

func (r *iteration) run(t ThreadPool) (finished bool) {
	// The first step sets the threshold for the rest. Meanwhile the other threads try those against the
	// threshold of the last iteration, which leaves much of their work in the table.
	lastThreshold := r.all[0].Score
	var thresholdIsSet atomic.Bool
	budget.Share(len(t), len(r.all), func(thread, job int) {
		if job == 0 {
			r.search(t[thread], 0)
			thresholdIsSet.Store(true)
		} else if !thresholdIsSet.Load() && r.depth > 2 {
			r.try(t[thread], job, lastThreshold)
		}
	})
	if !r.cutOff {
		budget.Share(len(t), len(r.all)-1, func(thread, job int) { r.search(t[thread], job+1) })
	}
	return !r.cutOff
}

func (r *iteration) search(s *Searcher, index int) {
	step, threshold := r.all[index].Step, r.threshold()
	score, ok := threshold+1, true
	if r.depth > 1 && threshold > -Infinity {
		score, ok = r.try(s, index, threshold)
	}
	if ok && score > threshold {
		threshold = r.threshold()
		score, ok = s.After(r.p, step, r.depth, threshold, Infinity)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.cutOff = r.cutOff || !ok
	if !ok {
		return
	}
	r.all[index].Score = score
	if score > threshold {
		r.admit(r.all[index])
	}
}

// try returns a bound that shows whether a step beats the threshold. A late one must do so at lesser depths first.
func (r *iteration) try(s *Searcher, index int, threshold Score) (score Score, ok bool) {
	const veryLate = 20
	late := max(0, index-r.request.Lines)
	for depth := max(1, r.depth-reduction(r.depth, late)-min(2, late/veryLate)); ; depth++ {
		score, ok = s.After(r.p, r.all[index].Step, depth, threshold, threshold+1)
		if !ok || score <= threshold || depth == r.depth {
			return score, ok
		}
	}
}

// threshold returns the score that a step must beat to be among the best.
func (r *iteration) threshold() Score {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch len(r.best) {
	case 0:
		return -Infinity
	case r.request.Lines:
		return r.best[len(r.best)-1].Score
	}
	return max(-Infinity, r.best[0].Score-r.request.Window-1)
}

func (r *iteration) admit(step Ranked) {
	r.best = append(r.best, step)
	slices.SortStableFunc(r.best, byScore)
	least := r.best[0].Score - r.request.Window
	r.best = slices.DeleteFunc(r.best[:min(len(r.best), r.request.Lines)], func(b Ranked) bool {
		return b.Score < least
	})
}

// reorder puts the best steps first for the next iteration. Only the first iteration scores every step
// exactly; after it, the old order says more about the others than their bounds do.
func (r *iteration) reorder() {
	if r.depth == 1 {
		slices.SortStableFunc(r.all, byScore)
		return
	}
	for _, best := range slices.Backward(r.best) {
		i := slices.Index(r.all, best)
		copy(r.all[1:i+1], r.all[:i])
		r.all[0] = best
	}
}

func byScore(a, b Ranked) int { return cmp.Compare(b.Score, a.Score) }
