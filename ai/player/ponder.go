package player

import (
	"cmp"
	"context"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// Ponder thinks on the rival's time, in a position where the rival is to place or split. It answers
// the likeliest steps in turn, each with twice the limits, until the context ends. If one of them is
// played, [Player.Choose] answers at once. It teaches the opponent model nothing.
func (pl *Player) Ponder(ctx context.Context, p split.Position, limits Limits) {
	const replies = 8 // the rest are seldom played, and a phone has a battery
	level := pl.settings.Level
	if !level.SetsTraps || level.Depth > 0 || p.Over() || p.Phase() == split.Building || p.Rules() != pl.rules {
		return
	}
	limits = level.limits(limits)
	limits.Time, limits.Nodes = 2*limits.Time, 2*limits.Nodes
	pl.pondered = map[uint64]choice{}
	steps := pl.likeliestSteps(&p)
	for _, step := range steps[:min(replies, len(steps))] {
		next := p
		if next.Advance(step); next.Over() || next.Turn() != pl.seat {
			continue
		}
		t, err := pl.begin(ctx, &next, limits, nil)
		if err != nil {
			return // Choose will report it
		}
		c, err := t.choose()
		if err != nil || ctx.Err() != nil {
			return
		}
		pl.pondered[next.Hash()] = c
	}
}

// likeliestSteps returns one size from each group of the rival's steps in p, the likeliest group first.
func (pl *Player) likeliestSteps(p *split.Position) []split.Step {
	candidates := pl.threads[0].Evaluator.Candidates(p, &pl.observer.Beliefs[p.Turn()])
	slices.SortStableFunc(candidates, func(a, b evaluation.Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	steps := make([]split.Step, len(candidates))
	for i, c := range candidates {
		steps[i] = c.Step
	}
	return steps
}
