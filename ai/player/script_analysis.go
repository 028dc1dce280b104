package player

import (
	"slices"

	"colony/ai/internal/search"
	"colony/core/split"
)

// scriptReports is the analysis of a position in which the script chooses or rates the moves, as it
// would in a game. It is nil if the script leaves this position to the player.
func (t *moveSearch) scriptReports(lines int) ([]Report, error) {
	lines = max(lines, 1)
	reports, err := t.scriptChoices()
	switch building := t.p.Phase() == split.Building; {
	case err != nil || reports == nil && t.bonus == nil:
		return nil, err
	case reports == nil && building:
		r := t.chooseTile()
		_, hook := t.moveHooks()
		r.Hook, r.Rating = hook.name, t.bonus[r.Move]
		reports = []Report{r}
	case reports == nil:
		reports = t.rankWithBonus(t.budget)
	case !building:
		reports = t.searchChoices(reports[:min(lines, len(reports))], lines)
	}
	reports = reports[:min(lines, len(reports))]
	for i := range reports {
		reports[i] = t.stamp(reports[i])
	}
	return reports, t.err()
}

// searchChoices gives the script's moves their scores, and fills the lines with the best of the others.
func (t *moveSearch) searchChoices(chosen []Report, lines int) (reports []Report) {
	others := t.steps()
	for i, choice := range chosen {
		step := t.p.StepOf(choice.Move)
		ranking := t.rank([]split.Step{step}, search.Request{Depth: t.depth, Lines: 1}, t.budget.Part(1/float64(lines-i)))
		r := t.reportOf(ranking, 0)
		r.Hook, r.Rating = choice.Hook, choice.Rating
		reports, others = append(reports, r), slices.DeleteFunc(others, func(s split.Step) bool { return s == step })
	}
	if len(others) > 0 && len(chosen) < lines {
		ranking := t.rank(others, search.Request{Depth: t.depth, Lines: lines - len(chosen), Window: 2 * search.Infinity}, t.budget)
		for i := range ranking.Best {
			reports = append(reports, t.reportOf(ranking, i))
		}
	}
	return reports
}
