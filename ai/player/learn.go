package player

import (
	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// trap is our last step, and the result that was expected of it.
type trap struct {
	class opponent.Trap
	value float64
}

func (pl *Player) modelsRivals() bool {
	return pl.settings.Level.SetsTraps || pl.settings.Level.PlansField
}

// observe learns from the rivals' moves since our last.
func (t *moveSearch) observe() {
	if !t.modelsRivals() || !t.observer.Observe(t.p, t.threads[0].Evaluator, t.budget) {
		t.lastTrap = nil
	}
}

// learn notes how our last trap and the field have turned out, and the move that is about to be played.
func (t *moveSearch) learn(c choice) {
	if !t.modelsRivals() {
		return
	}
	if t.lastTrap != nil && c.valued {
		t.observer.Memory.RecordTrap(t.lastTrap.class, c.value-t.lastTrap.value)
	}
	if t.lastTrap = nil; c.valued && !c.solved {
		t.lastTrap = &trap{opponent.TrapOf(t.p, t.p.StepOf(c.Move)), c.value}
	}
	if c.solved && !evaluation.Cramped(t.p) {
		t.recordResult(c.result)
	}
	if after, err := t.p.Play(c.Move); err == nil {
		t.observer.Moved(after)
	}
}

func (t *moveSearch) recordResult(result int) {
	field, err := split.Arrange(t.rules, 0, 0, t.p.Field().Hexes(), nil)
	if err != nil {
		return // only a failed variant, which the next search reports
	}
	e := t.threads[0].Evaluator
	e.Rivals = t.observer.Beliefs.Against(t.p)
	t.observer.Memory.RecordResult(t.p.Field(), float64(result)-e.FieldValue(&field, t.p.Turn()))
}
