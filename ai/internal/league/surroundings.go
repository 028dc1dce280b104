package league

import (
	"math/rand/v2"

	"colony/core/split"
)

// surroundings is a family of evaluations that look a few steps round each stack, and no further.
type surroundings struct {
	radius    int
	doubtful  float64 // what a hex counts for if another seat can land on it or stands beside it
	landings  bool    // which of those it minds
	need      float64 // the hexes for each piece with which it expects to spread half
	exitRisks exitRisks
}

func randomSurroundings(care float64, rng *rand.Rand) surroundings {
	return surroundings{
		radius: 2 + rng.IntN(3), doubtful: 0.7 * rng.Float64(), landings: rng.IntN(2) == 0,
		need: care * (0.1 + 0.4*rng.Float64()), exitRisks: randomExitRisks(care, rng),
	}
}

func (s surroundings) estimate(p *split.Position, seat int) float64 {
	field, free := p.Field(), p.Free()
	if p.Owned(seat).Empty() {
		return float64(p.Stack())
	}
	others := p.Tall().Without(p.Owned(seat))
	doubtful := field.Around(others)
	if s.landings {
		doubtful = split.Set{}
		for c := range others.All {
			doubtful = doubtful.Or(p.Targets(c))
		}
	}
	hexes := float64(p.Held(seat))
	for c := range p.Tall().And(p.Owned(seat)).All {
		exits := field.Neighbours(c).And(free)
		near := exits
		for range s.radius - 1 {
			near = near.Or(field.Around(near).And(free))
		}
		if spare := float64(field.Room(c, free, p.Pieces(c)-1)); spare > 0 {
			room := float64(near.Len()) - (1-s.doubtful)*float64(near.And(doubtful).Len())
			hexes += spare * (room/(room+s.need*spare) - s.exitRisks[exits.Len()])
		}
	}
	return hexes
}
