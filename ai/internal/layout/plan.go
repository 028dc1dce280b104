// Package layout lays tiles: by habit, or by simulating the game that would follow.
package layout

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Planner chooses tiles for a field on which its seat is likeliest to win.
type Planner struct {
	// ThreadPool searches the finished fields.
	ThreadPool search.ThreadPool
	Salt       uint64
}

type candidate struct {
	tile         split.Tile
	contact      int
	total, games float64
}

// merit is the mean result so far, with a lead for rounder fields. Those win more often, by a margin
// that a few hundred simulations are too noisy to find again at each move. Only the last
// tile of a cramped field is searched well enough to do without it.
func (c *candidate) merit(p *split.Position) float64 {
	perEdge := 0.02
	if search.Cramped(p) && p.TilesLeft() == 1 {
		perEdge = 0
	}
	return c.total/max(1, c.games) + perEdge*float64(c.contact)
}

// Plan returns the best of the moves, all of them tiles. It tries the candidates in rounds, and after
// each drops the worse half of them.
func (pl Planner) Plan(p *split.Position, moves []split.Move, b budget.Budget, rng *rand.Rand) split.Move {
	candidates := shortlist(p, moves, rng)
	simulators := make(simulators, len(pl.ThreadPool))
	for i := range simulators {
		simulators[i] = simulator{p: p, sketch: newSketch(p), searcher: pl.ThreadPool[i], salt: pl.Salt, budget: b}
	}
	const placements = 2 // more would leave no time for a second try
	for round, rounds := 0, bits.Len(uint(len(candidates)-1)); round < rounds; round++ {
		if p.TilesLeft() > 1 {
			for part := b.Part(1 / float64(rounds-round)); !part.Spent(); {
				simulators.sample(candidates, rng.Uint64(), placements)
			}
		} else if candidates = simulators.deepen(candidates, placements+round); b.Spent() {
			rounds = 0
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit(p), a.merit(p)) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return split.Lay(candidates[0].tile)
}

// simulators has a simulator for each thread.
type simulators []simulator

// sample plays one game after each candidate. The luck is the same for all, so that their
// differences stand out sooner.
func (s simulators) sample(candidates []candidate, luck uint64, depth int) {
	budget.Share(len(s), len(candidates), func(thread, i int) {
		if prospect, ok := s[thread].play(candidates[i].tile, luck, depth); ok {
			candidates[i].total += prospect
			candidates[i].games++
		}
	})
}

// deepen serves the last tile of all, after which nothing is left to chance. It returns the
// candidates that there was time to search to the depth, or else the first.
func (s simulators) deepen(candidates []candidate, depth int) []candidate {
	searched := slices.Clone(candidates)
	for i := range searched {
		searched[i].total, searched[i].games = 0, 0
	}
	if s.sample(searched, 0, depth); searched[0].games == 0 {
		return candidates[:1]
	}
	return slices.DeleteFunc(searched, func(c candidate) bool { return c.games == 0 })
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
	if p.TilesLeft() == 1 && search.Cramped(p) {
		wanted = 128
	}
	return candidates[:min(wanted, len(candidates))]
}
