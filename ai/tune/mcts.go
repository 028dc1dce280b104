package tune

import (
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// mcts is a seat that knows only the rules. It plays games out at random, and returns to the
// steps that did well: Monte Carlo tree search, with Kocsis and Szepesvári's upper confidence bounds.
type mcts struct {
	exploration float64
	// naive takes every legal step to be as likely as any other, so tall stacks split first in its games.
	naive  bool
	trials []trial // the tree; the first is the position itself
	steps  []split.Step
}

type trial struct {
	step            split.Step
	first, children int
	games, points   float64 // of the seat that plays the step
}

func (s *mcts) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	const gameCost = 3 // in positions
	s.trials = append(s.trials[:0], trial{})
	s.expand(0, p, rng)
	for meter := b.Meter(32); !meter.Stopped(); {
		position := *p
		s.try(0, &position, rng)
		for range gameCost {
			meter.Tick()
		}
	}
	steps := s.trials[1 : 1+s.trials[0].children]
	return turn{Step: slices.MaxFunc(steps, func(a, b trial) int { return int(2 * (a.points - b.points)) }).step}
}

func (s *mcts) expand(index int, p *split.Position, rng *rand.Rand) {
	if s.naive {
		s.steps = p.AppendSteps(s.steps[:0])
	} else {
		s.steps = search.AppendPruned(s.steps[:0], p, index == 0)
	}
	s.trials[index].first, s.trials[index].children = len(s.trials), len(s.steps)
	for _, i := range rng.Perm(len(s.steps)) {
		s.trials = append(s.trials, trial{step: s.steps[i]})
	}
}

// try plays p to its end by way of a trial.
func (s *mcts) try(index int, p *split.Position, rng *rand.Rand) {
	const gamesBeforeExpanding = 8
	if s.trials[index].games++; s.trials[index].games == gamesBeforeExpanding && index > 0 {
		s.expand(index, p, rng)
	}
	parent := s.trials[index]
	if parent.children == 0 {
		s.playOut(p, rng)
		return
	}
	choice, best, reach := 0, -1.0, s.exploration*math.Sqrt(math.Log(parent.games))
	for i := parent.first; i < parent.first+parent.children; i++ {
		t := &s.trials[i]
		if t.games == 0 {
			choice = i
			break
		}
		if bound := t.points/t.games + reach/math.Sqrt(t.games); bound > best {
			choice, best = i, bound
		}
	}
	mover := p.Turn()
	p.Advance(s.trials[choice].step)
	s.try(choice, p, rng)
	s.trials[choice].points += float64(p.Standing(mover).Result+1) / 2
}

func (s *mcts) playOut(p *split.Position, rng *rand.Rand) {
	for !p.Over() {
		if p.Owned(p.Turn()).Empty() {
			p.Advance(pick(rng, p.AppendSteps(nil)...))
			continue
		}
		stacks := p.Owned(p.Turn()).And(p.Tall()).And(p.Field().Around(p.Free()))
		from := randomCell(stacks, rng)
		if s.naive {
			from = byItsSteps(p, stacks, rng)
		}
		p.Advance(split.Step{From: from, To: randomCell(p.Targets(from), rng), Pieces: uint8(1 + rng.IntN(p.Pieces(from)-1))})
	}
}

// byItsSteps picks one of the stacks, each as often as it has ways to split.
func byItsSteps(p *split.Position, stacks split.Set, rng *rand.Rand) (choice split.Cell) {
	total := 0
	for c := range stacks.All {
		steps := (p.Pieces(c) - 1) * p.Field().Neighbours(c).And(p.Free()).Len()
		if total += steps; rng.IntN(total) < steps {
			choice = c
		}
	}
	return choice
}

func randomCell(cells split.Set, rng *rand.Rand) split.Cell {
	for range rng.IntN(cells.Len()) {
		cells = cells.Rest()
	}
	return cells.First()
}
