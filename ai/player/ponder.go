package player

import (
	"context"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Ponder thinks on the rival's time, in a position where the rival is to place or split. It grows the tree below the
// likely replies until the context ends, and [Player.Choose] goes on from there. It teaches the opponent model nothing.
func (pl *Player) Ponder(ctx context.Context, p split.Position, limits Limits) {
	const moves = 10 // it stops after the time for so many, since a phone has a battery
	level := pl.settings.Level
	if !level.SetsTraps || level.Depth > 0 || p.Over() || p.Phase() == split.Building || p.Rules() != pl.rules {
		return
	}
	limits = level.limits(limits)
	b := budget.New(ctx, moves*limits.Time, moves*limits.Nodes).Bounded()
	if !evaluation.Cramped(&p) {
		pl.beginTree(pl.seat, p.Players())
		pl.tree.Explore(&p, b)
		return
	}
	pl.sound[0].Begin(&p, pl.seat, pl.salt, b) // the sound search chooses there, and keeps its table
	for depth := 1; depth <= search.MovesLeft(&p) && !b.Spent(); depth++ {
		pl.sound[0].Value(&p, depth, -search.Infinity, search.Infinity)
	}
}
