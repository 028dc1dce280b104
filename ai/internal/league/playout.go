package league

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/search"
	"colony/core/split"
)

// playoutsFor returns fewer than the most for the last moves, which have few steps to choose from.
func playoutsFor(p *split.Position, most int) int {
	const crucial = 22 // moves from the end
	left := min(crucial, search.MovesLeft(p))
	return 20 + most*left*left/(crucial*crucial)
}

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
		lots := lots(rng.Uint64())
		if p.Owned(p.Turn()).Empty() {
			c := lots.cell(p.Field().Outer().And(p.Free()))
			p.Advance(split.Step{From: c, To: c, Pieces: uint8(p.Stack())})
			continue
		}
		stacks := p.Owned(p.Turn()).And(p.Tall()).And(p.Field().Around(p.Free()))
		var from split.Cell
		if pl.naive {
			from = byItsSteps(p, stacks, &lots)
		} else {
			from = lots.cell(stacks)
		}
		to := lots.cell(p.Targets(from))
		p.Advance(split.Step{From: from, To: to, Pieces: uint8(1 + lots.below(p.Pieces(from)-1))})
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
func byItsSteps(p *split.Position, stacks split.Set, lots *lots) split.Cell {
	var steps [split.MaxStack]int16
	total := 0
	for i, rest := 0, stacks; !rest.Empty() && i < len(steps); i, rest = i+1, rest.Rest() {
		c := rest.First()
		total += (p.Pieces(c) - 1) * p.Field().Neighbours(c).And(p.Free()).Len()
		steps[i] = int16(total)
	}
	for i, lot := 0, int16(lots.below(total)); steps[i] <= lot; i++ {
		stacks = stacks.Rest()
	}
	return stacks.First()
}

// lots is one random word from which a few small numbers are drawn, which is quicker than a word for each.
type lots uint64

func (l *lots) below(n int) int {
	lot, rest := bits.Mul64(uint64(*l), uint64(n))
	*l = lots(rest)
	return int(lot)
}

func (l *lots) cell(cells split.Set) split.Cell {
	for range l.below(cells.Len()) {
		cells = cells.Rest()
	}
	return cells.First()
}

// flatMonteCarlo is a rival that wants only to spread its own pieces. It shares its playouts among
// the steps by sequential halving (Karnin, Koren and Somekh).
type flatMonteCarlo struct {
	playout
	playouts int
}

func (f *flatMonteCarlo) Choose(p *split.Position, rng *rand.Rand) split.Step {
	type arm struct {
		step  split.Step
		hexes int
	}
	var arms []arm
	for _, step := range f.appendSteps(nil, p, true) {
		arms = append(arms, arm{step: step})
	}
	rng.Shuffle(len(arms), func(i, j int) { arms[i], arms[j] = arms[j], arms[i] })
	perRound := playoutsFor(p, f.playouts) / bits.Len(uint(len(arms)))
	for ; len(arms) > 1; arms = arms[:(len(arms)+1)/2] {
		for i := range max(perRound/len(arms), 1) * len(arms) {
			a, end := &arms[i%len(arms)], *p
			end.Advance(a.step)
			f.finish(&end, rng)
			a.hexes += end.Held(p.Turn())
		}
		slices.SortStableFunc(arms, func(a, b arm) int { return cmp.Compare(b.hexes, a.hexes) })
	}
	return arms[0].step
}
