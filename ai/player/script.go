package player

import (
	"colony/ai/eval"
	"colony/core/split"
)

// Script overrides parts of a player. One that only changes weights is just [Settings.Weights].
type Script interface {
	// NewHooks is called once for each thread. No two goroutines use its result at the same time.
	NewHooks() (Hooks, error)
}

// Hooks are one thread's functions of a script. Those that are nil leave the player as it is.
// An error ends the thinking and is returned to the caller. A hook must not keep its arguments.
type Hooks struct {
	// Evaluate returns a seat's expected lead in hexes, given the features and their weighted sum.
	Evaluate func(p *split.Position, seat int, features *eval.Features, native float64) (float64, error)
	// ScoreTile and ScorePlacement rate each legal move of their phase, and the highest is played.
	ScoreTile, ScorePlacement func(p *split.Position, m split.Move) (float64, error)
	// TileBonus and PlacementBonus return hexes to add to what the player makes of each legal move.
	TileBonus, PlacementBonus func(p *split.Position, m split.Move) (float64, error)
	// Choose picks one of the legal moves, or reports false to leave this move to the player.
	Choose func(p *split.Position, moves []split.Move) (split.Move, bool, error)
}
