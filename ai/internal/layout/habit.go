package layout

import (
	"math/rand/v2"

	"colony/core/hex"
	"colony/core/split"
)

// Habit is a way of laying tiles without search. The zero Habit lays them anywhere.
type Habit struct {
	Contact float64 // the liking for each edge shared with the field
	Reach   float64 // and for each step away from the first tile
}

// Snug is how people tend to lay.
func Snug() Habit { return Habit{Contact: 0.8} }

// Round builds a field with long straight lines, on which a stack can be attacked from afar.
func Round() Habit { return Habit{Contact: 3, Reach: -0.5} }

func (h Habit) liking(s *sketch, t split.Tile, contact int, rng *rand.Rand) float64 {
	liking := h.Contact*float64(contact) + rng.NormFloat64()
	if h.Reach != 0 && len(s.laid) > 0 {
		liking += h.Reach * float64(hex.Distance(s.laid[0], t[0])+hex.Distance(s.laid[0], t[split.TileSize-1])) / 2
	}
	return liking
}

// Habits holds the habit of each seat.
type Habits [split.MaxPlayers]Habit

// ByHabit returns the one of the moves, all of them tiles, that the habit happens to like best.
func ByHabit(p *split.Position, moves []split.Move, habit Habit, rng *rand.Rand) split.Move {
	s := newSketch(p)
	best, bestLiking := moves[0], 0.0
	for i, m := range moves {
		if liking := habit.liking(s, m.Tile, s.contact(m.Tile), rng); i == 0 || liking > bestLiking {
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
