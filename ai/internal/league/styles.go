package league

import (
	"math/rand/v2"

	"colony/ai/internal/layout"
)

// Style returns a way of laying tiles.
func (l *League) Style(outward bool, rng *rand.Rand) layout.Style {
	uniform := func(least, most float64) float64 { return least + (most-least)*rng.Float64() }
	var h layout.Habit
	switch lot := rng.IntN(20); {
	case outward && lot < 7: // an arm
		h = layout.Habit{layout.Contact: uniform(0, 1.2), layout.Reach: uniform(0.5, 3)}
	case outward && lot < 10: // a peninsula of its own
		h = layout.Habit{layout.Contact: uniform(-1, 2), layout.Reach: uniform(0, 2), layout.Jump: -uniform(0.5, 3)}
	case outward && lot < 13: // corridors
		h = layout.Habit{layout.Contact: -uniform(0.5, 4), layout.Reach: uniform(0, 4), layout.Crowding: -uniform(0, 1)}
	case outward && lot < 16: // branches and holes
		h = layout.Habit{layout.Contact: -uniform(0.5, 4), layout.Holes: uniform(0, 5)}
	case outward:
		return l.Safest.Mutated(0.1, rng)
	case lot < 13:
		h = layout.Habit{layout.Contact: uniform(0.3, 1.3), layout.Follow: Pick(rng, 0, 0, -uniform(0, 1))}
	case lot < 16:
		h = layout.Habit{layout.Contact: uniform(1, 3), layout.Reach: -uniform(0, 1)}
	case lot == 19:
		return layout.Style{}.Mutated(1, rng)
	}
	return layout.Always(h)
}
