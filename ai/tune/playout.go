package tune

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

const playoutCost = 3 // in positions

// playout is a way to finish a game at random.
type playout struct {
	// naive takes every legal step to be as likely as any other, so tall stacks split first.
	naive bool
	// margin is the lead that counts as most of a win, or 0 if any does.
	margin float64
}

func (pl playout) appendSteps(steps []split.Step, p *split.Position, root bool) []split.Step {
	if pl.naive {
		return p.AppendSteps(steps)
	}
	return search.AppendPruned(steps, p, root)
}

func (pl playout) finish(p *split.Position, rng *rand.Rand) {
	for !p.Over() {
		if p.Owned(p.Turn()).Empty() {
			c := randomCell(p.Field().Outer().And(p.Free()), rng)
			p.Advance(split.Step{From: c, To: c, Pieces: uint8(p.Rules().Stack)})
			continue
		}
		stacks := p.Owned(p.Turn()).And(p.Tall()).And(p.Field().Around(p.Free()))
		var from split.Cell
		if pl.naive {
			from = byItsSteps(p, stacks, rng)
		} else {
			from = randomCell(stacks, rng)
		}
		p.Advance(split.Step{From: from, To: randomCell(p.Targets(from), rng), Pieces: uint8(1 + rng.IntN(p.Pieces(from)-1))})
	}
}

// reward scores a finished game for a seat, from 0 to 1.
func (pl playout) reward(p *split.Position, seat int) float64 {
	standing := p.Standing(seat)
	if pl.margin == 0 {
		return float64(standing.Result+1) / 2
	}
	lead := float64(standing.Lead)
	return (1 + lead/(math.Abs(lead)+pl.margin)) / 2
}

// byItsSteps picks one of the stacks, each as often as it has ways to split.
func byItsSteps(p *split.Position, stacks split.Set, rng *rand.Rand) split.Cell {
	var steps [split.MaxCells]uint8
	total := 0
	for c := range stacks.All {
		steps[c] = uint8((p.Pieces(c) - 1) * p.Field().Neighbours(c).And(p.Free()).Len())
		total += int(steps[c])
	}
	for lot := rng.IntN(total); ; stacks = stacks.Rest() {
		if lot -= int(steps[stacks.First()]); lot < 0 {
			return stacks.First()
		}
	}
}

func randomCell(cells split.Set, rng *rand.Rand) split.Cell {
	for range rng.IntN(cells.Len()) {
		cells = cells.Rest()
	}
	return cells.First()
}

// flatMonteCarlo is a seat that wants only to spread its own pieces. It shares its playouts among
// the steps by sequential halving (Karnin, Koren and Somekh).
type flatMonteCarlo struct{ playout }

func (f *flatMonteCarlo) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	steps, hexes := f.appendSteps(nil, p, true), map[split.Step]int{}
	rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	for ; len(steps) > 1; steps = steps[:(len(steps)+1)/2] {
		for part, spent := b.Part(1/float64(bits.Len(uint(len(steps)-1)))), false; !spent; spent = part.Spent() {
			for _, step := range steps {
				end := *p
				end.Advance(step)
				f.finish(&end, rng)
				hexes[step] += end.Held(p.Turn())
			}
			b.Spend(playoutCost * int64(len(steps)))
		}
		slices.SortStableFunc(steps, func(a, b split.Step) int { return cmp.Compare(hexes[b], hexes[a]) })
	}
	return turn{Step: steps[0]}
}
