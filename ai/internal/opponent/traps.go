package opponent

import "colony/core/split"

// Trap is the class of a step that lands beside a rival's stack. Positions hardly ever repeat, so a
// class is what a person can learn to parry: how tall its stack is, how many exits that keeps, and
// how many pieces came. All steps that attack nothing are class 0.
type Trap int

const trapClasses = 1 + 4*4*3

// TrapOf returns the class of a step in p, by the tallest stack that it lands beside.
func TrapOf(p *split.Position, step split.Step) Trap {
	field := p.Field()
	height, exits := 0, 0
	for c := range field.Neighbours(step.To).And(p.Tall()).Without(p.Owned(p.Turn())).All {
		if p.Pieces(c) > height {
			height, exits = p.Pieces(c), field.Neighbours(c).And(p.Free()).Len()-1
		}
	}
	if height == 0 {
		return 0
	}
	return Trap(1 + (min(height/4, 3)*4+min(exits, 3))*3 + min((int(step.Pieces)+2)/4, 2))
}

// trapRecord sums what the traps of a class gained beyond what was expected, the recent ones most.
type trapRecord struct {
	Residual float64 `json:"residual"`
	Tries    float64 `json:"tries"`
}

// RecordTrap notes the expected result after the rival's answer to a trap, less that before it.
func (m *Memory) RecordTrap(trap Trap, residual float64) {
	const discount = 0.85
	r := &m.Traps[trap]
	r.Residual, r.Tries = float64(discount*r.Residual)+residual, float64(discount*r.Tries)+1
}

// TrapPenalty returns what to take off the value of a trap like those that the rival has parried.
// Traps that worked earn nothing, since a person does not fall for them for ever.
func (m *Memory) TrapPenalty(trap Trap) float64 {
	// Good steps differ by a few hundredths, so a single failure may only break a tie.
	const priorTries = 40
	r := m.Traps[trap]
	return max(0, -r.Residual) / (priorTries + r.Tries)
}
