package tune

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// seat is a player that is quick to make and keeps no time.
type seat interface {
	choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn
}

// limitedSeat gives a seat so many nodes for a move, but few for the last moves, which seldom change the result.
type limitedSeat struct {
	seat
	nodes int64
}

func (l limitedSeat) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	const crucial, least = 22, 60 // moves from the end, and nodes
	left := int64(min(crucial, search.MovesLeft(p)))
	return l.seat.choose(p, b.OrNodes(max(min(l.nodes, least), l.nodes*left*left/(crucial*crucial))), rng)
}

// shuffledSteps returns the steps that strand no piece needlessly.
func shuffledSteps(p *split.Position, rng *rand.Rand) []split.Step {
	steps := search.AppendThrifty(nil, p)
	rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	return steps
}

// searcherSeat is a seat that searches as deep as its budget allows.
type searcherSeat struct{ searcher *search.Searcher }

func (s searcherSeat) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	return s.chooseAmong(p, shuffledSteps(p, rng), b)
}

func (s searcherSeat) chooseAmong(p *split.Position, steps []split.Step, b budget.Budget) turn {
	s.searcher.Begin(p, p.Turn(), 0, b)
	best := search.ThreadPool{s.searcher}.Rank(p, steps, search.Request{Depth: search.MaxDepth, Lines: 1}).Best[0]
	return turn{Step: best.Step, Prospect: float32(best.Score.Prospect())}
}

// noisySeat is a seat that searches to a fixed depth, and misjudges each step by about noise hexes.
type noisySeat struct {
	searcher *search.Searcher
	depth    int
	noise    float64

	steps   []split.Step
	guesses []guess
}

type guess struct {
	step          split.Step
	offset, order search.Score
}

func (n *noisySeat) choose(p *split.Position, b budget.Budget, rng *rand.Rand) (choice turn) {
	n.searcher.Begin(p, p.Turn(), 0, b)
	n.steps, n.guesses = p.AppendSteps(n.steps[:0]), n.guesses[:0]
	for _, step := range n.steps {
		// The error is drawn first, so that the search can prune with it.
		offset, after := search.Estimate(n.noise*rng.NormFloat64()), *p
		after.Advance(step)
		n.guesses = append(n.guesses, guess{step, offset, offset + n.searcher.StaticEval(&after)})
	}
	slices.SortStableFunc(n.guesses, func(a, b guess) int { return cmp.Compare(b.order, a.order) })
	best := -search.Infinity / 2
	choice.Step = n.guesses[0].step
	for _, g := range n.guesses {
		if score, _ := n.searcher.After(p, g.step, n.depth, best-g.offset, search.Infinity); score+g.offset > best {
			choice.Step, best = g.step, score+g.offset
		}
	}
	return choice
}
