package league

import (
	"math/rand/v2"

	"colony/core/split"
)

// claims is a family of evaluations that give each free hex to the nearest stack, and expect a stack to spread as many
// pieces as it has hexes. Unlike [race], they take no two stacks of a seat together.
type claims struct {
	tied      float64 // what a hex counts for if another stack is as near
	homeless  float64 // the share of the pieces without a hex that it expects to spread all the same
	surplus   float64 // the gain for each hex beyond those that a stack needs
	exitRisks exitRisks
}

func randomClaims(care float64, rng *rand.Rand) claims {
	return claims{
		tied: 0.6 * rng.Float64(), homeless: Pick(rng, 0, 0.6*rng.Float64()), surplus: 0.15 * rng.Float64(),
		exitRisks: randomExitRisks(care*Pick(rng, 0.3, 1), rng),
	}
}

func (c claims) estimate(p *split.Position, seat int) float64 {
	if p.Owned(seat).Empty() {
		return float64(p.Stack())
	}
	field, free := p.Field(), p.Free()
	stacks := p.Tall().And(field.Around(free))
	hexes := float64(p.Held(seat))
	for from := range stacks.And(p.Owned(seat)).All {
		spare, claim := float64(field.Room(from, free, p.Pieces(from)-1)), c.claim(p, from, stacks)
		housed := min(spare, claim)
		spread := housed + c.homeless*(spare-housed)
		hexes += spread*(1-c.exitRisks[field.Neighbours(from).And(free).Len()]) + c.surplus*(claim-housed)
	}
	return hexes
}

// claim counts the free hexes that are nearer to one stack than to the others.
func (c claims) claim(p *split.Position, from split.Cell, stacks split.Set) (hexes float64) {
	own, others := split.Only(from), stacks.Without(split.Only(from))
	for open := p.Free(); !own.Empty(); open = open.Without(own).Without(others) {
		own, others = p.Field().Around(own).And(open), p.Field().Around(others).And(open)
		hexes += float64(own.Without(others).Len()) + c.tied*float64(own.And(others).Len())
	}
	return hexes
}
