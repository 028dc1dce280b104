package tune

import (
	"math/rand/v2"

	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// voronoi is a family of the league's evaluations that shares nothing with Colony's own. Each
// stack gets the hexes that it is nearest to, and is trusted more with each exit.
type voronoi struct {
	blocked   float64 // the chance of losing one exit
	crowding  float64 // the loss for each piece without a hex of its own
	territory float64 // the gain for each hex
	landings  float64 // and for each place to land

	evaluation.Voronoi
}

func randomVoronoi(care float64, rng *rand.Rand) *voronoi {
	return &voronoi{
		blocked: fear(care, rng), crowding: 0.3 + 0.6*rng.Float64(),
		territory: 0.1 * rng.Float64() * rng.Float64(), landings: pick(rng, 0, 0, 0.08*rng.Float64()),
	}
}

// estimate returns the hexes that each seat may expect to end with.
func (v *voronoi) estimate(p *split.Position) (hexes [split.MaxPlayers]float64) {
	field := p.Field()
	v.Divide(p)
	for seat := range p.Players() {
		if hexes[seat] = float64(p.Held(seat)); p.Owned(seat).Empty() {
			hexes[seat] = float64(p.Rules().Stack)
		}
		for i, c := range v.Cells {
			if !p.Owned(seat).Has(c) {
				continue
			}
			spare, risk := float64(p.Pieces(c)-1), 1.0
			room := v.Land(i)
			for range field.Neighbours(c).And(p.Free()).Len() {
				risk *= v.blocked
			}
			hexes[seat] += (1-risk)*(spare-v.crowding*max(0, spare-room)) + v.territory*room
			if v.landings > 0 {
				hexes[seat] += v.landings * float64(p.Targets(c).Len())
			}
		}
	}
	return hexes
}
