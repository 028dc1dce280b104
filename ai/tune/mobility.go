package tune

import (
	"math/rand/v2"

	"colony/ai/internal/evaluation"
	"colony/core/hex"
	"colony/core/split"
)

// mobility is a family of the league's evaluations that knows nothing of territory. It looks only at each
// stack's exits and lines.
type mobility struct {
	safety     [hex.Directions + 1]float64 // the share of spare pieces that it expects to spread, by exits
	sight      float64                     // the gain for each hex on a stack's lines
	height     float64                     // the loss for each spare piece squared, which splits stacks evenly
	countsRoom bool                        // so that it sees when a stack has been cut off
}

func randomMobility(care float64, rng *rand.Rand) mobility {
	m := mobility{sight: pick(rng, 0, 0.1*rng.Float64()), height: 0.025 * rng.Float64(), countsRoom: rng.IntN(4) == 0}
	// Each further exit is worth less than the one before, or the same.
	blocked, risk, linear := fear(care, rng), 1.0, pick(rng, 0, 1, rng.Float64())
	for exits := range m.safety {
		m.safety[exits], risk = (1-linear)*(1-risk)+linear*float64(exits)/float64(hex.Directions), risk*blocked
	}
	return m
}

// fear returns the chance of losing an exit that a rival reckons with.
func fear(care float64, rng *rand.Rand) float64 { return 1 - (0.8-0.4*rng.Float64())/(0.7+0.3*care) }

// estimate returns the hexes that each seat may expect to end with.
func (m mobility) estimate(p *split.Position) (hexes [split.MaxPlayers]float64) {
	for seat := range p.Players() {
		if hexes[seat] = float64(p.Held(seat)); p.Owned(seat).Empty() {
			hexes[seat] = float64(p.Rules().Stack)
		}
		for rest := p.Owned(seat).And(p.Tall()); !rest.Empty(); rest = rest.Rest() {
			c := rest.First()
			spare, exits := p.Pieces(c)-1, p.Field().Neighbours(c).And(p.Free()).Len()
			if m.countsRoom {
				spare = p.Field().Room(c, p.Free(), spare)
			}
			if hexes[seat] += (m.safety[exits] - m.height*float64(spare)) * float64(spare); m.sight > 0 {
				hexes[seat] += m.sight * float64(evaluation.Sight(p, c))
			}
		}
	}
	return hexes
}
