// Package expectimax plays for a win where sound play would only draw.
//
// Among the steps that a sound search finds nearly as good as its best, it picks the one with the
// best expected result against a rival who errs. The rival is modelled as a mixture of kinds, whose
// choices a network has learnt, and the mixture follows the moves seen in this game.
package expectimax

import (
	"cmp"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Each round drops some of the candidates, down to the finalists, and doubles the trees of the rest.
const (
	shortlisted = 24
	finalists   = 3
	// mostVisits bounds the memory of a tree.
	mostVisits = 1 << 13
)

// Thread is one thread's ways of looking at the game.
type Thread struct {
	Sound *search.Searcher // expects equals
	// Exploiting expects rivals who err. It must judge with the Evaluator, which is told who they are.
	Exploiting *search.Searcher
	Evaluator  *evaluation.Evaluator

	next    split.Position
	steps   []split.Step
	chances [][evaluation.Kinds]float64
}

// Search remembers the rivals of one game.
type Search struct {
	Threads []Thread
	Beliefs Beliefs
}

// Reset sets each opponent model to the prior.
func (g *Search) Reset() {
	for seat := range g.Beliefs {
		g.Beliefs[seat] = Prior()
	}
	for _, t := range g.Threads {
		t.Evaluator.Rivals = Prior()
	}
}

// Task is a position that the sound search has been over.
type Task struct {
	Position *split.Position
	Steps    []split.Step
	Sound    search.Ranking
	Salt     uint64 // that of the sound search
	// Risk is the most of the expected result against an equal, from -1 to 1, that may be given up.
	Risk float64
	// Depth limits the rounds.
	Depth int
}

type candidate struct {
	tree tree
	safe bool
}

func (c *candidate) root() *node { return &c.tree[0] }

// Choose returns a safe step, and the expected result after it against the rivals at hand.
func (g *Search) Choose(task Task, b budget.Budget) (step split.Step, value float64) {
	p := task.Position
	for _, t := range g.Threads {
		t.Evaluator.Rivals = g.Beliefs.Against(p)
		t.Exploiting.Begin(p, p.Turn(), task.Salt+p.Hash(), b) // what it evaluated under other beliefs is void
	}
	candidates := g.shortlist(task)
	choice := candidates[0]
	for round, visits := 0, int32(1); round <= task.Depth && visits <= mostVisits && !b.Spent(); round++ {
		g.grow(p, candidates, visits)
		slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.root().value, a.root().value) })
		wanted := max(finalists, len(candidates)*7/10)
		if candidates = g.dropRiskyLeaders(task, candidates, b); len(candidates) > 0 {
			choice = candidates[0]
		}
		if len(candidates) < 2 {
			break
		}
		candidates, visits = candidates[:min(wanted, len(candidates))], 2*visits+1
	}
	return choice.root().step, float64(choice.root().value)
}

// shortlist returns the sound search's best step, and a variety of those that look best.
func (g *Search) shortlist(task Task) []*candidate {
	const sizesOfASlide = 3
	candidates, sizes := []*candidate{nil}, map[[2]split.Cell]int{}
	for _, n := range g.Threads[0].appendBest(nil, task.Position, task.Steps, len(task.Steps)) {
		slide := [2]split.Cell{n.step.From, n.step.To}
		if sizes[slide]++; n.step == task.Sound.Best[0].Step {
			candidates[0] = &candidate{tree: tree{n}, safe: true}
		} else if sizes[slide] <= sizesOfASlide && len(candidates) < shortlisted {
			candidates = append(candidates, &candidate{tree: tree{n}})
		}
	}
	return candidates
}

// grow visits each candidate's tree until it has had so many visits, or the budget is spent.
func (g *Search) grow(p *split.Position, candidates []*candidate, visits int32) {
	budget.Share(len(g.Threads), len(candidates), func(thread, i int) {
		w := worker{Thread: &g.Threads[thread], tree: candidates[i].tree, seat: p.Turn(), beliefs: &g.Beliefs}
		for root := &w.tree[0]; root.visits < visits && !root.settled && !w.Exploiting.Stopped(); root = &w.tree[0] {
			position := *p
			w.visit(0, &position)
		}
		candidates[i].tree = w.tree
	})
}

// dropRiskyLeaders returns the candidates from the first safe one on. The check is dear, so those
// behind it are not checked yet. When the budget is spent, one that is unchecked counts as risky.
func (g *Search) dropRiskyLeaders(task Task, candidates []*candidate, b budget.Budget) []*candidate {
	// One level less saves most of the time, but the reply must always be seen.
	depth := max(2, task.Sound.Depth-1)
	floor := task.Sound.Best[0].Score.Less(task.Risk)
	s := g.Threads[0].Sound
	s.Begin(task.Position, task.Position.Turn(), task.Salt, b)
	for i, c := range candidates {
		if !c.safe && !b.Spent() {
			score, ok := s.After(task.Position, c.root().step, depth, floor-1, floor)
			c.safe = ok && score >= floor
		}
		if c.safe {
			return candidates[i:]
		}
	}
	return nil
}
