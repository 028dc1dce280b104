package analysis

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
	"colony/ai/internal/wdl"
	"colony/core/split"
)

// Trap is the move that the player would choose against an unknown rival, and a natural reply that loses to it.
type Trap struct {
	Move, Reply split.Move
	// Proven says that the solver has shown the reply to lose, and not only the search.
	Proven bool
}

// findTrap returns nil if the position is won anyway, or if none of the likeliest replies loses.
func (s *study) findTrap(steps []split.Step, best variation) *Trap {
	const replies = 6
	if !s.Level().SetsTraps || s.Analysis.Best[0].WDL[0] > 0.5 {
		return nil
	}
	step := best.Step
	if s.proofs.solved {
		steps = s.proofs.best.Steps
	} else {
		steps = s.Sensible(slices.Clone(steps))
	}
	if len(steps) > 1 && (s.proofs.solved || !evaluation.Cramped(s.Position)) {
		whole := s.Budget
		s.Budget = whole.Part(0.6)
		step = s.Position.StepOf(s.SetTrap(steps, s.proofs.solved).Move)
		s.Budget = whole
	}
	after := *s.Position
	after.Advance(step)
	if after.Over() || after.Turn() == s.Position.Turn() {
		return nil
	}
	prior, e := opponent.Prior().Kinds, s.Evaluator()
	likeliest := evaluation.Likeliest(e.Candidates(&after, &prior), replies)
	for i, reply := range likeliest {
		next := after
		next.Advance(reply.Step)
		if won, proven := s.wins(&next, best.depth, s.Budget.Part(1/float64(len(likeliest)-i))); won {
			return &Trap{s.Position.MoveOf(step), after.MoveOf(reply.Step), proven}
		}
	}
	return nil
}

// wins reports whether the analysed seat wins a later position, and whether that is proven.
func (s *study) wins(p *split.Position, depth int, b budget.Budget) (won, proven bool) {
	const likely = 0.7
	seat := s.Position.Turn()
	if p.Over() {
		return p.Standing(seat).Result > 0, true
	}
	if s.solvable(p) && p.Turn() == seat {
		if v, ok := s.Solver().Solve(p, b.Part(0.7).Bounded()); ok && s.certain(v) {
			return v.Result > 0, true
		}
	}
	score, reached := s.deepen(p, seat, max(depth, 2), b)
	return reached >= 2 && wdl.Chances(p, score.Prospect())[0] >= likely, false
}
