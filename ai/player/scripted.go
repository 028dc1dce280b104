package player

import (
	"math"

	"colony/core/split"
)

// askScript reports whether a hook of the script has chosen the move.
func (t *moveSearch) askScript() (Report, bool, error) {
	if t.hooks.Choose != nil {
		move, chosen, err := t.hooks.Choose(t.p, t.moves)
		if err == nil && chosen {
			err = t.p.Check(move)
		}
		if err != nil || chosen {
			return Report{Move: move}, chosen, err
		}
	}

	var rate func(*split.Position, split.Move) (float64, error)
	switch t.p.Phase() {
	case split.Building:
		rate = t.hooks.ScoreTile
	case split.Placing:
		rate = t.hooks.ScorePlacement
	default:
	}
	if rate == nil {
		return Report{}, false, nil
	}
	choice, best := t.moves[0], math.Inf(-1)
	for _, m := range t.moves {
		rating, err := rate(t.p, m)
		if err != nil {
			return Report{}, false, err
		}
		if rating > best {
			choice, best = m, rating
		}
		if t.budget.Spent() {
			break
		}
	}
	return Report{Move: choice}, true, nil
}
