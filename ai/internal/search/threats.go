package search

import "colony/core/split"

// Threat-sequence search asks a narrow question: can the mover shut in a piece by force? The attacker
// tries only steps that shut one in or threaten to, so it sees chases far beyond the depth of the main
// search. The defender tries every slide. A sequence must end in a position that evaluates as won.
const (
	// Winning is the evaluation from which a shut-in counts as a success.
	Winning = PerHex * 9 / 10
	// mostThreats is the longest sequence, in threats before the shut-in.
	mostThreats = 6
)

// ThreatSequence returns the first step of a sequence of up to so many threats, if it finds one within
// the budget given to Begin. It finds none with more than two seats or under a variant.
func (s *Searcher) ThreatSequence(p *split.Position, threats int) (step split.Step, found bool) {
	if p.Players() > 2 || p.HasVariant() || p.Phase() != split.Splitting {
		return step, false
	}
	s.frames[0].position = *p
	for depth := 0; depth <= min(threats, mostThreats) && !found && !s.meter.Stopped(); depth++ {
		step, found = s.attack(0, depth)
	}
	found = found && !s.meter.Stopped()
	s.meter.Settle()
	return step, found
}

// attack returns a step of the frame's mover that wins within so many threats.
func (s *Searcher) attack(ply, threats int) (split.Step, bool) {
	f, next := &s.frames[ply], &s.frames[ply+1].position
	p, attacker := &f.position, f.position.Turn()
	fatal := shutInCells(p, attacker)
	if threats == 0 && fatal.Empty() {
		return split.Step{}, false
	}
	// Only a step that lands near a stack can take an exit from it or come to threaten one.
	near := p.Field().Around(p.Tall().Without(p.Owned(attacker)))
	near = near.Or(p.Field().Around(near.And(p.Free())))
	f.steps = AppendPruned(f.steps[:0], p, false)
	for _, step := range f.steps {
		if fatal.Has(step.To) {
			if s.play(ply, step); s.evaluate(next, attacker) >= Winning {
				return step, true
			}
		}
	}
	for _, step := range f.steps {
		if threats == 0 || !near.Has(step.To) || s.meter.Tick() {
			continue
		}
		if s.play(ply, step); next.Over() || next.Turn() == attacker || shutInCells(next, attacker).Empty() {
			continue
		}
		if !s.defend(ply+1, threats-1) {
			return step, true
		}
	}
	return split.Step{}, false
}

// defend reports whether the frame's mover has a reply after which the attack fails.
func (s *Searcher) defend(ply, threats int) bool {
	f, next := &s.frames[ply], &s.frames[ply+1].position
	defender := f.position.Turn()
	f.steps = AppendPruned(f.steps[:0], &f.position, true)
	// Replies that leave nothing to shut in at once are the likeliest defences, so they come first.
	for _, parries := range [...]bool{true, false} {
		for _, step := range f.steps {
			if s.play(ply, step); s.meter.Tick() || next.Over() || next.Turn() == defender {
				return true
			}
			if shutInCells(next, 1-defender).Empty() != parries {
				continue
			}
			if _, won := s.attack(ply+1, threats); !won {
				return true
			}
		}
	}
	return false
}

// shutInCells returns where the attacker could land to leave a rival's stack too little room for its pieces.
func shutInCells(p *split.Position, attacker int) (cells split.Set) {
	field, free := p.Field(), p.Free()
	var landings split.Set
	for c := range p.Tall().And(p.Owned(attacker)).All {
		landings = landings.Or(p.Targets(c))
	}
	for c := range p.Tall().Without(p.Owned(attacker)).And(field.Around(free)).All {
		spare, safe := p.Pieces(c)-1, free.Without(landings)
		if field.Room(c, safe, spare) == spare {
			continue
		}
		room := field.Room(c, free, spare)
		for landing := range field.Around(field.Flood(split.Only(c), safe)).And(landings).All {
			if field.Room(c, free.Without(split.Only(landing)), room) < room {
				cells = cells.Or(split.Only(landing))
			}
		}
	}
	return cells
}
