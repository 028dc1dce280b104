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
	// Mirror, if set, is how the rivals copy tiles.
	Mirror *Symmetry
}

// RolloutCost is the evaluations of positions that take as long as finishing a field and valuing it.
const RolloutCost = 100

// candidate is a tile, and a style to go on with. Without a tile it is the style alone.
type candidate struct {
	move            *split.Move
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

// Rank returns the most promising of the moves, all of them tiles, the best first. It picks the best styles, and then
// compares the tiles that those would lay. The last tile of all leaves nothing to chance, so there it evaluates every
// move once.
func (pl *Planner) Rank(p *split.Position, moves []split.Move, b budget.Budget, rng *rand.Rand) []split.Move {
	const keptStyles, styleShare = 2, 0.25
	rollers := make([]*Roller, len(pl.Value))
	for thread := range rollers {
		rollers[thread] = NewRoller(p)
		rollers[thread].Mirror = pl.Mirror
	}
	styles := pl.Styles
	if len(styles) > keptStyles && p.TilesLeft() > p.Players() {
		contenders := make([]candidate, len(styles))
		for i, style := range styles {
			contenders[i].style = style
		}
		pl.halve(rollers, contenders, keptStyles, b.Part(styleShare), rng)
		styles = nil
		for _, c := range contenders[:keptStyles] {
			styles = append(styles, c.style)
		}
	}

	all := pl.shortlist(p, moves, styles, rng)
	if p.TilesLeft() == 1 {
		pl.rollOut(rollers, all, 0, b)
		slices.SortStableFunc(all, byMean)
	} else {
		pl.halve(rollers, all, 2, b, rng)
	}
	ranked := make([]split.Move, len(all))
	for i := range all {
		ranked[i] = *all[i].move
	}
	return ranked
}

func byMean(a, b candidate) int { return cmp.Compare(b.mean(), a.mean()) }

// halve sorts the candidates by sequential halving: after each round of rollouts it drops the worse half, until no
// more than so many are left.
func (pl *Planner) halve(rollers []*Roller, left []candidate, kept int, b budget.Budget, rng *rand.Rand) {
	for rounds := max(1, bits.Len(uint((len(left)-1)/kept))); rounds > 0; rounds-- {
		for part := b.Part(1 / float64(rounds)); !part.Spent(); {
			pl.rollOut(rollers, left, rng.Uint64(), b)
		}
		slices.SortStableFunc(left, byMean)
		left = left[:(len(left)+1)/2]
	}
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
			styles[seat] = c.style
			if seat != roller.turn {
				styles[seat] = pl.Rival(seat, rng)
			}
		}
		field, err := roller.finishAfter(c.move, &styles, rng)
		b.Fail(err)
		if err == nil {
			c.total += pl.Value[thread](&field)
			c.rollouts++
		}
	})
}

// shortlist returns the tiles that each style would lay first, with the styles in turn. For a
// seat's last tile the style no longer matters, so it returns many more, and each once.
func (pl *Planner) shortlist(p *split.Position, moves []split.Move, styles []Style, rng *rand.Rand) []candidate {
	var candidates []candidate
	wanted, last := 32, p.TilesLeft() <= p.Players()
	if last {
		wanted = 128
	}
	if p.TilesLeft() == 1 {
		wanted = len(moves)
	}
	habits := make([]Habit, len(styles))
	for i := range habits {
		habits[i] = styles[i].At(p)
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
				candidates = append(candidates, candidate{move: &moves[j], style: styles[i], bonus: pl.Bonus[moves[j]]})
				listed[j] = last
			}
		}
	}
	return candidates
}
