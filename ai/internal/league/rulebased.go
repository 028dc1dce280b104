package league

import (
	"math"
	"math/rand/v2"

	"colony/core/hex"
	"colony/core/split"
)

// ruleBased is a rival with no look-ahead. It weighs a few things that show at a glance.
type ruleBased struct {
	urgency  float64 // moving the stack with most pieces for each exit
	exits    float64 // landing among free hexes
	room     float64 // and with many within two steps
	evenness float64 // halving a stack
	byExits  bool    // or sharing it as the exits are shared
	distance float64 // sliding far, and starting far from a rival
	blocking float64 // landing beside a rival's stack
	noise    float64
}

func randomRules(noise float64, rng *rand.Rand) ruleBased {
	return ruleBased{
		urgency: 0.3 + rng.Float64(), exits: 0.5 + rng.Float64(), room: Pick(rng, 0, 0.3*rng.Float64()),
		evenness: 0.5 + rng.Float64(), byExits: rng.IntN(2) == 0, distance: Pick(rng, 0, 0.4*rng.Float64()),
		blocking: Pick(rng, 0, 0, rng.Float64()), noise: 0.4 * noise,
	}
}

func (r ruleBased) Choose(p *split.Position, rng *rand.Rand) split.Step {
	var choice split.Step
	best := math.Inf(-1)
	for _, step := range p.AppendSteps(nil) {
		if score := r.score(p, step) + r.noise*rng.NormFloat64(); score > best {
			choice, best = step, score
		}
	}
	return choice
}

func (r ruleBased) score(p *split.Position, step split.Step) float64 {
	field, free := p.Field(), p.Free().Without(split.Only(step.To))
	exits := field.Neighbours(step.To).And(free)
	score := r.exits*float64(exits.Len()) + r.room*float64(field.Around(exits).And(free).Len())
	rivals := p.Tall().Without(p.Owned(p.Turn()))
	if field.Neighbours(step.To).Meets(rivals) {
		score += r.blocking
	}
	if step.From == step.To {
		for c := range rivals.All {
			score += r.distance * float64(hex.Distance(field.Hex(c), field.Hex(step.To)))
		}
		return score
	}

	spare, left := float64(p.Pieces(step.From)-2), field.Neighbours(step.From).And(free).Len()
	share := 0.5
	if ways := exits.Len() + left; ways > 0 && (r.byExits || exits.Empty() || left == 0) {
		share = float64(exits.Len()) / float64(ways)
	}
	return score + 2*r.urgency*(spare+1)/float64(left+1) - r.evenness*math.Abs(float64(step.Pieces-1)-share*spare) +
		r.distance*float64(hex.Distance(field.Hex(step.From), field.Hex(step.To)))
}
