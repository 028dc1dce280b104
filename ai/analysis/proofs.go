package analysis

import (
	"time"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/ai/player"
	"colony/core/split"
)

// proofs is what the solver has shown about a position and its steps.
type proofs struct {
	solved bool
	best   solve.Verdict
	steps  map[split.Step]solve.Verdict
}

// solvable reports whether the solver is worth a try. A long analysis reaches further than play does.
func (s *study) solvable(p *split.Position) bool {
	reach := solve.Reach
	if s.Limits.Nodes >= 2_000_000 || s.Limits.Time >= 3*time.Second {
		reach = 26
	}
	return s.Level().Solves && search.MovesLeft(p) <= reach
}

// certain reports whether a verdict holds. With more than two seats the rivals need not join forces.
func (s *study) certain(v solve.Verdict) bool { return v.Result == 1 || s.Position.Players() == 2 }

// findProofs solves the position, then the result of each step, and then their margins.
func (s *study) findProofs(steps []split.Step) {
	s.proofs.steps = map[split.Step]solve.Verdict{}
	if !s.solvable(s.Position) {
		return
	}
	best, ok := s.Solver().Solve(s.Position, s.Budget.Part(0.5).Bounded())
	if !ok || !s.certain(best) {
		return
	}
	s.proofs.solved, s.proofs.best = true, best
	for _, step := range best.Steps {
		v := best
		v.Steps = []split.Step{step}
		if v.Result < 0 && s.Position.HerdBreaksTies() && !v.Exact {
			v.Lead = 0 // it may lose only the tiebreak
		}
		v.Exact = v.Exact && v.Result >= 0 // in a lost position every step is listed, whatever its margin
		s.proofs.steps[step] = v
	}
	b := s.Budget.Part(0.7).Bounded()
	for _, step := range steps {
		s.proveResult(step, b)
	}
	for result := best.Result; result >= -1; result-- {
		for _, step := range steps {
			if v, ok := s.proofs.steps[step]; ok && v.Result == result {
				s.proveMargin(step, b)
			}
		}
	}
}

func (s *study) proveResult(step split.Step, b budget.Budget) {
	if _, known := s.proofs.steps[step]; !known && !b.Spent() {
		if v, ok := s.Solver().Result(s.Position, step, b); ok && s.certain(v) {
			s.proofs.steps[step] = v
		}
	}
}

func (s *study) proveMargin(step split.Step, b budget.Budget) {
	if v, known := s.proofs.steps[step]; known && !b.Spent() {
		s.proofs.steps[step] = s.Solver().Margin(s.Position, v, b)
	}
}

// tier orders steps by what is proven of them. The search decides only within a tier.
func (pr *proofs) tier(step split.Step) int {
	const perResult = 1 << 16
	if v, ok := pr.steps[step]; ok {
		return v.Result*perResult + v.Lead
	}
	return pr.best.Result*perResult - perResult/2
}

// report puts what is proven of a step in place of the search's estimate.
func (s *study) report(step split.Step, score search.Score, depth int) player.Report {
	r := s.ReportOf(search.Ranking{Best: []search.Ranked{{Step: step, Score: score}}, Depth: depth}, 0)
	if v, ok := s.proofs.steps[step]; ok {
		s.Prove(&r, v)
		r.Exact = v.Exact && s.Position.Players() == 2
	} else if best := s.proofs.best; s.proofs.solved && best.Exact && r.Score > float64(best.Lead) {
		r.Score, r.Prospect = float64(best.Lead), min(r.Prospect, float64(best.Result))
	}
	return s.Stamp(r)
}

// completeLine replaces the line of a proven move with the solver's, which goes on to the end.
func (s *study) completeLine(r *player.Report, b budget.Budget) {
	v, ok := s.proofs.steps[s.Position.StepOf(r.Move)]
	if !ok {
		return
	}
	r.Line = nil
	for _, step := range s.Solver().Line(*s.Position, v, b) {
		r.Line = append(r.Line, s.Position.MoveOf(step))
	}
	r.Depth = max(r.Depth, len(r.Line))
}
