package match

import "colony/core/split"

// Game is a finished game of a match.
type Game struct {
	// Number counts from 0. The games of one round, one from each seat, follow each other.
	Number int
	// Seat and Standing are those of Us.
	Seat     int
	Standing split.Standing
	// Seed is what [colony/ai/player.Deal] laid the field from, if the match is dealt.
	Seed uint64
	// Moves are those that the players made.
	Moves []split.Move
}
