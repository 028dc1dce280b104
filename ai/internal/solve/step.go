package solve

import (
	"colony/ai/internal/budget"
	"colony/core/split"
)

func (s *Solver) begin(p *split.Position, b budget.Budget) {
	interval := 64
	if p.HasVariant() {
		interval = 1
	}
	s.meter, s.seat = b.Meter(interval), p.Turn()
}

func (s *Solver) stepReaches(p *split.Position, step split.Step, target value) bool {
	s.frames[0].state = state{position: *p}
	s.frames[0].position.Advance(step)
	return s.reaches(0, target)
}

// Result returns the verdict on one step, without its margin. It reports false if the budget ran out.
func (s *Solver) Result(p *split.Position, step split.Step, b budget.Budget) (Verdict, bool) {
	s.begin(p, b)
	defer s.meter.Settle()
	v := Verdict{Result: -1, Steps: []split.Step{step}}
	if s.stepReaches(p, step, 0) {
		v.Result = 0
		if s.stepReaches(p, step, 1) {
			v.Result = 1
		}
	}
	v.Exact = v.Result == 0
	if !p.HerdBreaksTies() {
		v.Lead = v.Result
	}
	return v, !s.meter.Stopped()
}

// Margin narrows the lead in a verdict on one step, and makes it exact if the budget lasts.
func (s *Solver) Margin(p *split.Position, v Verdict, b budget.Budget) Verdict {
	s.begin(p, b)
	defer s.meter.Settle()
	for !v.Exact {
		target, won := v.value(), v.Result > 0
		if won {
			target++
		}
		reached := s.stepReaches(p, v.Steps[0], target)
		if s.meter.Stopped() {
			break
		}
		v.Exact = reached != won
		if !v.Exact {
			v.Lead += v.Result
		}
	}
	return v
}

func (v Verdict) value() value {
	if v.Lead == 0 {
		return value(v.Result)
	}
	return 2 * value(v.Lead)
}

// Line returns play that bears out a verdict on one step, to the end of the game if the budget lasts.
// The mover keeps the verdict's lead, and the rivals give away no more where they can help it.
func (s *Solver) Line(p split.Position, v Verdict, b budget.Budget) []split.Step {
	s.begin(&p, b)
	defer s.meter.Settle()
	line := []split.Step{v.Steps[0]}
	for p.Advance(line[0]); !p.Over(); p.Advance(line[len(line)-1]) {
		steps, ours, target := p.AppendSteps(nil), p.Turn() == s.seat, v.value()
		if !ours {
			target++
		}
		chosen := steps[0]
		for _, step := range steps {
			if s.stepReaches(&p, step, target) == ours || s.meter.Stopped() {
				chosen = step
				break
			}
		}
		if s.meter.Stopped() {
			break
		}
		line = append(line, chosen)
	}
	return line
}
