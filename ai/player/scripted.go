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
func (t *Search) moveHooks() (score, bonus moveHook) {
	switch t.Position.Phase() {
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
func (t *Search) askScript() (Report, bool, error) {
	chosen, err := t.scriptChoices()
	if len(chosen) > 0 {
		return chosen[0], true, nil
	}
	if err == nil && t.bonus != nil && t.Position.Phase() == split.Placing {
		// The sound search weighs the bonuses. The later stages choose among moves that have the same.
		best := t.rankWithBonus(t.Budget.Part(0.5))[0].Rating
		t.Moves = slices.DeleteFunc(t.Moves, func(m split.Move) bool { return t.bonus[m] != best })
	}
	return Report{}, false, err
}

// ScriptMoves returns the moves that the script chooses or rates, as it would in a game, the best first. It returns nil
// if the script leaves this position to the player. Scored says that the reports have their scores already.
func (t *Search) ScriptMoves() (reports []Report, scored bool, err error) {
	if reports, err = t.scriptChoices(); err != nil || reports != nil || t.bonus == nil {
		return reports, false, err
	}
	if t.Position.Phase() != split.Building {
		return t.rankWithBonus(t.Budget), true, nil
	}
	whole := t.Budget.Bounded()
	t.Budget = whole.Part(0.8)
	tile := t.chooseTile().Move
	_, hook := t.moveHooks()
	t.Budget = whole
	return []Report{{Move: tile, Hook: hook.name, Rating: t.bonus[tile]}}, false, nil
}

// scriptChoices returns the moves that the script puts in place of the player's, the best first.
// With none, it sets t.bonus if the script prefers some moves to others.
func (t *Search) scriptChoices() ([]Report, error) {
	if t.hooks.Choose != nil {
		move, chosen, err := t.hooks.Choose(t.Position, t.Moves)
		if err == nil && chosen {
			err = t.Position.Check(move)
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
	t.Moves, t.bonus = t.Moves[:len(rated)], make(map[split.Move]float64, len(rated))
	for _, r := range rated {
		t.bonus[r.Move] = r.Rating
	}
	return nil, nil
}

// rateMoves returns as many moves as there is time to rate, the best first.
func (t *Search) rateMoves(hook moveHook) (rated []Report, err error) {
	if hook.rate == nil {
		return nil, nil
	}
	for _, m := range t.Moves {
		rating, err := hook.rate(t.Position, m)
		if err != nil {
			return nil, err
		}
		rated = append(rated, Report{Move: m, Hook: hook.name, Rating: rating})
		if t.Budget.Spent() {
			break
		}
	}
	slices.SortStableFunc(rated, func(a, b Report) int { return cmp.Compare(b.Rating, a.Rating) })
	return rated, nil
}

// withBonus adds a move's bonus to a score. No bonus outweighs a decided game.
func (t *Search) withBonus(score search.Score, m split.Move) float64 {
	if score.Decided() {
		return 1e12 * float64(score)
	}
	return score.Hexes() + t.bonus[m]
}

// rankWithBonus returns the placements by their scores and bonuses together.
func (t *Search) rankWithBonus(b budget.Budget) []Report {
	slices.SortStableFunc(t.Moves, func(a, b split.Move) int { return cmp.Compare(t.bonus[b], t.bonus[a]) })
	ranking := t.Rank(t.Steps(), search.Request{Depth: t.Depth, Lines: len(t.Moves), Window: 2 * search.Infinity}, b)
	_, hook := t.moveHooks()
	reports, sums := make([]Report, len(ranking.Best)), map[split.Move]float64{}
	for i, choice := range ranking.Best {
		r := t.Stamp(t.ReportOf(ranking, i))
		r.Hook, r.Rating, sums[r.Move] = hook.name, t.bonus[r.Move], t.withBonus(choice.Score, r.Move)
		r.Score += r.Rating
		reports[i] = r
	}
	slices.SortStableFunc(reports, func(a, b Report) int { return cmp.Compare(sums[b.Move], sums[a.Move]) })
	return reports
}

// builtInProspect judges the end of a line without the script, whose numbers need not be chances.
func (t *Search) builtInProspect(line []split.Move) float64 {
	end, seat := *t.Position, t.Position.Turn()
	for _, m := range line {
		end.Advance(end.StepOf(m))
	}
	if end.Over() {
		return search.Final(&end, seat).Prospect()
	}
	weights := builtIn().weights
	return eval.Prospect((&evaluation.Evaluator{Networks: t.networks}).Score(&end, seat, &weights))
}
