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
	sight    uint64
	budget   budget.Budget
}

// play lays a tile, finishes the field, places the stacks and returns the expected result.
// It reports false if the budget ran out.
func (s *simulator) play(tile split.Tile, luck uint64) (float64, bool) {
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
	return s.place(&field, seat)
}

// place lets each seat put its stack where that looks best for it, or for a rival worst for us.
func (s *simulator) place(p *split.Position, seat int) (float64, bool) {
	s.searcher.Begin(p, seat, s.sight, s.budget)
	var best search.Ranked
	for p.Phase() == split.Placing {
		for i, step := range p.AppendSteps(nil) {
			score, ok := s.searcher.After(p, step, 1, -search.Infinity, search.Infinity)
			if !ok {
				return 0, false
			}
			if i == 0 || score > best.Score == (p.Turn() == seat) {
				best = search.Ranked{Step: step, Score: score}
			}
		}
		if p.Err() != nil {
			return 0, false
		}
		p.Advance(best.Step)
	}
	return best.Score.Prospect(), true
}
