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

// Team is the searchers of all threads, in one style.
type Team []*Searcher

// Begin is [Searcher.Begin] for each.
func (t Team) Begin(p *split.Position, seat int, sight uint64, b budget.Budget) {
	for _, s := range t {
		s.Begin(p, seat, sight, b)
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
	Depth int // 0 if not even one step was judged
}

// Misjudge returns the index of the step that seems best when each score is off by about noise hexes.
func (r Ranking) Misjudge(noise float64, rng *rand.Rand) int {
	choice, best := 0, -Infinity
	for i, step := range r.Best {
		if seeming := step.Score + Estimate(noise*rng.NormFloat64()); seeming > best {
			choice, best = i, seeming
		}
	}
	return choice
}

// Ask says how much of a ranking is wanted.
type Ask struct {
	Depth int
	// Lines is how many steps are wanted, of those that score within Window of the best.
	Lines  int
	Window Score
	// Progress, if set, is told of each finished depth.
	Progress func(Ranking)
}

// Rank searches the steps deeper and deeper until the depth is reached or the budget is spent, and
// returns at least one of them. The team must have begun with the mover's point of view.
func (t Team) Rank(p *split.Position, steps []split.Step, ask Ask) Ranking {
	all := make([]Ranked, len(steps))
	for i, step := range steps {
		all[i].Step = step
	}
	ranking := Ranking{Best: []Ranked{all[0]}}
	for depth := 1; depth <= min(ask.Depth, MaxDepth, MovesLeft(p)+2); depth++ {
		r := round{p: p, ask: ask, depth: depth, all: all}
		finished := r.run(t)
		if finished || len(r.best) > 0 && (ask.Lines == 1 || depth == 1) {
			ranking = Ranking{Best: r.best, Depth: depth}
		}
		if !finished {
			break
		}
		if ask.Progress != nil {
			ask.Progress(ranking)
		}
		r.reorder()
	}
	return ranking
}

// round is one depth of a ranking. Threads take its steps in order.
type round struct {
	p     *split.Position
	ask   Ask
	depth int
	all   []Ranked // a score here may be only an upper bound

	mu     sync.Mutex
	best   []Ranked
	cutOff bool
}

func (r *round) run(t Team) (finished bool) {
	// The first step sets the bar for the rest. Meanwhile the other threads try those against the
	// bar of the last round, which leaves much of their work in the table.
	lastBar := r.all[0].Score
	var barIsSet atomic.Bool
	budget.Share(len(t), len(r.all), func(thread, job int) {
		if job == 0 {
			r.search(t[thread], 0)
			barIsSet.Store(true)
		} else if !barIsSet.Load() && r.depth > 2 {
			r.try(t[thread], job, lastBar)
		}
	})
	if !r.cutOff {
		budget.Share(len(t), len(r.all)-1, func(thread, job int) { r.search(t[thread], job+1) })
	}
	return !r.cutOff
}

func (r *round) search(s *Searcher, index int) {
	step, bar := r.all[index].Step, r.bar()
	score, ok := bar+1, true
	if r.depth > 1 && bar > -Infinity {
		score, ok = r.try(s, index, bar)
	}
	if ok && score > bar {
		bar = r.bar()
		score, ok = s.After(r.p, step, r.depth, bar, Infinity)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	if r.cutOff = r.cutOff || !ok; !ok {
		return
	}
	if r.all[index].Score = score; score > bar {
		r.admit(r.all[index])
	}
}

// try returns a bound that shows whether a step beats the bar. A late one must do so at lesser depths first.
func (r *round) try(s *Searcher, index int, bar Score) (score Score, ok bool) {
	const veryLate = 20
	late := max(0, index-r.ask.Lines)
	for depth := max(1, r.depth-reduction(r.depth, late)-min(2, late/veryLate)); ; depth++ {
		if score, ok = s.After(r.p, r.all[index].Step, depth, bar, bar+1); !ok || score <= bar || depth == r.depth {
			return score, ok
		}
	}
}

// bar returns the score that a step must beat to be among the best.
func (r *round) bar() Score {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch len(r.best) {
	case 0:
		return -Infinity
	case r.ask.Lines:
		return r.best[len(r.best)-1].Score
	}
	return max(-Infinity, r.best[0].Score-r.ask.Window-1)
}

func (r *round) admit(step Ranked) {
	r.best = append(r.best, step)
	slices.SortStableFunc(r.best, byScore)
	least := r.best[0].Score - r.ask.Window
	r.best = slices.DeleteFunc(r.best[:min(len(r.best), r.ask.Lines)], func(b Ranked) bool { return b.Score < least })
}

// reorder puts the best steps first for the next round. Only the first round scores every step
// exactly; after it, the old order says more about the others than their bounds do.
func (r *round) reorder() {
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
