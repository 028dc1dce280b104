package league

import (
	"math/rand/v2"

	"colony/core/hex"
	"colony/core/split"
)

// exitRisks is the share of a stack's spare pieces that a rival expects to lose, by its exits.
type exitRisks [hex.Directions + 1]float64

// randomExitRisks takes each exit to be lost with the same chance.
func randomExitRisks(care float64, rng *rand.Rand) (risks exitRisks) {
	blocked := min(0.6, care*(0.08+0.35*rng.Float64()))
	risks[0] = 1
	for exits := 1; exits < len(risks); exits++ {
		risks[exits] = blocked * risks[exits-1]
	}
	return risks
}

// mobility is a family of evaluations that knows nothing of territory. It looks only at each stack's exits and lines.
type mobility struct {
	exitRisks
	sight      float64 // the gain for each hex on a stack's lines
	height     float64 // the loss for each spare piece squared, which splits stacks evenly
	countsRoom bool    // so that it sees when a stack has been cut off
}

func randomMobility(care float64, rng *rand.Rand) mobility {
	m := mobility{
		exitRisks: randomExitRisks(1.4*care, rng), sight: Pick(rng, 0, 0.1*rng.Float64()),
		height: 0.025 * rng.Float64(), countsRoom: rng.IntN(2) == 0,
	}
	// For some, each further exit is worth as much as the one before.
	linear := Pick(rng, 0, 1, rng.Float64())
	for exits := range m.exitRisks {
		m.exitRisks[exits] += linear * (1 - float64(exits)/float64(hex.Directions) - m.exitRisks[exits])
	}
	return m
}

func (m mobility) estimate(p *split.Position, seat int) float64 {
	if p.Owned(seat).Empty() {
		return float64(p.Stack())
	}
	hexes := float64(p.Held(seat))
	for c := range p.Owned(seat).And(p.Tall()).All {
		spare, exits := p.Pieces(c)-1, p.Field().Neighbours(c).And(p.Free()).Len()
		if m.countsRoom {
			spare = p.Field().Room(c, p.Free(), spare)
		}
		hexes += (1 - m.exitRisks[exits] - m.height*float64(spare)) * float64(spare)
		if m.sight > 0 {
			var paths [hex.Directions]split.Path
			p.Paths(c, &paths)
			for _, path := range paths {
				hexes += m.sight * float64(path.Length)
			}
		}
	}
	return hexes
}
