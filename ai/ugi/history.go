package ugi

import (
	"slices"

	"colony/core/split"
)

// history is the last position that was set, move by move. A runner sends the whole game before
// every move, and under a variant replaying it takes time that no clock counts.
type history struct {
	rules     split.Rules
	start     []string
	moves     []string
	positions []split.Position // before each move, and after the last
}

// follow is [ParsePosition], but plays only the moves that are new.
func (h *history) follow(rules split.Rules, words []string) (split.Position, error) {
	start, moves := cutMoves(words)
	if h.positions == nil || rules != h.rules || !slices.Equal(start, h.start) {
		p, err := parseStart(rules, start)
		if err != nil {
			return split.Position{}, err
		}
		*h = history{rules, start, nil, []split.Position{p}}
	}
	shared := 0
	for shared < min(len(moves), len(h.moves)) && moves[shared] == h.moves[shared] {
		shared++
	}
	h.moves, h.positions = h.moves[:shared], h.positions[:shared+1]
	for i := shared; i < len(moves); i++ {
		p, err := playText(h.positions[i], moves[i], i+1)
		if err != nil {
			return split.Position{}, err
		}
		h.moves, h.positions = append(h.moves, moves[i]), append(h.positions, p)
	}
	return h.positions[len(moves)], nil
}
