package tune

import (
	"math/rand/v2"

	"colony/core/split"
)

// voronoi is the league's second family of evaluations, which shares nothing with Colony's own. Each
// stack gets the hexes that it is nearest to, and is trusted more with each exit.
type voronoi struct {
	blocked   float64 // the chance of losing one exit
	crowding  float64 // the loss for each piece without a hex of its own
	territory float64 // the gain for each hex
	landings  float64 // and for each place to land

	cells         []split.Cell
	fronts, lands []split.Set
}

func randomVoronoi(rng *rand.Rand) *voronoi {
	return &voronoi{
		blocked: 0.2 + 0.4*rng.Float64(), crowding: 0.3 + 0.6*rng.Float64(),
		territory: 0.1 * rng.Float64() * rng.Float64(), landings: pick(rng, 0, 0, 0.08*rng.Float64()),
	}
}

// estimate returns the hexes that each seat may expect to end with.
func (v *voronoi) estimate(p *split.Position) (hexes [split.MaxPlayers]float64) {
	field := p.Field()
	shared := v.divide(p)
	for seat := range p.Players() {
		if hexes[seat] = float64(p.Held(seat)); p.Owned(seat).Empty() {
			hexes[seat] = float64(p.Rules().Stack)
		}
		for i, c := range v.cells {
			if !p.Owned(seat).Has(c) {
				continue
			}
			spare, risk := float64(p.Pieces(c)-1), 1.0
			room := float64(v.lands[i].Len()) - float64(v.lands[i].And(shared).Len())/2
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

// divide spreads from all stacks at once, and returns the hexes that several reach together.
func (v *voronoi) divide(p *split.Position) (shared split.Set) {
	field, open := p.Field(), p.Free()
	v.cells, v.fronts, v.lands = v.cells[:0], v.fronts[:0], v.lands[:0]
	for c := range p.Tall().And(field.Around(open)).All {
		v.cells, v.fronts, v.lands = append(v.cells, c), append(v.fronts, split.Only(c)), append(v.lands, split.Set{})
	}
	for {
		var reached split.Set
		for i, front := range v.fronts {
			if !front.Empty() {
				front = field.Around(front).And(open)
				v.fronts[i], v.lands[i] = front, v.lands[i].Or(front)
				shared, reached = shared.Or(reached.And(front)), reached.Or(front)
			}
		}
		if reached.Empty() {
			return shared
		}
		open = open.Without(reached)
	}
}
