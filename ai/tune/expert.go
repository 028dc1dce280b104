package tune

import (
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/core/split"
)

// narrow is the shape of an expert's expectimax, which has few nodes to spend.
var narrow = expectimax.Shape{Shortlisted: 6, Branches: 5, Narrowing: 20, Exploration: 0.08}

// mostSiblings is how many steps beside the chosen one get a value in each turn.
const mostSiblings = 3

func (t *trainee) searcher(evaluator *evaluation.Evaluator, table *search.TransTable) *search.Searcher {
	weights := t.weights
	judge := func(p *split.Position, seat int) (float64, error) { return evaluator.Score(p, seat, &weights), nil }
	return search.New(search.Style{Evaluate: judge, Policy: evaluator.AppendLikeliest, Crowd: search.BestReply}, table)
}

// rootSteps returns the steps that an expert weighs: the policy network's, and a few at random, from which
// that network learns what it misses.
func rootSteps(e *evaluation.Evaluator, p *split.Position, rng *rand.Rand) []split.Step {
	const likeliest, others = 11, 5
	steps := shuffledSteps(p, rng)
	if len(steps) <= likeliest+others || p.Phase() == split.Placing {
		return steps
	}
	likely := e.AppendLikeliest(nil, p, likeliest)
	steps = slices.DeleteFunc(steps, func(s split.Step) bool { return slices.Contains(likely, s) })
	steps = append(steps[:others], likely...)
	rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	return steps
}

// soundSeat is an expert that expects equals.
type soundSeat struct {
	searcherSeat
	evaluator *evaluation.Evaluator
}

func (t *trainee) soundSeat(table *search.TransTable) soundSeat {
	e := &evaluation.Evaluator{Networks: t.networks}
	return soundSeat{searcherSeat{t.searcher(e, table)}, e}
}

func (s soundSeat) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	const depth = 2
	steps := rootSteps(s.evaluator, p, rng)
	t := s.chooseAmong(p, steps, b)
	if step := pick(rng, steps...); step != t.Step && opponent.Telling(p) {
		s.searcher.Begin(p, p.Turn(), 0, b.Unlimited())
		score, _ := s.searcher.After(p, step, depth, -search.Infinity, search.Infinity)
		t.Siblings = []expectimax.Valued{{Step: step, Value: float32(score.Prospect())}}
	}
	return t
}

// trapper is an expert that plays by expectimax alone, with a fixed belief about its rivals.
type trapper struct {
	threads expectimax.Threads
	beliefs opponent.Beliefs
}

func (t *trainee) trapper(belief evaluation.Belief, table *search.TransTable) *trapper {
	e := &evaluation.Evaluator{Networks: t.networks, Rivals: belief}
	return &trapper{expectimax.Threads{{Exploiting: t.searcher(e, table), Evaluator: e}}, opponent.Everyone(belief)}
}

func (t *trapper) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	task := expectimax.Task{
		Position: p, Steps: rootSteps(t.threads[0].Evaluator, p, rng), Beliefs: t.beliefs,
		Depth: search.MaxDepth, Shape: narrow,
	}
	best, others := t.threads.Choose(task, b)
	if !opponent.Telling(p) {
		others = nil
	}
	rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	return turn{Step: best.Step, Prospect: best.Value, Siblings: slices.Clone(others[:min(mostSiblings, len(others))])}
}

// explorer is an expert in training. Now and then it plays a step that it did not choose, since a search must
// judge those too, and it spends little on a game that is decided.
type explorer struct {
	limitedSeat
	share   float64
	decided bool
}

func (e *explorer) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	const sure = 0.88
	limited := e.limitedSeat
	if e.decided {
		limited.nodes = 1 + limited.nodes/5
	}
	t := limited.choose(p, b, rng)
	if e.decided = max(t.Prospect, -t.Prospect) > sure; rng.Float64() < e.share {
		t.Step, t.Explored, e.decided = shuffledSteps(p, rng)[0], true, false
	}
	return t
}
