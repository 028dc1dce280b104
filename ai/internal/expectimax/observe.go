package expectimax

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Observe revises the beliefs by the moves that rivals made between two positions. A referee may send
// positions without moves, so the moves are worked out. If the one position does not follow from the
// other by a move of each rival at most, nothing is learnt.
func (g *Search) Observe(before, now *split.Position, b budget.Budget) {
	t := &g.Threads[0]
	t.Exploiting.Begin(now, now.Turn(), 0, b)
	beliefs, p := g.Beliefs, *before
	if p.Field().Hash() != now.Field().Hash() {
		return
	}
	for !p.Over() && p.Turn() != now.Turn() {
		steps := p.AppendSteps(nil)
		played := slices.IndexFunc(steps, func(s split.Step) bool {
			return now.Owned(p.Turn()).Has(s.To) && now.Pieces(s.To) == int(s.Pieces) &&
				(s.From == s.To || now.Pieces(s.From) == p.Pieces(s.From)-int(s.Pieces))
		})
		if played < 0 || b.Spent() {
			return
		}
		t.update(&beliefs[p.Turn()], &p, steps[played])
		p.Advance(steps[played])
	}
	if p.Hash() == now.Hash() {
		g.Beliefs = beliefs
	}
}

// Alternatives returns the step that was played in p, and then the others that a player may have weighed.
func Alternatives(p *split.Position, played split.Step) []split.Step {
	others := slices.DeleteFunc(search.AppendPruned(nil, p, true), func(s split.Step) bool { return s == played })
	return slices.Insert(others, 0, played)
}

// update revises a belief by Bayes' rule, given that the rival played a step in p.
func (t *Thread) update(belief *evaluation.Belief, p *split.Position, played split.Step) {
	// No kind is ever ruled out: people are uneven, and these kinds are only sketches of them.
	const noise, forgetting = 0.05, 0.04
	chances := t.predict(p, Alternatives(p, played))
	likelihoods := chances[0]
	for kind := range likelihoods {
		likelihoods[kind] += noise / float64(len(chances))
	}
	total := blend(belief, &likelihoods)
	for kind, prior := range Prior() {
		belief[kind] = (1-forgetting)*belief[kind]*likelihoods[kind]/total + forgetting*prior
	}
}
