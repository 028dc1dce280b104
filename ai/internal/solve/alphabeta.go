package solve

import "colony/core/split"

// state is a position with its private regions settled.
type state struct {
	position split.Position
	settled  split.Set              // stacks in private regions, which are never played
	banked   [split.MaxPlayers]int8 // the hexes that those will yield
	waits    [split.MaxPlayers]int8 // those of them not yet used as waiting moves
}

type frame struct {
	state
	steps []split.Step
}

// bounds is what is known of a position's value.
type bounds struct {
	key         uint64
	least, most value
	step        split.Step
}

// reaches reports whether the solver's seat can force at least the target from a frame's position.
func (s *Solver) reaches(ply int, target value) bool {
	f := &s.frames[ply]
	if s.meter.Tick() {
		return false
	}
	known := s.countBounds(ply)
	if known.least >= target || known.most < target {
		return known.least >= target
	}
	slot := &s.bounds[known.key%uint64(len(s.bounds))]
	if slot.key == known.key {
		known = *slot
		if known.least >= target || known.most < target {
			return known.least >= target
		}
	}

	// The mover needs one move that goes its way.
	ours := f.position.Turn() == s.seat
	reached := !ours
	if step, ok := s.findMove(ply, target, ours, known.step); ok {
		reached, known.step = ours, step
	}
	if s.meter.Stopped() {
		return false
	}
	if reached {
		known.least = target
	} else {
		known.most = target - 1
	}
	*slot = known
	return reached
}

// findMove returns a step after which reaching the target is as the mover wishes. The zero step
// stands for waiting.
func (s *Solver) findMove(ply int, target value, wanted bool, remembered split.Step) (split.Step, bool) {
	f, next := &s.frames[ply], &s.frames[ply+1]
	mover := f.position.Turn()
	f.steps = f.position.AppendSteps(f.steps[:0])
	steps := f.steps[:0]
	for _, step := range f.steps {
		if !f.settled.Has(step.From) {
			steps = append(steps, step)
		}
	}

	for i := range steps {
		s.bringLikeliestToFront(&f.position, steps[i:], remembered)
		next.state = f.state
		next.position.Advance(steps[i])
		if s.reaches(ply+1, target) == wanted || s.meter.Stopped() {
			s.history[steps[i].From][steps[i].To] += int32(len(steps))
			return steps[i], true
		}
	}
	if len(steps) > 0 && f.waits[mover] == 0 {
		return split.Step{}, false
	}
	next.state = f.state
	next.waits[mover] = max(0, f.waits[mover]-1)
	next.position.GiveTurn(mover + 1)
	return split.Step{}, s.reaches(ply+1, target) == wanted
}

// bringLikeliestToFront prefers slides that have settled other positions, and of their sizes the
// one that shares the pieces as the exits are shared.
func (s *Solver) bringLikeliestToFront(p *split.Position, steps []split.Step, remembered split.Step) {
	best, bestMerit := 0, int64(-1<<62)
	for i, step := range steps {
		if step == remembered {
			best = i
			break
		}
		free := p.Free().Without(split.Only(step.To))
		stay, leave := p.Field().Neighbours(step.From).And(free).Len(), p.Field().Neighbours(step.To).And(free).Len()
		imbalance := (int(step.Pieces)-1)*stay - (p.Pieces(step.From)-int(step.Pieces)-1)*leave
		merit := int64(s.history[step.From][step.To]+1) << 8 / int64(1+max(imbalance, -imbalance))
		if merit > bestMerit {
			best, bestMerit = i, merit
		}
	}
	steps[0], steps[best] = steps[best], steps[0]
}
