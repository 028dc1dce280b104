// Package guile plays for a win where sound play would only draw.
//
// Among the steps that a sound search finds nearly as good as its best, it picks the one with the
// best expected result against a rival who errs. The rival is modelled as a mixture of minds that
// see more or less far, and the mixture follows the moves seen in this game.
package guile

import (
	"cmp"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// The searchers of a thread share a table, and tell their entries apart by these.
const (
	HopefulSight = 1 << 32
	plainSight   = 2 << 32
)

// The candidates start as a varied shortlist, and each round drops a third of them.
const (
	shortlisted   = 14
	sizesOfASlide = 3
	finalists     = 3
)

// Thread is one thread's three ways of looking at the game.
type Thread struct {
	Sound   *search.Searcher // expects equals
	Hopeful *search.Searcher // expects rivals to err beyond its horizon
	Plain   *search.Searcher // sees what a rival without intuition sees

	sight  uint64
	budget budget.Budget
}

// Guile remembers the rivals of one game.
type Guile struct {
	Threads []Thread
	Beliefs Beliefs
}

// Forget makes strangers of all rivals.
func (g *Guile) Forget() {
	for seat := range g.Beliefs {
		g.Beliefs[seat] = NewBelief()
	}
}

// Task is a position that the sound search has been over.
type Task struct {
	Position *split.Position
	Steps    []split.Step
	Sound    search.Ranking
	Sight    uint64 // that of the sound search
	// Risk is the most of the expected result against an equal, from -1 to 1, that may be given up.
	Risk  float64
	Depth int
}

type candidate struct {
	search.Ranked         // the score is against an equal
	hope          float64 // the expected result against these rivals
	futures       []future
	safe          bool
	judged        bool // in the current round
}

// Choose searches the futures of ever fewer candidates ever more deeply, until the budget is spent.
func (g *Guile) Choose(task Task, b budget.Budget) search.Ranked {
	for i := range g.Threads {
		g.Threads[i].sight, g.Threads[i].budget = task.Sight, b
	}
	candidates := g.shortlist(task, b)
	choice := task.Sound.Best[0]
	for depth := 0; depth <= min(task.Depth, search.MovesLeft(task.Position)) && len(candidates) > 1; depth++ {
		candidates = g.keepSafe(task, candidates, max(finalists, len(candidates)*2/3), b)
		finished := g.judge(task, candidates, depth, b)
		// A round cut short counts only if it compared something with the favourite.
		if len(candidates) > 0 && candidates[0].judged {
			candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return !c.judged })
			slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.hope, a.hope) })
			choice = candidates[0].Ranked
		}
		if !finished {
			break
		}
	}
	return choice
}

// shortlist returns the sound search's best step and those that a short hopeful search likes.
func (g *Guile) shortlist(task Task, b budget.Budget) []candidate {
	team := make(search.Team, len(g.Threads))
	for i, t := range g.Threads {
		team[i] = t.Hopeful
	}
	team.Begin(task.Position, task.Position.Turn(), task.Sight+HopefulSight, b)
	ranking := team.Rank(task.Position, task.Steps, search.Ask{Depth: 2, Lines: 3 * shortlisted, Window: search.Infinity})

	candidates := []candidate{{Ranked: task.Sound.Best[0], safe: true}}
	sizes := map[[2]split.Cell]int{}
	for _, r := range ranking.Best {
		slide := [2]split.Cell{r.Step.From, r.Step.To}
		if sizes[slide]++; sizes[slide] <= sizesOfASlide && r.Step != candidates[0].Step && len(candidates) < shortlisted {
			candidates = append(candidates, candidate{Ranked: r})
		}
	}
	return candidates
}

// keepSafe returns the first so many candidates, less those that risk too much.
func (g *Guile) keepSafe(task Task, candidates []candidate, wanted int, b budget.Budget) []candidate {
	candidates = candidates[:min(wanted, len(candidates))]
	// One level less saves most of the time, but the reply must always be seen.
	depth := max(2, task.Sound.Depth-1)
	floor := task.Sound.Best[0].Score.Less(task.Risk)
	budget.Share(len(g.Threads), len(candidates), func(thread, i int) {
		if c, s := &candidates[i], g.Threads[thread].Sound; !c.safe {
			s.Begin(task.Position, task.Position.Turn(), task.Sight, b)
			score, ok := s.After(task.Position, c.Step, depth, floor-1, floor)
			c.Score, c.safe = min(score, task.Sound.Best[0].Score), ok && score >= floor
		}
	})
	return slices.DeleteFunc(candidates, func(c candidate) bool { return !c.safe })
}

// judge sets the hope of each candidate, and reports whether the budget lasted.
func (g *Guile) judge(task Task, candidates []candidate, depth int, b budget.Budget) bool {
	budget.Share(len(g.Threads), len(candidates), func(thread, i int) {
		t, c := &g.Threads[thread], &candidates[i]
		if c.judged = false; b.Spent() {
			return
		}
		if c.futures == nil {
			c.futures = t.imagine(task.Position, c.Step, &g.Beliefs)
		}
		t.Hopeful.Begin(task.Position, task.Position.Turn(), task.Sight+HopefulSight, b)
		if hope, ok := t.hope(c.futures, depth); ok && !b.Spent() {
			c.hope, c.judged = hope, true
		}
	})
	return !b.Spent()
}
