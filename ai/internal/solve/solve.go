// Package solve finds the exact result of an endgame.
//
// Late in a game the field falls into regions that cannot affect each other. A region that only
// one seat can reach is a puzzle with a number for an answer: the hexes that it will yield. Those
// are added to the score, and also serve that seat as waiting moves, which matter when moving first
// in a contested region does harm. Alpha-beta then searches only the contested regions, and stops
// wherever even filling them could not change the answer.
//
// With more than two seats the solver assumes that all rivals play against the mover, so only a
// win is certain.
package solve

import (
	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Reach is the most moves left with which the solver is worth a try in play.
const Reach = 20

// Verdict is what best play brings the mover.
type Verdict struct {
	// Result is 1 for a win, 0 for a draw and -1 for a loss.
	Result int
	// Lead is the final lead if Exact is set, and otherwise the least that Result implies.
	Lead  int
	Exact bool
	// Steps all keep the result, and the lead too if that is exact and won. There is at least one.
	Steps []split.Step
}

// value orders final positions: twice the lead, or for a tie 1, 0 or -1 by the tiebreak.
type value int16

const unbounded value = 1 << 14

// Solver serves one goroutine and one set of rules.
type Solver struct {
	meter   budget.Meter
	seat    int
	salt    uint64
	bounds  []bounds
	yields  []yield
	history [split.MaxCells][split.MaxCells]int32
	frames  [2*split.MaxCells + 2]frame // waiting moves take a frame too
}

// New returns a solver that remembers about so many bytes.
func New(bytes int) *Solver {
	const entrySize = 16
	entries := max(bytes/entrySize, 8)
	return &Solver{bounds: make([]bounds, entries-entries/4), yields: make([]yield, entries/4)}
}

// Reset voids what the solver remembers, which holds only under one set of rules.
func (s *Solver) Reset(salt uint64) {
	s.salt = salt
	clear(s.history[:])
}

// Solve reports false if the budget ran out before the result was known.
func (s *Solver) Solve(p *split.Position, b budget.Budget) (Verdict, bool) {
	s.begin(p, b)
	defer s.meter.Settle()

	// Of steps that are as good, one that strands no piece needlessly is found first.
	steps := search.AppendThrifty(nil, p)
	for _, step := range p.AppendSteps(nil) {
		if search.Wasteful(p, step) {
			steps = append(steps, step)
		}
	}
	for _, result := range [...]value{1, 0} {
		proven := s.reaching(p, steps, result, 1)
		if s.meter.Stopped() {
			return Verdict{}, false
		}
		if len(proven) > 0 {
			return s.refine(p, steps, proven, result), true
		}
	}
	lost := Verdict{Result: -1, Lead: -1, Steps: steps}
	if lead, exact := s.bestLoss(p, steps); exact {
		lost.Lead, lost.Exact = lead, true
	}
	return lost, true
}

// refine spends what is left of the budget on the margin of a win, or on all the ways to draw.
func (s *Solver) refine(p *split.Position, steps, proven []split.Step, result value) Verdict {
	v := Verdict{Result: int(result), Steps: proven, Exact: result == 0}
	if result == 0 {
		if all := s.reaching(p, steps, 0, len(steps)); len(all) > 0 {
			v.Steps = all
		}
		return v
	}
	if !p.HerdBreaksTies() {
		v.Lead = 1
	}
	for {
		better := s.reaching(p, steps, 2*value(v.Lead+1), 1)
		if len(better) == 0 {
			v.Exact = !s.meter.Stopped()
			return v
		}
		v.Lead, v.Steps = v.Lead+1, better
	}
}

func (s *Solver) bestLoss(p *split.Position, steps []split.Step) (lead int, exact bool) {
	for ; !s.meter.Stopped() && lead > -int(unbounded)/2; lead-- {
		if len(s.reaching(p, steps, min(2*value(lead), -1), 1)) > 0 {
			return lead, true
		}
	}
	return 0, false
}

// reaching returns up to so many of the steps that are proven to reach the target.
func (s *Solver) reaching(p *split.Position, steps []split.Step, target value, wanted int) []split.Step {
	var found []split.Step
	for _, step := range steps {
		reached := s.stepReaches(p, step, target)
		if s.meter.Stopped() {
			break
		}
		if reached {
			if found = append(found, step); len(found) == wanted {
				break
			}
		}
	}
	return found
}
