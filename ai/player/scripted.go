package player

import (
	"cmp"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// moveHook is a hook that rates the moves of one phase.
type moveHook struct {
	name string
	rate func(*split.Position, split.Move) (float64, error)
}

// moveHooks returns the hook that replaces the player's choice in this phase, and the one that adds to it.
func (t *moveSearch) moveHooks() (score, bonus moveHook) {
	switch t.p.Phase() {
	case split.Building:
		return moveHook{"score_tile", t.hooks.ScoreTile}, moveHook{"tile_bonus", t.hooks.TileBonus}
	case split.Placing:
		return moveHook{"score_placement", t.hooks.ScorePlacement}, moveHook{"placement_bonus", t.hooks.PlacementBonus}
	default:
		return score, bonus
	}
}

// askScript reports whether a hook of the script has chosen the move. If none has, it leaves the
// script's bonuses for the player's own choice.
func (t *moveSearch) askScript() (Report, bool, error) {
	chosen, err := t.scriptChoices()
	if len(chosen) > 0 {
		return chosen[0], true, nil
	}
	if err == nil && t.bonus != nil && t.p.Phase() == split.Placing {
		// The sound search weighs the bonuses. The later stages choose among moves that have the same.
		best := t.rankWithBonus(t.budget.Part(0.5))[0].Rating
		t.moves = slices.DeleteFunc(t.moves, func(m split.Move) bool { return t.bonus[m] != best })
	}
	return Report{}, false, err
}

// scriptChoices returns the moves that the script puts in place of the player's, the best first.
// With none, it sets t.bonus if the script prefers some moves to others.
func (t *moveSearch) scriptChoices() ([]Report, error) {
	if t.hooks.Choose != nil {
		move, chosen, err := t.hooks.Choose(t.p, t.moves)
		if err == nil && chosen {
			err = t.p.Check(move)
		}
		if err != nil {
			return nil, err
		}
		if chosen {
			return []Report{{Move: move, Hook: "choose"}}, nil
		}
	}
	score, bonus := t.moveHooks()
	if score.rate != nil || bonus.rate == nil {
		return t.rateMoves(score)
	}
	rated, err := t.rateMoves(bonus)
	if err != nil || rated[0].Rating == rated[len(rated)-1].Rating {
		return nil, err
	}
	t.moves, t.bonus = t.moves[:len(rated)], make(map[split.Move]float64, len(rated))
	for _, r := range rated {
		t.bonus[r.Move] = r.Rating
	}
	return nil, nil
}

// rateMoves returns as many moves as there is time to rate, the best first.
func (t *moveSearch) rateMoves(hook moveHook) (rated []Report, err error) {
	if hook.rate == nil {
		return nil, nil
	}
	for _, m := range t.moves {
		rating, err := hook.rate(t.p, m)
		if err != nil {
			return nil, err
		}
		if rated = append(rated, Report{Move: m, Hook: hook.name, Rating: rating}); t.budget.Spent() {
			break
		}
	}
	slices.SortStableFunc(rated, func(a, b Report) int { return cmp.Compare(b.Rating, a.Rating) })
	return rated, nil
}

// withBonus adds a move's bonus to a score. No bonus outweighs a decided game.
func (t *moveSearch) withBonus(score search.Score, m split.Move) float64 {
	if score.Decided() {
		return 1e12 * float64(score)
	}
	return score.Hexes() + t.bonus[m]
}

// rankWithBonus returns the placements by their scores and bonuses together.
func (t *moveSearch) rankWithBonus(b budget.Budget) []Report {
	slices.SortStableFunc(t.moves, func(a, b split.Move) int { return cmp.Compare(t.bonus[b], t.bonus[a]) })
	ranking := t.rank(t.steps(), search.Request{Depth: t.depth, Lines: len(t.moves), Window: 2 * search.Infinity}, b)
	_, hook := t.moveHooks()
	reports, sums := make([]Report, len(ranking.Best)), map[split.Move]float64{}
	for i, choice := range ranking.Best {
		r := t.stamp(t.reportOf(ranking, i))
		r.Hook, r.Rating, sums[r.Move] = hook.name, t.bonus[r.Move], t.withBonus(choice.Score, r.Move)
		r.Score += r.Rating
		reports[i] = r
	}
	slices.SortStableFunc(reports, func(a, b Report) int { return cmp.Compare(sums[b.Move], sums[a.Move]) })
	return reports
}

// builtInProspect judges the end of a line without the script, whose numbers need not be chances.
func (t *moveSearch) builtInProspect(line []split.Move) float64 {
	end, seat := *t.p, t.p.Turn()
	for _, m := range line {
		end.Advance(end.StepOf(m))
	}
	if end.Over() {
		return search.Final(&end, seat).Prospect()
	}
	weights := builtIn().weights
	return eval.Prospect((&evaluation.Evaluator{Networks: t.networks}).Score(&end, seat, &weights))
}
