// Package layout lays tiles: by habit, or by simulating the game that would follow.
package layout

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Planner chooses tiles for a field on which its seat is likeliest to win.
type Planner struct {
	// Team judges finished fields by searching the placements.
	Team  search.Team
	Sight uint64
}

type candidate struct {
	move       split.Move
	sum, draws float64
}

func (c *candidate) mean() float64 {
	if c.draws == 0 {
		return math.Inf(-1)
	}
	return c.sum / c.draws
}

// Plan returns the best of the moves and its expected result. It finishes the field many times
// after each, and gives each round's share of the budget to the better half of the last round.
func (pl Planner) Plan(p *split.Position, moves []split.Move, b budget.Budget, rng *rand.Rand) (split.Move, float64) {
	candidates := shortlist(p, moves, rng)
	sketches := make([]*sketch, len(pl.Team))
	for i := range sketches {
		sketches[i] = newSketch(p)
	}
	for rounds := math.Ceil(math.Log2(float64(len(candidates)))); rounds > 0; rounds-- {
		for round := b.Part(1 / rounds); !round.Spent(); {
			// The same luck for all makes their differences stand out sooner.
			luck := rng.Uint64()
			budget.Share(len(pl.Team), len(candidates), func(thread, i int) {
				if prospect, ok := pl.simulate(thread, sketches[thread], p, candidates[i].move.Tile, luck, b); ok {
					candidates[i].sum += prospect
					candidates[i].draws++
				}
			})
			if p.TilesLeft() == 1 {
				break // nothing is left to chance
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.mean(), a.mean()) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0].move, candidates[0].sum / max(1, candidates[0].draws)
}

func shortlist(p *split.Position, moves []split.Move, rng *rand.Rand) []candidate {
	s := newSketch(p)
	candidates := make([]candidate, len(moves))
	for i, m := range moves {
		candidates[i] = candidate{move: m, sum: Habit{X.Own, X.Reach}.liking(s, m.Tile, s.contact(m.Tile), rng), draws: 1}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.sum, a.sum) })
	candidates = candidates[:min(len(candidates), X.Tiles)]
	for i := range candidates {
		candidates[i].sum, candidates[i].draws = 0, 0
	}
	return candidates
}

func (pl Planner) simulate(thread int, s *sketch, p *split.Position, t split.Tile, luck uint64, b budget.Budget) (float64, bool) {
	if b.Spent() {
		return 0, false
	}
	defer s.rewind(len(s.laid))
	s.add(t[:])
	habits := Habits{Snug(), Snug(), Snug(), Snug()}
	habits[p.Turn()] = Habit{X.Own, X.Reach}
	field, err := s.finish(p.Rules(), (p.Turn()+1)%p.Players(), p.TilesLeft()-1, &habits, rand.New(rand.NewPCG(luck, 0)))
	if err != nil {
		b.Fail(err)
		return 0, false
	}
	b.Spend(100) // about what a field costs to build, in positions
	pl.Team[thread].Begin(&field, p.Turn(), pl.Sight, b)
	score, ok := pl.Team[thread].Value(&field, X.FieldDepth, -search.Infinity, search.Infinity)
	return score.Prospect(), ok
}

var X = struct {
	Own, Reach        float64
	Tiles, FieldDepth int
}{0, 0, 32, 2}
