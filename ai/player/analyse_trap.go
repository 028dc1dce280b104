package player

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// Trap is the move that the player would choose against a stranger, and a natural reply that loses to it.
type Trap struct {
	Move, Reply split.Move
	// Proven says that the solver has shown the reply to lose, and not only the search.
	Proven bool
}

// findTrap returns nil if the position is won anyway, or if none of the likeliest replies loses.
func (s *study) findTrap(steps []split.Step, best variation) *Trap {
	const replies = 6
	if !s.settings.Level.SetsTraps || s.Analysis.Best[0].WDL[0] > 0.5 {
		return nil
	}
	step := best.Step
	if s.proofs.solved {
		steps = s.proofs.best.Steps
	} else {
		steps = s.sensible(slices.Clone(steps))
	}
	if len(steps) > 1 && (s.proofs.solved || !evaluation.Cramped(s.p)) {
		whole := s.budget
		s.budget = whole.Part(0.6)
		step = s.p.StepOf(s.setTrap(steps, s.proofs.solved).Move)
		s.budget = whole
	}
	after := *s.p
	if after.Advance(step); after.Over() || after.Turn() == s.p.Turn() {
		return nil
	}
	likeliest := s.likeliestSteps(&after)
	likeliest = likeliest[:min(replies, len(likeliest))]
	for i, reply := range likeliest {
		next := after
		next.Advance(reply)
		if won, proven := s.wins(&next, best.depth, s.budget.Part(1/float64(len(likeliest)-i))); won {
			return &Trap{s.p.MoveOf(step), after.MoveOf(reply), proven}
		}
	}
	return nil
}

// wins reports whether the analysed seat wins a later position, and whether that is proven.
func (s *study) wins(p *split.Position, depth int, b budget.Budget) (won, proven bool) {
	const likely = 0.7
	seat := s.p.Turn()
	if p.Over() {
		return p.Standing(seat).Result > 0, true
	}
	if s.solvable(p) && p.Turn() == seat {
		if v, ok := s.endgameSolver().Solve(p, b.Part(0.7).OrNodes(stageNodes)); ok && s.certain(v) {
			return v.Result > 0, true
		}
	}
	score, reached := s.deepen(p, seat, max(depth, 2), b)
	return reached >= 2 && wdlOf(p, &Report{Prospect: score.Prospect()})[0] >= likely, false
}
