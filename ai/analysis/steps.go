package analysis

import (
	"cmp"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/ai/player"
	"colony/core/split"
)

// sameResult is how much expected result, from -1 to 1, an estimate may lose and still count as the same.
const sameResult = 0.15

// rankSteps analyses a placement or a split.
func (s *study) rankSteps() {
	a, steps := &s.Analysis, s.Steps()
	s.findProofs(steps)
	share := 1.0
	if s.BySlide {
		share -= 0.2
	}
	if s.Trap {
		share -= 0.25
	}
	lines := s.multiPV(steps, s.Budget.Part(share))
	for i, line := range lines {
		r := s.report(line.Step, line.Score, line.depth)
		s.completeLine(&r, s.Budget.Part(0.5).Bounded())
		if s.BySlide && r.Move.Phase == split.Splitting {
			r.Sizes = s.sizes(line, steps, s.Budget.Part(1/float64(len(lines)-i+1)))
		}
		a.Best = append(a.Best, r)
	}
	first, last := a.Best[0], a.Best[len(a.Best)-1]
	a.Even = len(a.Best) > 1 && !first.Proven && first.Prospect-last.Prospect < sameResult &&
		first.Score-last.Score < 0.5
	if s.Trap {
		a.Trap = s.findTrap(steps, lines[0])
	}
	if s.Played != nil {
		a.Played = s.searchPlayed(lines[0].depth)
	}
}

// variation is a step, its score and the depth of its search.
type variation struct {
	search.Ranked
	depth int
}

func sameSlide(a, b split.Step) bool { return a.From == b.From && a.To == b.To }

// multiPV searches for the best steps, then for the best of the rest to the same depth, and so on.
func (s *study) multiPV(steps []split.Step, b budget.Budget) (lines []variation) {
	rest := slices.Clone(steps)
	slices.SortStableFunc(rest, func(a, b split.Step) int { return s.proofs.tier(b) - s.proofs.tier(a) })
	for depth := s.Depth; len(lines) < s.Lines && len(rest) > 0; {
		tier := slices.DeleteFunc(slices.Clone(rest), func(step split.Step) bool {
			return s.proofs.tier(step) != s.proofs.tier(rest[0])
		})
		request, part := search.Request{Depth: depth, Lines: s.Lines - len(lines), Window: 2 * search.Infinity}, b
		if request.Lines > 1 && (s.BySlide || len(tier) < min(request.Lines, len(rest))) {
			part = b.Part(1 / float64(min(request.Lines, 4)))
		}
		if s.BySlide {
			request.Lines = 1
		}
		proof, proven := s.proofs.steps[rest[0]]
		if proof.Exact {
			request.Depth = min(depth, 2) // only to choose among equals
		}
		if s.Progress != nil && !s.proofs.solved && !s.BySlide {
			request.Progress = s.tellProgress
		}
		ranking := s.Rank(tier, request, part)
		if ranking.Depth == 0 && len(lines) > 0 && !proven {
			break
		}
		for _, ranked := range ranking.Best {
			if last := len(lines) - 1; last >= 0 && ranking.Depth < lines[last].depth && !s.proofs.solved {
				ranked.Score = min(ranked.Score, lines[last].Score) // a deeper search has found it no better
			}
			lines = append(lines, variation{ranked, ranking.Depth})
			rest = slices.DeleteFunc(rest, func(step split.Step) bool {
				return step == ranked.Step || s.BySlide && sameSlide(step, ranked.Step)
			})
		}
		if !proof.Exact {
			depth = max(1, lines[0].depth, ranking.Depth)
		}
	}
	slices.SortStableFunc(lines, func(a, b variation) int {
		return cmp.Or(s.proofs.tier(b.Step)-s.proofs.tier(a.Step), cmp.Compare(b.Score, a.Score))
	})
	return lines
}

func (s *study) tellProgress(ranking search.Ranking) {
	reports := make([]player.Report, len(ranking.Best))
	for i, ranked := range ranking.Best {
		reports[i] = s.report(ranked.Step, ranked.Score, ranking.Depth)
	}
	s.Progress(reports)
}

// sizes returns the sizes of a slide that are shown to keep its result. Without a proof, it goes
// outwards from the best size until one is worse.
func (s *study) sizes(best variation, steps []split.Step, b budget.Budget) []int {
	steps = slices.DeleteFunc(slices.Clone(steps), func(step split.Step) bool { return !sameSlide(step, best.Step) })
	slices.SortFunc(steps, func(a, b split.Step) int { return cmp.Compare(a.Pieces, b.Pieces) })
	if proof, proven := s.proofs.steps[best.Step]; proven {
		steps = slices.DeleteFunc(steps, func(step split.Step) bool {
			other, ok := s.proofs.steps[step]
			return !ok || other.Result != proof.Result
		})
	} else {
		searcher := s.Searcher(s.Position.Turn(), b)
		floor := max(best.Score.Less(sameResult), best.Score-search.PerHex)
		keeps := func(i int) bool {
			if i < 0 || i >= len(steps) {
				return false
			}
			score, ok := searcher.After(s.Position, steps[i], max(best.depth-1, min(best.depth, 2), 1), floor-1, floor)
			return ok && score >= floor
		}
		low := slices.Index(steps, best.Step)
		high := low
		for down, up := true, true; down || up; {
			down = down && keeps(low-1)
			if down {
				low--
			}
			up = up && keeps(high+1)
			if up {
				high++
			}
		}
		steps = steps[low : high+1]
	}
	sizes := make([]int, len(steps))
	for i, step := range steps {
		sizes[i] = int(step.Pieces)
	}
	return sizes
}

// searchPlayed values the move that was played as the best was valued, or returns nil.
func (s *study) searchPlayed(depth int) *player.Report {
	if i := slices.IndexFunc(s.Analysis.Best, func(r player.Report) bool { return r.Move == *s.Played }); i >= 0 {
		return &s.Analysis.Best[i]
	}
	step, after := s.Position.StepOf(*s.Played), *s.Position
	if b := s.fresh(); s.proofs.solved {
		s.proveResult(step, b)
		s.proveMargin(step, b)
	}
	after.Advance(step)
	score, reached := s.deepen(&after, s.Position.Turn(), depth-1, s.fresh())
	if _, proven := s.proofs.steps[step]; !proven && reached == 0 && depth > 1 && !after.Over() {
		return nil
	}
	r := s.report(step, score, reached+1)
	s.completeLine(&r, s.fresh())
	return &r
}
