package guile

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/core/split"
)

// Watch revises the beliefs by the moves that rivals made between two positions. A referee may send
// positions without moves, so the moves are worked out. If the one position does not follow from the
// other by a move of each rival at most, nothing is learnt.
func (g *Guile) Watch(before, now *split.Position, sight uint64, b budget.Budget) {
	t := &g.Threads[0]
	t.sight, t.budget = sight, b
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
		if played < 0 {
			return
		}
		t.observe(&beliefs[p.Turn()], &p, steps[played])
		p.Advance(steps[played])
	}
	if p.Hash() == now.Hash() {
		g.Beliefs = beliefs
	}
}
