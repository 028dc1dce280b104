package opponent

import (
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/layout"
	"colony/core/split"
)

// habits are the ways of laying tiles that a rival may have.
var habits = func() (all [24]layout.Habit) {
	for i, contact := range [...]float64{-1.5, 0, 0.4, 0.8, 1.5, 3} {
		for j, reach := range [...]float64{-0.6, 0, 0.7, 2} {
			all[4*i+j] = layout.Habit{layout.Contact: contact, layout.Reach: reach}
		}
	}
	return all
}()

// habitEvidence holds the log-likelihood of each habit, less that of the likeliest.
type habitEvidence [len(habits)]float64

// observe adds the evidence of a tile that a rival laid in p.
func (e *habitEvidence) observe(p *split.Position, tile split.Move) {
	// A softmax this sharp is close to a habit's choice by normal noise.
	const sharpness, noise, discount = 1.7, 1e-4, 0.9
	moves := p.Moves()
	laid := slices.Index(moves, tile)
	if laid < 0 {
		return
	}
	for i, scores := range layout.Scores(p, moves, habits[:]...) {
		most, total := slices.Max(scores), 0.0
		for _, score := range scores {
			total += math.Exp(sharpness * (score - most))
		}
		e[i] = float64(discount*e[i]) + math.Log(noise+math.Exp(sharpness*(scores[laid]-most))/total)
	}
	most := slices.Max(e[:])
	for i := range e {
		e[i] -= most
	}
}

// HabitSampler returns a function that draws the rival's way of laying tiles from the posterior.
func (m *Memory) HabitSampler() func(rng *rand.Rand) layout.Habit {
	var cumulative [len(habits)]float64
	total := 0.0
	for i, h := range habits {
		fromSnug, reach := h[layout.Contact]-layout.Snug()[layout.Contact], h[layout.Reach]
		total += math.Exp(m.Habits[i] - float64(fromSnug*fromSnug) - float64(reach*reach))
		cumulative[i] = total
	}
	return func(rng *rand.Rand) layout.Habit {
		i, _ := slices.BinarySearch(cumulative[:], total*rng.Float64())
		return habits[i]
	}
}
