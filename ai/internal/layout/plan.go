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
	// Team judges the positions after the placements.
	Team  search.Team
	Sight uint64
}

type candidate struct {
	tile         split.Tile
	contact      int
	total, games float64
}

// merit is the mean result so far, with a lead for rounder fields. Those win more often, by a margin
// that a few hundred simulations are too noisy to find again at each move.
func (c *candidate) merit() float64 {
	const perEdge = 0.02
	return c.total/max(1, c.games) + perEdge*float64(c.contact)
}

// Plan returns the best of the moves, all of them tiles. It finishes the field and places the
// stacks many times after each candidate, and after each round drops the worse half of them.
func (pl Planner) Plan(p *split.Position, moves []split.Move, b budget.Budget, rng *rand.Rand) split.Move {
	candidates := shortlist(p, moves, rng)
	simulators := make([]simulator, len(pl.Team))
	for i := range simulators {
		simulators[i] = simulator{p: p, sketch: newSketch(p), searcher: pl.Team[i], sight: pl.Sight, budget: b}
	}
	for rounds := math.Ceil(math.Log2(float64(len(candidates)))); rounds > 0; rounds-- {
		for round := b.Part(1 / rounds); !round.Spent(); {
			luck := rng.Uint64() // the same for all, so that their differences stand out sooner
			budget.Share(len(simulators), len(candidates), func(thread, i int) {
				if prospect, ok := simulators[thread].play(candidates[i].tile, luck); ok {
					candidates[i].total += prospect
					candidates[i].games++
				}
			})
			if p.TilesLeft() == 1 {
				break // nothing is left to chance
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit(), a.merit()) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return split.Lay(candidates[0].tile)
}

// shortlist returns the tiles that keep the field roundest. A seat's last tile has little luck
// after it, so there is time to try many more.
func shortlist(p *split.Position, moves []split.Move, rng *rand.Rand) []candidate {
	s, candidates := newSketch(p), make([]candidate, len(moves))
	likings := make(map[split.Tile]float64, len(moves))
	for i, m := range moves {
		candidates[i] = candidate{tile: m.Tile, contact: s.contact(m.Tile)}
		likings[m.Tile] = Round().liking(s, m.Tile, candidates[i].contact, rng)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(likings[b.tile], likings[a.tile]) })
	wanted := 6
	if p.TilesLeft() <= p.Players() {
		wanted = 48
	}
	return candidates[:min(wanted, len(candidates))]
}
