package layout

import (
	"math/rand/v2"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// simulator is one thread's means of trying tiles in a position.
type simulator struct {
	p        *split.Position
	sketch   *sketch
	searcher *search.Searcher
	salt     uint64
	budget   budget.Budget
}

// play lays a tile, finishes the field, searches the game that follows and returns the expected result.
// It reports false if the budget ran out.
func (s *simulator) play(tile split.Tile, luck uint64, depth int) (float64, bool) {
	const fieldCost = 100 // in positions
	if s.budget.Spent() {
		return 0, false
	}
	s.budget.Spend(fieldCost)
	defer s.sketch.rewind(len(s.sketch.laid))
	s.sketch.add(tile[:])

	seat, habits := s.p.Turn(), Habits{Snug(), Snug(), Snug(), Snug()}
	habits[seat] = Round()
	next := (seat + 1) % s.p.Players()
	field, err := s.sketch.finish(s.p.Rules(), next, s.p.TilesLeft()-1, &habits, rand.New(rand.NewPCG(luck, 0)))
	if err != nil {
		s.budget.Fail(err)
		return 0, false
	}
	s.searcher.Begin(&field, seat, s.salt, s.budget)
	score, ok := s.searcher.Value(&field, depth, -search.Infinity, search.Infinity)
	return score.Prospect(), ok
}
