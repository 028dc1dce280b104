package layout

import (
	"math/rand/v2"

	"colony/core/hex"
	"colony/core/split"
)

// sketch is a field that can be added to far faster than a real one. Its grid wraps round, which
// at worst forbids a tile that would have fitted.
type sketch struct {
	laid   []hex.Hex
	shapes []split.Tile
	// previous is set where a tile should touch the one before.
	previous bool
	grid     [side][side]bool
}

const side = 128

func newSketch(p *split.Position) *sketch {
	s := &sketch{shapes: p.Rules().Tile.Turns(), previous: p.Rules().Touch == split.TouchPrevious}
	s.add(p.Field().Hexes())
	return s
}

func (s *sketch) at(h hex.Hex) *bool { return &s.grid[h.R&(side-1)][h.Q&(side-1)] }

func (s *sketch) add(hexes []hex.Hex) {
	for _, h := range hexes {
		*s.at(h) = true
	}
	s.laid = append(s.laid, hexes...)
}

// rewind takes away all but the first so many hexes.
func (s *sketch) rewind(hexes int) {
	for _, h := range s.laid[hexes:] {
		*s.at(h) = false
	}
	s.laid = s.laid[:hexes]
}

// contact returns the number of edges that a tile shares with the field, or -1 if it covers any.
func (s *sketch) contact(t split.Tile) int {
	edges := 0
	for _, h := range t {
		if *s.at(h) {
			return -1
		}
		for d := range hex.Directions {
			if *s.at(h.Neighbour(d)) {
				edges++
			}
		}
	}
	return edges
}

// lay adds the best liked of a few random tiles that fit.
func (s *sketch) lay(habit Habit, rng *rand.Rand) {
	const compared, triesByPrevious = 32, 200
	best, bestLiking := s.shapes[rng.IntN(len(s.shapes))], 0.0
	for found, tries := 0, 0; found < compared && len(s.laid) > 0; tries++ {
		anchors := s.laid
		if s.previous && tries < triesByPrevious {
			anchors = anchors[max(0, len(anchors)-split.TileSize):]
		}
		rim := anchors[rng.IntN(len(anchors))].Neighbour(hex.Direction(rng.IntN(int(hex.Directions))))
		shape := s.shapes[rng.IntN(len(s.shapes))]
		t := shape.Moved(rim.Sub(shape[rng.IntN(split.TileSize)]))
		if contact := s.contact(t); contact > 0 {
			if liking := habit.liking(s, t, contact, rng); found == 0 || liking > bestLiking {
				best, bestLiking = t, liking
			}
			found++
		}
	}
	s.add(best[:])
}

// finish lays the tiles that are left, from the given seat's turn on, and returns the position then.
func (s *sketch) finish(rules split.Rules, turn, tiles int, habits *Habits, rng *rand.Rand) (split.Position, error) {
	for range tiles {
		s.lay(habits[turn], rng)
		turn = (turn + 1) % rules.Players
	}
	return split.Arrange(rules, turn, 0, s.laid, nil)
}
