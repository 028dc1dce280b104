// Package expectimax plays for a win where sound play would only draw.
//
// Among the steps that the sound search finds nearly as good as its best, it picks the one with the
// best expected result against the opponent model: a mixture of kinds of player, whose choices the
// policy network predicts.
package expectimax

import (
	"cmp"
	"math"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Each round grows the trees of the candidates, and drops some of them, down to the finalists.
const (
	finalists = 3
	// mostVisits bounds the memory of all trees together.
	mostVisits = 40_000
)

// Thread is one thread's searchers.
type Thread struct {
	Sound *search.Searcher // expects equals
	// Exploiting expects rivals who err. It must evaluate with the Evaluator, which is told who they are.
	Exploiting *search.Searcher
	Evaluator  *evaluation.Evaluator

	next            split.Position
	steps           []split.Step
	groups, replies []evaluation.Candidate
	imitator        opponent.Imitator
}

// Threads share out the candidates.
type Threads []Thread

// Task is a position to choose a step in.
type Task struct {
	Position *split.Position
	Steps    []split.Step
	Sound    search.Ranking // if it is empty, every step counts as safe
	Salt     uint64         // that of the sound search
	Beliefs  opponent.Beliefs
	// Imitation, if set, is that of every rival.
	Imitation *opponent.Imitation
	// Penalty, if set, is taken off the value of a step.
	Penalty func(split.Step) float64
	// Risk is the most of the expected result against an equal, from -1 to 1, that may be given up.
	Risk float64
	// Depth limits the rounds.
	Depth int
	Shape
}

// Shape says how a search shares its budget between width and depth.
type Shape struct {
	// Shortlisted is the most steps that get a tree, and Branches the most children of a node.
	Shortlisted, Branches int
	// Narrowing is how fast steps are dropped: one in 1+Narrowing would be left at the end of the budget.
	Narrowing float64
	// Exploration is the constant of the upper confidence bound.
	Exploration float64
}

// Valued is a step, and the expected result after it against the rivals at hand.
type Valued struct {
	Step  split.Step
	Value float32
}

type candidate struct {
	tree    tree
	penalty float32
	safe    bool
}

func (c *candidate) root() *node { return &c.tree[0] }

func (c *candidate) value() float32 { return c.root().value - c.penalty }

// Choose returns a safe step, and the other candidates that it has searched.
func (ts Threads) Choose(task Task, b budget.Budget) (best Valued, others []Valued) {
	p := task.Position
	b = b.Part(1) // from here on
	for i := range ts {
		t := &ts[i]
		t.Evaluator.Rivals = task.Beliefs.Against(p)
		t.Exploiting.Begin(p, p.Turn(), task.Salt+p.Hash(), b) // evaluations under other beliefs are void
		if task.Imitation != nil {
			t.imitator.Imitation = *task.Imitation
		}
	}
	candidates := ts.shortlist(task)
	all, choice := slices.Clone(candidates), *candidates[0].root()
	for round, visits := 0, 1; round <= task.Depth && visits*len(candidates) <= mostVisits && !b.Spent(); round++ {
		ts.grow(&task, candidates, int32(visits))
		slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.value(), a.value()) })
		if candidates = ts.dropRiskyLeaders(task, candidates, b); len(candidates) > 0 {
			choice = *candidates[0].root()
		}
		if candidates = ts.narrow(candidates, task.Shape, b); len(candidates) < 2 || candidates[0].root().settled && choice.value > 0.9 {
			break
		}
		visits += 1 + visits*2/3
	}
	for _, c := range all {
		if root := c.root(); root.visits > 0 && root.step != choice.step {
			others = append(others, Valued{root.step, root.value})
		}
	}
	return Valued{choice.step, choice.value}, others
}

// Assess returns a seat's values after a rival's step in p: with no move looked at, with one, and after so
// many visits. The thread's evaluator must expect that rival.
func (t *Thread) Assess(p *split.Position, step split.Step, seat, visits int, shape Shape, b budget.Budget) [3]float32 {
	t.Exploiting.Begin(p, seat, p.Hash(), b)
	beliefs := opponent.Everyone(t.Evaluator.Rivals)
	w := worker{Thread: t, tree: tree{t.evaluate(p, step)}, seat: seat, beliefs: &beliefs, shape: shape}
	w.grow(p, int32(visits))
	return [3]float32{w.tree[0].static, w.tree[0].shallow, w.tree[0].value}
}

// narrow keeps the candidates that are worth another round. The fewer, the more of the budget is
// spent, so that more time makes the search wider as well as deeper.
func (ts Threads) narrow(candidates []*candidate, shape Shape, b budget.Budget) []*candidate {
	const outclassed = 0.3
	wanted := len(candidates) * 8 / 10
	if used, limited := b.Used(); limited {
		wanted = int(float64(shape.Shortlisted) / (1 + float64(shape.Narrowing*used)))
	}
	wanted = max(wanted, finalists)
	wanted += (len(ts) - wanted%len(ts)) % len(ts) // so that no thread waits
	candidates = candidates[:min(wanted, len(candidates))]
	for len(candidates) > finalists && candidates[len(candidates)-1].value() < candidates[0].value()-outclassed {
		candidates = candidates[:len(candidates)-1]
	}
	return candidates
}

// shortlist returns the sound search's best step, and a variety of those that look best.
func (ts Threads) shortlist(task Task) []*candidate {
	var candidates []*candidate
	groups := map[split.Step]bool{}
	for _, n := range ts[0].appendBest(nil, task.Position, task.Steps, math.MaxInt) {
		c, group := &candidate{tree: tree{n}}, evaluation.SizeGroup(task.Position, n.step)
		if task.Penalty != nil {
			c.penalty = float32(task.Penalty(n.step))
		}
		if c.safe = len(task.Sound.Best) > 0 && n.step == task.Sound.Best[0].Step; c.safe {
			candidates = slices.Insert(candidates, 0, c)
		} else if !groups[group] && len(candidates) < task.Shortlisted {
			candidates = append(candidates, c)
		}
		groups[group] = true
	}
	return candidates
}

// grow visits each candidate's tree until it has had so many visits, or the budget is spent.
func (ts Threads) grow(task *Task, candidates []*candidate, visits int32) {
	budget.Share(len(ts), len(candidates), func(thread, i int) {
		w := worker{
			Thread: &ts[thread], tree: candidates[i].tree, seat: task.Position.Turn(),
			beliefs: &task.Beliefs, shape: task.Shape, imitates: task.Imitation != nil,
		}
		w.grow(task.Position, visits)
		candidates[i].tree = w.tree
	})
}

// allowsThreatSequence reports whether the rival can shut in a piece by force after a step.
func allowsThreatSequence(s *search.Searcher, p *split.Position, step split.Step, threats int) bool {
	after := *p
	if after.Advance(step); after.Turn() == p.Turn() {
		return false
	}
	_, found := s.ThreatSequence(&after, threats)
	return found
}

// dropRiskyLeaders returns the candidates from the first safe one on. The check is dear, so those
// behind it are not checked yet. When the budget is spent, one that is unchecked counts as risky.
func (ts Threads) dropRiskyLeaders(task Task, candidates []*candidate, b budget.Budget) []*candidate {
	if len(task.Sound.Best) == 0 {
		return candidates
	}
	// One level less saves most of the time, but the reply must always be seen.
	depth := max(2, task.Sound.Depth-1)
	floor := task.Sound.Best[0].Score.Less(task.Risk)
	s := ts[0].Sound
	s.Begin(task.Position, task.Position.Turn(), task.Salt, b)
	for i, c := range candidates {
		if !c.safe && !b.Spent() {
			score, ok := s.After(task.Position, c.root().step, depth, floor-1, floor)
			c.safe = ok && score >= floor && !allowsThreatSequence(s, task.Position, c.root().step, depth)
		}
		if c.safe {
			return candidates[i:]
		}
	}
	return nil
}
