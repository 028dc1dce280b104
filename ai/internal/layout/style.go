package layout

import (
	"math"
	"math/rand/v2"

	"colony/core/split"
)

// Style is a habit that changes evenly from the first tile to the last.
type Style struct{ First, Last Habit }

// Always returns the style that keeps to one habit.
func Always(h Habit) Style { return Style{h, h} }

// Styles holds the style of each seat.
type Styles [split.MaxPlayers]Style

// At returns the habit for the next tile in p.
func (s Style) At(p *split.Position) Habit {
	return s.at(p.Field().Len()/split.TileSize, p.TilesLeft())
}

// at returns the habit after so many tiles, with so many left.
func (s *Style) at(laid, left int) (h Habit) {
	progress := float64(laid) / float64(max(1, laid+left-1))
	for f := range h {
		h[f] = s.First[f] + float64(progress*(s.Last[f]-s.First[f]))
	}
	return h
}

// spread is how much each weight of a habit varies in the family of styles. The family holds round fields, arms,
// combs, zigzags, rings and chains of pockets.
var spread = Habit{Contact: 2, Neck: 3, Reach: 3, Jump: 1.5, Crowding: 1, Holes: 4, Line: 1.2, Follow: 1.5}

// Mutated returns a style near this one. At a distance of 1 it may be any of the family. Weights are rounded and
// limited: only the ratios of large ones matter, and mutations must stay able to change those.
func (s Style) Mutated(distance float64, rng *rand.Rand) Style {
	const largest = 3
	for f, spread := range spread {
		bounded := func(w float64) float64 { return math.Round(100*max(-largest*spread, min(largest*spread, w))) / 100 }
		both, trend := distance*spread*rng.NormFloat64(), distance*spread*rng.NormFloat64()/2
		s.First[f], s.Last[f] = bounded(s.First[f]+both-trend), bounded(s.Last[f]+both+trend)
	}
	return s
}
