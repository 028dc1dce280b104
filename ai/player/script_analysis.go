package player

import (
	"math"
	"slices"

	"colony/ai/internal/evaluation"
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
		whole := t.budget.OrNodes(stageNodes)
		t.budget = whole.Part(0.8)
		tile := t.chooseTile().Move
		_, hook := t.moveHooks()
		t.budget = whole
		reports = t.measureTiles([]Report{{Move: tile, Hook: hook.name, Rating: t.bonus[tile]}})
	case building:
		reports = t.measureTiles(reports[:min(lines, len(reports))])
	case reports == nil:
		reports = t.rankWithBonus(t.budget)
	default:
		reports = t.searchChoices(reports[:min(lines, len(reports))], lines)
	}
	reports = reports[:min(lines, len(reports))]
	for i := range reports {
		reports[i] = t.stamp(reports[i])
	}
	return reports, t.err()
}

// measureTiles gives the script's tiles their scores, and keeps their order.
func (t *moveSearch) measureTiles(chosen []Report) []Report {
	s, evaluator := &study{moveSearch: t}, &evaluation.Evaluator{Networks: t.networks}
	value := func(field *split.Position) float64 { return evaluator.FieldValue(field, t.p.Turn()) }
	b, seed := t.budget.OrNodes(stageNodes), t.rng.Uint64()
	for i, choice := range chosen {
		for _, trial := range s.trialsOf(choice.Move) {
			s.measure([]*tileTrial{trial}, value, seed, math.MaxInt, b.Part(1/float64(len(chosen)-i)))
			chosen[i] = s.tileReport(trial)
			chosen[i].Hook, chosen[i].Rating = choice.Hook, choice.Rating
		}
	}
	return chosen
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
