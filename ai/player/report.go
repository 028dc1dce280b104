package player

import (
	"time"

	"colony/core/split"
)

// Limits end the thinking about one move, whichever comes first. With none set, the level's time
// applies. The context can end it at any moment too.
type Limits struct {
	Time  time.Duration
	Depth int
	Nodes int64
	// Infinite sets the level's time aside, so that only the context or the end of the game stops it.
	Infinite bool
}

// Report is a move and what the player thinks of it.
type Report struct {
	Move split.Move
	// Line is the expected play, beginning with Move.
	Line []split.Move
	// Score is the mover's expected lead in hexes, against an equal.
	Score float64
	// Prospect is the mover's expected result against an equal: 1 a win, 0 a draw, -1 a loss.
	Prospect float64
	// Proven says that Prospect is exactly the result of best play by everyone.
	Proven  bool
	Depth   int
	Nodes   int64
	Elapsed time.Duration
	// Hook names the hook of a script that chose or rated the move, and Rating is the number it gave.
	Hook   string
	Rating float64
	// WDL is the mover's chances of a win, a draw and a loss against an equal. They add up to 1.
	WDL [3]float64
	// Exact says that Score is exactly the final lead under best play. Only an analysis sets it.
	Exact bool
	// Sizes lists the sizes of the split that keep its result, from few to many, in an analysis by slide.
	Sizes []int
}

// Proof returns "win", "draw" or "loss" if that result is proven, and otherwise "".
func (r *Report) Proof() string {
	if !r.Proven {
		return ""
	}
	return [...]string{"loss", "draw", "win"}[int(r.Prospect)+1]
}
