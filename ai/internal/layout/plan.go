// Package layout lays tiles: by a habit, or by rollouts that finish the field and evaluate it.
package layout

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/core/split"
)

// Planner chooses tiles for a field on which its seat is likeliest to win.
type Planner struct {
	// Styles are the ways in which the seat may lay its later tiles. There is at least one.
	Styles []Style
	// Rival draws the style of another seat, for one rollout.
	Rival func(seat int, rng *rand.Rand) Style
	// Value returns the seat's expected result on a finished field. Each thread has its own.
	Value []func(field *split.Position) float64
	// Bonus is added to the value of a tile. It may be nil.
	Bonus map[split.Move]float64
}

// RolloutCost is the evaluations of positions that take as long as finishing a field and valuing it.
const RolloutCost = 100

// candidate is a tile, and a style to go on with.
type candidate struct {
	move            split.Move
	style           Style
	total, rollouts float64
	bonus           float64
}

func (c *candidate) mean() float64 {
	if c.rollouts == 0 {
		return c.bonus - 1
	}
	return c.bonus + c.total/c.rollouts
}

// Rank returns the most promising of the moves, all of them tiles, the best first. It finds them by
// sequential halving: after each round of rollouts it drops the worse half. The last tile of all
// leaves nothing to chance, so there it evaluates every move once.
func (pl *Planner) Rank(p *split.Position, moves []split.Move, b budget.Budget, rng *rand.Rand) []split.Move {
	all, rollers := pl.shortlist(p, moves, rng), make([]*Roller, len(pl.Value))
	for thread := range rollers {
		rollers[thread] = NewRoller(p)
	}
	rounds := max(1, bits.Len(uint(len(all)-1))-1)
	if p.TilesLeft() == 1 {
		rounds = 1
	}
	for left := all; rounds > 0; rounds-- {
		for part := b.Part(1 / float64(rounds)); !part.Spent(); {
			if pl.rollOut(rollers, left, rng.Uint64(), b); p.TilesLeft() == 1 {
				break
			}
		}
		slices.SortStableFunc(left, func(a, b candidate) int { return cmp.Compare(b.mean(), a.mean()) })
		left = left[:(len(left)+1)/2]
	}
	ranked := make([]split.Move, len(all))
	for i := range all {
		ranked[i] = all[i].move
	}
	return ranked
}

// rollOut finishes the field once after each candidate. All get the same seed, so that their
// differences stand out sooner.
func (pl *Planner) rollOut(rollers []*Roller, candidates []candidate, seed uint64, b budget.Budget) {
	budget.Share(len(rollers), len(candidates), func(thread, i int) {
		if b.Spent() {
			return
		}
		b.Spend(RolloutCost)
		c, roller, rng := &candidates[i], rollers[thread], rand.New(rand.NewPCG(seed, 0))
		var styles Styles
		for seat := range roller.grid.rules.Players {
			if styles[seat] = c.style; seat != roller.turn {
				styles[seat] = pl.Rival(seat, rng)
			}
		}
		field, err := roller.finishAfter(&c.move.Tile, &styles, rng)
		if b.Fail(err); err == nil {
			c.total += pl.Value[thread](&field)
			c.rollouts++
		}
	})
}

// shortlist returns the tiles that each style would lay first, with the styles in turn. For a
// seat's last tile the style no longer matters, so it returns many more, and each once.
func (pl *Planner) shortlist(p *split.Position, moves []split.Move, rng *rand.Rand) (candidates []candidate) {
	wanted, last := 48, p.TilesLeft() <= p.Players()
	if last {
		wanted = 128
	}
	if p.TilesLeft() == 1 {
		wanted = len(moves)
	}
	habits := make([]Habit, len(pl.Styles))
	for i := range habits {
		habits[i] = pl.Styles[i].at(p.Field().Len()/split.TileSize, p.TilesLeft())
	}
	orders := make([][]int, len(habits))
	for i, scores := range Scores(p, moves, habits...) {
		perturb(scores, moves, pl.Bonus, rng)
		for j := range scores {
			orders[i] = append(orders[i], j)
		}
		slices.SortStableFunc(orders[i], func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	}
	listed := make([]bool, len(moves))
	for rank := range moves {
		for i, order := range orders {
			if j := order[rank]; len(candidates) < wanted && !listed[j] {
				candidates, listed[j] = append(candidates, candidate{move: moves[j], style: pl.Styles[i], bonus: pl.Bonus[moves[j]]}), last
			}
		}
	}
	return candidates
}
