package player

import (
	"context"
	"slices"

	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/core/split"
)

// Analyse returns up to so many of the best moves against an equal, the best first. It sets no
// traps and adds no noise. While tiles are laid it returns one move, without a score.
func (pl *Player) Analyse(ctx context.Context, p split.Position, limits Limits, lines int) ([]Report, error) {
	t, err := pl.begin(ctx, &p, limits, nil)
	if err != nil {
		return nil, err
	}
	if reports, err := t.scriptReports(lines); reports != nil || err != nil {
		return reports, err
	}
	if p.Phase() == split.Building {
		return []Report{t.stamp(t.chooseTile())}, t.err()
	}

	verdict, solved := t.solve(t.budget.Part(solveShare))
	steps := t.steps()
	request := search.Request{Depth: t.depth, Lines: max(lines, 1), Window: 2 * search.Infinity}
	var reports []Report
	if solved {
		// The proven steps come first, whatever a selective search makes of the others.
		reports = t.reportsOf(t.rank(verdict.Steps, request, t.budget.Part(0.5)), &verdict)
		steps = slices.DeleteFunc(steps, func(s split.Step) bool { return slices.Contains(verdict.Steps, s) })
		request.Lines -= len(reports)
	}
	if request.Lines > 0 && len(steps) > 0 {
		reports = append(reports, t.reportsOf(t.rank(steps, request, t.budget), nil)...)
	}
	return reports, t.err()
}

func (t *moveSearch) reportsOf(ranking search.Ranking, verdict *solve.Verdict) []Report {
	reports := make([]Report, len(ranking.Best))
	for i := range reports {
		if reports[i] = t.stamp(t.reportOf(ranking, i)); verdict != nil {
			t.prove(&reports[i], *verdict)
		}
	}
	return reports
}
