package search

import "colony/core/split"

// MovesLeft returns a number of placements and splits that the game cannot outlast.
func MovesLeft(p *split.Position) int {
	moves := 0
	for c := range p.Tall().And(p.Field().Around(p.Free())).All {
		moves += p.Pieces(c) - 1
	}
	for seat := range p.Players() {
		if p.Owned(seat).Empty() {
			moves += p.Stack()
		}
	}
	return min(moves, p.Free().Len())
}
