package opponent

import (
	"colony/core/hex"
	"colony/core/split"
)

// The parameters of a heuristic.
const (
	blocked   = iota // the chance of losing one exit
	crowding         // the loss for each spare piece without a hex of its own
	territory        // the gain for each hex that a stack is nearest to
	sight            // and for each hex on its lines
	height           // the loss for each spare piece squared
	parameters
)

// heuristic is a simple evaluation of a seat's stacks, such as a rival may judge by.
type heuristic [parameters]float64

// heuristics spans the ways of judging by territory, and by lines.
var heuristics = func() (all [64]heuristic) {
	grid := all[:0]
	for _, risk := range [...]float64{0.15, 0.3, 0.45, 0.6} {
		for _, loss := range [...]float64{0.25, 0.5, 0.75, 1} {
			for _, gain := range [...]float64{0.01, 0.05, 0.1} {
				grid = append(grid, heuristic{blocked: risk, crowding: loss, territory: gain})
			}
		}
		for _, gain := range [...]float64{0.02, 0.08} {
			grid = append(grid, heuristic{blocked: risk, sight: gain}, heuristic{blocked: risk, sight: gain, height: 0.015})
		}
	}
	return all
}()

// terms holds what each parameter of a heuristic multiplies, for each seat. In place of the chance of losing an
// exit it holds the hexes that the seat may expect by that chance alone.
type terms [split.MaxPlayers][parameters]float64

// sum sets the terms of a survey, for a chance of losing an exit. Products are not fused, so that all
// processors agree.
func (t *terms) sum(s *survey, chance float64) {
	risks := [hex.Directions + 1]float64{1}
	for exits := range hex.Directions {
		risks[exits+1] = risks[exits] * chance
	}
	for seat, held := range s.held {
		t[seat] = [parameters]float64{blocked: held}
	}
	for i := range s.stacks {
		st := &s.stacks[i]
		own, safety := &t[st.seat], 1-risks[st.exits]
		own[blocked] += float64(safety * st.spare)
		if st.spare > st.land {
			own[crowding] -= float64(safety * (st.spare - st.land))
		}
		own[territory] += st.land
		own[sight] += st.sight
		own[height] -= float64(st.spare * st.spare)
	}
}

// estimate returns the hexes that a seat may expect to end with, and the most that another may.
func (h *heuristic) estimate(t *terms, seat, seats int) (own, other float64) {
	for anyone := range seats {
		a := &t[anyone]
		hexes := a[blocked] + float64(h[crowding]*a[crowding]) + float64(h[territory]*a[territory]) +
			float64(h[sight]*a[sight]) + float64(h[height]*a[height])
		if anyone == seat {
			own = hexes
		} else if hexes > other {
			other = hexes
		}
	}
	return own, other
}
