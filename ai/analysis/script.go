package analysis

import (
	"math"
	"slices"

	"colony/ai/internal/search"
	"colony/ai/player"
	"colony/core/split"
)

// scriptReports is the analysis of a position in which the script chooses or rates the moves, as it
// would in a game. It is nil if the script leaves this position to the player.
func (s *study) scriptReports() ([]player.Report, error) {
	reports, scored, err := s.ScriptMoves()
	reports = reports[:min(s.Lines, len(reports))]
	switch {
	case err != nil || reports == nil:
		return nil, err
	case scored:
	case s.Position.Phase() == split.Building:
		reports = s.measureTiles(reports)
	default:
		reports = s.searchChoices(reports, s.Lines)
	}
	for i := range reports {
		reports[i] = s.Stamp(reports[i])
	}
	return reports, s.Err()
}

// measureTiles gives the script's tiles their scores, and keeps their order.
func (s *study) measureTiles(chosen []player.Report) []player.Report {
	value := s.fieldValue()
	b, seed := s.Budget.Bounded(), s.Rand().Uint64()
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
func (s *study) searchChoices(chosen []player.Report, lines int) (reports []player.Report) {
	others := s.Steps()
	for i, choice := range chosen {
		step := s.Position.StepOf(choice.Move)
		ranking := s.Rank([]split.Step{step}, search.Request{Depth: s.Depth, Lines: 1},
			s.Budget.Part(1/float64(lines-i)))
		r := s.ReportOf(ranking, 0)
		r.Hook, r.Rating = choice.Hook, choice.Rating
		reports = append(reports, r)
		others = slices.DeleteFunc(others, func(other split.Step) bool { return other == step })
	}
	if len(others) > 0 && len(chosen) < lines {
		request := search.Request{Depth: s.Depth, Lines: lines - len(chosen), Window: 2 * search.Infinity}
		ranking := s.Rank(others, request, s.Budget)
		for i := range ranking.Best {
			reports = append(reports, s.ReportOf(ranking, i))
		}
	}
	return reports
}
