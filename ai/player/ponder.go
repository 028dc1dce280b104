package player

import (
	"cmp"
	"context"
	"slices"
	"time"

	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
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
	if limits == (Limits{}) {
		limits.Time = time.Duration(level.TimeMS) * time.Millisecond
	}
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

func (pl *Player) likeliestSteps(p *split.Position) []split.Step {
	steps, belief := search.AppendPruned(nil, p, true), &pl.observer.Beliefs[p.Turn()]
	chances := make(map[split.Step]float64, len(steps))
	for i, byKind := range new(opponent.Predictor).Predict(pl.threads[0].Evaluator, p, steps) {
		chances[steps[i]] = belief.Mean(byKind)
	}
	slices.SortStableFunc(steps, func(a, b split.Step) int { return cmp.Compare(chances[b], chances[a]) })
	return steps
}
