// Package search looks ahead from a position and ranks its steps.
//
// It is a selective principal variation search: it leaves out split sizes and late moves, so its
// scores are estimates. Proofs come from package solve.
package search

import (
	"math"

	"colony/ai/eval"
	"colony/core/split"
)

// Score is the worth of a position to one seat, in parts of a hex. A won game is above every
// estimate, whatever its margin, and a drawn one is 0.
type Score int32

const (
	// PerHex is the score of a lead of one hex.
	PerHex Score = 200
	// Infinity is above every score.
	Infinity Score = 32000

	won Score = 50 * PerHex
)

// Estimate converts hexes to a score. Large values, which a script may give, are squeezed below a
// win without losing their order.
func Estimate(hexes float64) Score {
	const linear, most = 20, float64(won/PerHex - 1)
	if size := math.Abs(hexes); size > linear {
		hexes = math.Copysign(min(most, linear+2*math.Log1p((size-linear)/2)), hexes)
	}
	return Score(hexes * float64(PerHex))
}

// Final returns the score of a finished game.
func Final(p *split.Position, seat int) Score {
	const most = 100
	standing := p.Standing(seat)
	if standing.Result == 0 && p.Players() > 2 {
		// A draw with fewer rivals is half way to a win, and a search needs steps to climb.
		const perRivalBeaten = PerHex * 3 / 10
		beaten := Score(0)
		for rival := range p.Players() {
			if p.Score(rival) < p.Score(seat) {
				beaten++
			}
		}
		return beaten * perRivalBeaten
	}
	return Score(standing.Result)*won + Score(max(-most, min(most, standing.Lead)))*PerHex
}

// Decided reports whether the score is that of a finished game with a winner.
func (s Score) Decided() bool { return s >= won || s <= -won }

// Hexes returns the expected lead.
func (s Score) Hexes() float64 {
	switch {
	case s >= won:
		s -= won
	case s <= -won:
		s += won
	}
	return float64(s) / float64(PerHex)
}

// Prospect returns the expected result, from -1 to 1. For a decided game it stops a little short
// of certainty, so that the margin still counts and learned scores stay near the lead in hexes.
func (s Score) Prospect() float64 {
	hexes := s.Hexes()
	if s.Decided() {
		hexes = math.Copysign(max(1.5, 1+float64(0.8*math.Abs(hexes))), float64(s))
	}
	return eval.Prospect(hexes)
}

// Less returns the score whose prospect is worse by so much.
func (s Score) Less(prospect float64) Score {
	lower := s.Prospect() - prospect
	if s >= won {
		return won
	}
	if lower <= -1 {
		return -Infinity
	}
	return min(s, Estimate(eval.Lead(lower)))
}
