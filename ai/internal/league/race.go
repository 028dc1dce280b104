package league

import (
	"math/rand/v2"

	"colony/core/split"
)

// race is a family of evaluations that count the ground which a seat reaches well before any other, stretch by stretch.
type race struct {
	lead      int     // in steps; from fenced on, only ground that no other seat can reach at all counts
	homeless  float64 // the share of the pieces without such ground that it expects to spread all the same
	surplus   float64 // the gain for each hex of such ground
	exact     bool    // it knows that pieces cannot pass its own stacks
	fear      float64 // the weight of the exits' risks
	exitRisks exitRisks
}

const fenced = 4

// randomRace returns a race that needs a long lead if it is to build fences.
func randomRace(fences bool, care float64, rng *rand.Rand) race {
	r := race{
		lead: Pick(rng, 0, 1, 1, 1), homeless: 0.2 + 0.6*rng.Float64(), surplus: 0.06 * rng.Float64(),
		exact: rng.IntN(3) > 0, fear: Pick(rng, 0.3, 0.6, 1), exitRisks: randomExitRisks(care, rng),
	}
	if fences {
		r.lead, r.surplus = Pick(rng, 1, 2, 2, 3, fenced), Pick(rng, 0.02, 0.1, 0.25)*rng.Float64()
	}
	return r
}

func (r race) estimate(p *split.Position, seat int) float64 {
	field, free := p.Field(), p.Free()
	if p.Owned(seat).Empty() {
		return float64(p.Stack())
	}
	stacks := p.Tall().And(p.Owned(seat))
	ground := r.ground(p, stacks, p.Tall().Without(stacks))
	hexes := float64(p.Held(seat)) + r.surplus*float64(ground.Len())
	for rest := stacks; !rest.Empty(); {
		stretch, pieces, housed := field.Flood(split.Only(rest.First()), ground.Or(stacks)), 0, 0
		for c := range stretch.And(rest).All {
			spare, exits := field.Room(c, free, p.Pieces(c)-1), field.Neighbours(c).And(free)
			pieces += spare
			if !exits.Meets(ground) || r.lead < 2 {
				hexes -= r.fear * r.exitRisks[exits.Len()] * float64(spare)
			}
			if r.exact {
				spare = field.Room(c, ground, spare)
			}
			housed += spare
		}
		housed = min(housed, stretch.And(ground).Len())
		hexes += 0.97*float64(housed) + r.homeless*float64(pieces-housed)
		rest = rest.Without(stretch)
	}
	return hexes
}

// ground returns the free hexes that the own stacks reach with the lead over the others.
func (r race) ground(p *split.Position, own, others split.Set) (ground split.Set) {
	field, open := p.Field(), p.Free()
	if r.lead >= fenced {
		return field.Flood(own, open).And(open).Without(field.Flood(others, open))
	}
	spreadOthers := func() {
		others = field.Around(others).And(open)
		open = open.Without(others)
	}
	for range r.lead {
		spreadOthers()
	}
	for ; !own.Empty(); spreadOthers() {
		own = field.Around(own).And(open)
		ground, open = ground.Or(own), open.Without(own)
	}
	return ground
}
