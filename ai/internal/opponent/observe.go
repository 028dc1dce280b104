package opponent

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// Observer follows a game from one seat, and learns from the other seats' moves. A referee may send
// positions without moves, so the moves are worked out from the positions.
type Observer struct {
	Memory  Memory
	Beliefs Beliefs

	lastSeen *split.Position // after our last move
}

// NewGame keeps the memory, and takes each seat for the rival that it describes.
func (o *Observer) NewGame() {
	o.Memory.endGame()
	o.Beliefs, o.lastSeen = Everyone(o.Memory.Belief()), nil
}

// Moved notes the position after our own move.
func (o *Observer) Moved(after split.Position) { o.lastSeen = &after }

// Observe learns from the moves that led to our turn. It reports false, and learns nothing, unless
// the position follows from our last by one move of each rival at most.
func (o *Observer) Observe(now *split.Position, e *evaluation.Evaluator, b budget.Budget) bool {
	if o.lastSeen == nil {
		return false
	}
	p, learnt := *o.lastSeen, *o
	for !p.Over() && p.Turn() != now.Turn() {
		m, ok := moveTowards(&p, now)
		if !ok || b.Spent() {
			return false
		}
		if m.Phase == split.Building {
			learnt.Memory.Habits.observe(&p, m)
		} else if Telling(&p) {
			learnt.observeStep(&p, p.StepOf(m), now.Turn(), e, b)
			learnt.Memory.Latest = learnt.Beliefs.Against(now)
		}
		var err error
		if p, err = p.Play(m); err != nil {
			return false
		}
	}
	if p.Hash() != now.Hash() {
		return false
	}
	*o = learnt
	return true
}

func (o *Observer) observeStep(p *split.Position, played split.Step, seat int, e *evaluation.Evaluator, b budget.Budget) {
	const imitationShare = 0.25
	steps, byKind := Predict(e, p, seat)
	index, belief := slices.Index(steps, played), &o.Beliefs[p.Turn()]
	if b.Spend(int64(len(steps))); index < 0 {
		return // only a variant that has failed leaves it out
	}
	if imitable(p) {
		chances := make([]float64, len(steps))
		for i := range chances {
			chances[i] = belief.Mean(byKind[i])
		}
		o.Memory.Imitations.observe(p, steps, chances, index, b.Part(imitationShare))
	}
	*belief = posterior(*belief, byKind[index], len(steps))
	if o.Memory.Steps++; o.Memory.Steps == 2 {
		o.Memory.Games++
	}
}

// imitable reports whether an imitation is of use in p. A variant may score in any way, and on a cramped
// field the player sets no traps.
func imitable(p *split.Position) bool { return !p.HasVariant() && !evaluation.Cramped(p) }

// Imitation returns that of the memory, or nil if it has none that is of use in p.
func (o *Observer) Imitation(p *split.Position) *Imitation {
	if imitation, ok := o.Memory.Imitation(); ok && imitable(p) {
		return &imitation
	}
	return nil
}

// moveTowards returns the move in p whose effect shows in a later position.
func moveTowards(p, later *split.Position) (split.Move, bool) {
	if p.Phase() == split.Building {
		laid := slices.DeleteFunc(later.Field().Hexes(), p.Field().Has)
		if len(laid) < split.TileSize {
			return split.Move{}, false
		}
		return split.Lay(split.Tile(laid)), true
	}
	if p.Field().Hash() != later.Field().Hash() {
		return split.Move{}, false
	}
	for _, s := range p.AppendSteps(nil) {
		if later.Owned(p.Turn()).Has(s.To) && later.Pieces(s.To) == int(s.Pieces) &&
			(s.From == s.To || later.Pieces(s.From) == p.Pieces(s.From)-int(s.Pieces)) {
			return p.MoveOf(s), true
		}
	}
	return split.Move{}, false
}
