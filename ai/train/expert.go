package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/core/split"
)

// expert is the player in training. It plays by expectimax alone, and is told the kind of its rivals. Now and then it
// plays a step that it did not choose, since a search must judge those too.
type expert struct {
	tree        *expectimax.Tree
	evaluator   evaluation.Evaluator
	game        expectimax.Game
	nodes       int64
	exploration float64
	decided     bool
}

func (t *trainee) newTree() *expectimax.Tree {
	weights := t.weights
	score := func(_ *split.Position, _ int, features eval.Features) (float64, error) {
		return weights.Score(&features), nil
	}
	return expectimax.New(1<<18, t.networks, false, score)
}

func (e *expert) choose(ctx context.Context, p *split.Position, rng *rand.Rand) turn {
	const rootEdges, mostSiblings, sure = 7, 3, 0.88
	e.game.Seat = p.Turn()
	e.tree.Begin(e.game)
	b := budget.New(ctx, 0, e.nodesFor(p))
	steps := search.AppendThrifty(nil, p)
	rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	root := e.tree.Root(p, e.shortlist(p, steps), rootEdges, b.Unlimited())
	root.Grow(math.MaxInt32, b)
	ranked := root.Ranked()

	t := turn{Step: ranked[0].Step, Prospect: ranked[0].Value}
	if others := ranked[1:]; opponent.Informative(p) {
		rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		t.Siblings = others[:min(mostSiblings, len(others))]
	}
	e.decided = max(t.Prospect, -t.Prospect) > sure
	if rng.Float64() < e.exploration {
		t.Step, t.Explored, e.decided = steps[rng.IntN(len(steps))], true, false
	}
	return t
}

// nodesFor spends little on the last moves and on a game that is decided, where the result seldom changes.
func (e *expert) nodesFor(p *split.Position) int64 {
	const crucial, least = 22, 50 // moves from the end, and nodes
	left, nodes := int64(min(crucial, search.MovesLeft(p))), e.nodes
	if e.decided {
		nodes /= 5
	}
	return max(min(e.nodes, least), nodes*left*left/(crucial*crucial))
}

// shortlist returns the policy network's steps, and a few of the shuffled others, from which that network learns
// what it misses.
func (e *expert) shortlist(p *split.Position, shuffled []split.Step) []split.Step {
	const likeliest, others = 11, 5
	if len(shuffled) <= likeliest+others || p.Phase() == split.Placing {
		return shuffled
	}
	steps := e.evaluator.AppendLikeliest(nil, p, likeliest)
	for _, step := range shuffled[:others] {
		if !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	return steps
}
