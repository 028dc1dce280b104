package layout

import (
	"math/rand/v2"

	"colony/core/split"
)

// Habits holds the habit of each seat.
type Habits [split.MaxPlayers]Habit

// ByHabit returns the one of the moves, all of them tiles, that the habit happens to like best.
func ByHabit(p *split.Position, moves []split.Move, habit Habit, rng *rand.Rand) split.Move {
	s := newSketch(p)
	best, bestLiking := moves[0], 0.0
	for i, m := range moves {
		if liking := habit.liking(s.contact(m.Tile), rng); i == 0 || liking > bestLiking {
			best, bestLiking = m, liking
		}
	}
	return best
}

// Finish returns the position after the seats have laid the remaining tiles by habit. It is quick,
// and does not ask a variant whether it allows them.
func Finish(p *split.Position, habits Habits, rng *rand.Rand) (split.Position, error) {
	return newSketch(p).finish(p.Rules(), p.Turn(), p.TilesLeft(), &habits, rng)
}
