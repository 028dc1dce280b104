package opponent

import (
	"math/rand/v2"
	"slices"

	"colony/ai/internal/layout"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// The habits are a grid of contact by reach, and then habits that also mind where the last tiles went.
const (
	gridHabits = 24
	habitCount = gridHabits + 36
)

var habits, habitPrior = func() (all [habitCount]layout.Habit, prior [habitCount]float64) {
	list := all[:0]
	for _, contact := range [...]float64{-1.5, 0, 0.4, 0.8, 1.5, 3} {
		for _, reach := range [...]float64{-0.6, 0, 0.7, 2} {
			list = append(list, layout.Habit{layout.Contact: contact, layout.Reach: reach})
		}
	}
	for _, contact := range [...]float64{-4, -1, 1.5} {
		for _, reach := range [...]float64{0, 1.5, 5} {
			for _, other := range [...]layout.Habit{{layout.Jump: -2}, {layout.Follow: -1.5}, {layout.Follow: 1}, {}} {
				other[layout.Contact], other[layout.Reach] = contact, reach
				list = append(list, other)
			}
		}
	}
	// The further a habit is from laying snugly, the rarer.
	total := 0.0
	for i, h := range all {
		h[layout.Contact] -= layout.Snug()[layout.Contact]
		distance := 0.0
		for _, weight := range h {
			distance += float64(weight * weight)
		}
		prior[i] = 1 / (1 + distance)
		total += prior[i]
	}
	for i := range prior {
		prior[i] /= total
	}
	return all, prior
}()

// TileChoice is how likely each habit was to lay the tile that a rival did.
type TileChoice struct {
	likelihoods [habitCount]float64
	moves       int
}

// NewTileChoice describes a tile that was laid in p. It returns nil if the tile is not legal.
func NewTileChoice(p *split.Position, tile split.Move) *TileChoice {
	const sharpness = 1.7 // a softmax this sharp is close to a habit's choice by normal noise
	moves := p.Moves()
	laid := slices.Index(moves, tile)
	if laid < 0 {
		return nil
	}
	t, chances := &TileChoice{moves: len(moves)}, make([]float32, len(moves))
	for i, scores := range layout.Scores(p, moves, habits[:]...) {
		for j, score := range scores {
			chances[j] = float32(sharpness * score)
		}
		neural.Softmax(chances)
		t.likelihoods[i] = float64(chances[laid])
	}
	return t
}

// chance returns the tile's probability by a belief about the habit.
func (t *TileChoice) chance(belief *[habitCount]float64) (chance float64) {
	for i, likelihood := range t.likelihoods {
		chance += float64(belief[i] * likelihood)
	}
	return max(chance, 1e-3/float64(t.moves))
}

// DrawHabit draws the rival's way of laying tiles from the posterior.
func (m *Model) DrawHabit(rng *rand.Rand) layout.Habit { return habits[Draw(m.Habits[:], rng)] }
