package league

import (
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// DefenderWeights is what a defender's network adds its answer to: the lead in pieces that still have room.
var DefenderWeights = eval.Weights{eval.Hexes: 1, eval.Spare: 0.95}

// RandomBlindSpots returns any set of them.
func RandomBlindSpots(rng *rand.Rand) evaluation.BlindSpots {
	return evaluation.BlindSpots(rng.UintN(uint(evaluation.BlindToAll) + 1))
}

// defender returns the evaluation of a network that predicts the wins of the next seat.
func defender(n *neural.Network, blind evaluation.BlindSpots) Evaluate {
	var e evaluation.Evaluator
	var seen neural.Input
	e.Rivals = evaluation.PointBelief(evaluation.Skilled) // any rival who errs: the input was made so in training
	return func(p *split.Position, seat int) float64 {
		attacker := (seat + 1) % p.Players()
		if p.Over() {
			return 2 * float64(min(0, p.Standing(seat).Lead))
		}
		features := e.Visible(p, attacker)
		seen = blind.AppendSeen(seen[:0], e.Input(attacker))
		return -DefenderWeights.Score(&features) - float64(n.EvaluateOne(seen, 0))
	}
}

// skilled returns a defender with no blind spot, or the player's own evaluation against an equal.
func (l *League) skilled(networks *evaluation.Networks, rng *rand.Rand) Evaluate {
	if len(l.Defenders) > 0 && rng.IntN(3) > 0 {
		return defender(Pick(rng, l.Defenders...), 0)
	}
	e := &evaluation.Evaluator{Networks: networks}
	return func(p *split.Position, seat int) float64 {
		if p.Over() {
			return 2 * float64(p.Standing(seat).Lead)
		}
		return e.Score(p, seat, &l.Weights)
	}
}
