// Package league makes up the rivals that the player trains against. No two are alike: each has its own evaluation,
// depth, blind spots and way of laying tiles. Some evaluations are written by hand, and some are defenders: networks
// that have been trained to deny the player its wins.
package league

import (
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/ai/internal/neural"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// Rival chooses placements and splits. It serves one goroutine, and keeps no time.
type Rival interface {
	Choose(p *split.Position, rng *rand.Rand) split.Step
}

// League is what the rivals have learnt from their games against the player. The zero value has learnt nothing.
type League struct {
	// Weights are the player's own.
	Weights eval.Weights
	// Defenders predict the player's wins from a position's input, for any blind spots.
	Defenders []*neural.Network
	// Safest is the style of laying tiles that leaves the player the worst fields.
	Safest layout.Style

	veterans [evaluation.Kinds][]Member // the latest that held the player to draws
}

// Member is a rival for a short series of games.
type Member struct {
	Kind  evaluation.Kind
	Style layout.Style
	// Outward says that the style builds away from the middle.
	Outward bool

	seed   uint64  // of its weights and blind spots
	care   float64 // divides its errors, and multiplies its playouts and its fear for its stacks
	adapts bool
}

// RandomKind draws a kind by the opponent model's prior.
func RandomKind(rng *rand.Rand) evaluation.Kind {
	prior := opponent.Prior().Kinds
	return evaluation.Kind(opponent.Draw(prior[:], rng))
}

// Member returns a member of a kind: mostly one that has held the player before, and otherwise a new one. So the
// league keeps the evaluations, depths and tiles that draw together (prioritised fictitious self-play).
func (l *League) Member(kind evaluation.Kind, rng *rand.Rand) Member {
	const veteranShare, fewest = 0.6, 20 // a few must not stand for a whole kind
	if veterans := l.veterans[kind]; len(veterans) >= fewest && rng.Float64() < veteranShare {
		return Pick(rng, veterans...)
	}
	m := Member{Kind: kind, seed: rng.Uint64(), care: 1, adapts: rng.IntN(4) == 0}
	outward := 0.25
	if kind == evaluation.Defensive || kind == evaluation.Reading || kind == evaluation.Fencing {
		outward = 0.55 // one that wants only safety often builds for room
	}
	m.Outward = rng.Float64() < outward
	m.Style = l.Style(m.Outward, rng)
	return m
}

// Record notes that a member has lost so many of a series of games.
func (l *League) Record(m Member, losses, games int) {
	const kept = 300
	if veterans := l.veterans[m.Kind]; 4*losses <= games && m.Kind != evaluation.Equal {
		l.veterans[m.Kind] = append(veterans[max(0, len(veterans)+1-kept):], m)
	}
}

// AfterLoss returns the member for the next game. One that adapts tries another style with more care, and so keeps
// whatever has drawn.
func (l *League) AfterLoss(m Member, rng *rand.Rand) Member {
	if !m.adapts || m.Kind == evaluation.Equal {
		return m
	}
	next := l.Member(Pick(rng, m.Kind, RandomKind(rng), evaluation.Defensive, evaluation.Reading), rng)
	next.care, next.adapts = min(2, 1.3*m.care), true
	return next
}

// Seat returns the member as a rival. Each number gives another rival of its kind, for another seat of one game.
func (l *League) Seat(m Member, number int, networks *evaluation.Networks) Rival {
	rng := rand.New(rand.NewPCG(m.seed, uint64(number)))
	noise := (0.1 + rng.Float64()) / m.care
	r := &Reader{Depth: 2, Noise: 0.12 * noise, Oversight: Pick(rng, 0, 0, 0, 0.3*noise), AllSizes: rng.IntN(3) > 0}
	playouts := func(least, most float64) int { return int(m.care * least * math.Pow(most/least, rng.Float64())) }
	switch m.Kind {
	case evaluation.Greedy:
		r.Depth, r.Noise, r.Evaluate = 1, 0.6*noise, territorial(Pick(rng, 0, 1, 1.0), m.care, rng)
	case evaluation.Shallow:
		r.Noise, r.Evaluate = 0.25*noise, territorial(1, m.care, rng)
	case evaluation.AlphaBeta:
		r.Depth, r.Noise = Pick(rng, 3, 4, 4, 4, 5), 0.02*noise
		r.Width, r.Evaluate = 48/r.Depth-2-rng.IntN(4), territorial(Pick(rng, 1, 1, 1, 0.6), m.care, rng)
	case evaluation.Defensive:
		r.Depth, r.Width, r.Evaluate = Pick(rng, 2, 2, 2, 2, 2, 2, 3), 12, l.defensive(m.care, rng)
	case evaluation.Reading:
		r.Depth, r.Noise = Pick(rng, 4, 4, 4, 4, 4, 5, 6), 0.06*noise
		r.Width, r.Evaluate = 3+rng.IntN(13-2*r.Depth), l.defensive(m.care, rng)
	case evaluation.Fencing:
		r.Depth, r.Width = Pick(rng, 1, 2, 2, 2, 2, 4), 5
		r.Evaluate = Hostile(randomRace(true, m.care, rng).estimate, Pick(rng, 0, 0, 0, 0.3))
	case evaluation.Tactical:
		r.Depth, r.Width, r.Evaluate = Pick(rng, 2, 4, 4), 4+rng.IntN(6), l.local(m.care, rng)
	case evaluation.MonteCarlo:
		playout := playout{naive: rng.IntN(4) > 0, margin: Pick(rng, 0, 2, 4.0)}
		return &mcts{playout: playout, exploration: 0.1 + 0.6*noise, playouts: playouts(600, 2500)}
	case evaluation.Spreading:
		return &flatMonteCarlo{playout{naive: rng.IntN(4) > 0}, playouts(600, 2500)}
	case evaluation.RuleBased:
		if rng.IntN(2) == 0 {
			return randomRules(noise, rng)
		}
		r.Depth, r.Evaluate = 1, Hostile(randomMobility(m.care, rng).estimate, Pick(rng, 0, 0, 0.5))
	default:
		r.Depth, r.Width, r.Evaluate = Pick(rng, 1, 2, 2, 2, 3), 4, l.skilled(networks, rng)
	}
	return r
}

// territorial returns a hand-written evaluation that minds the room of stacks.
func territorial(hostility, care float64, rng *rand.Rand) Evaluate {
	if rng.IntN(10) < 3 {
		return randomFeatures(hostility > 0.5, care, rng)
	}
	return Hostile(randomRace(false, care, rng).estimate, hostility)
}

// local returns an evaluation that is blind to territory.
func (l *League) local(care float64, rng *rand.Rand) Evaluate {
	switch lot := rng.IntN(8); {
	case lot == 0 && len(l.Defenders) > 0:
		return defender(Pick(rng, l.Defenders...), RandomBlindSpots(rng)|evaluation.BlindToTerritory)
	case lot < 4:
		return Hostile(randomMobility(care, rng).estimate, Pick(rng, 0, 1.0))
	default:
		return Hostile(randomSurroundings(care, rng).estimate, Pick(rng, 0, 1.0))
	}
}

// defensive returns an evaluation that minds territory, and is content with a draw.
func (l *League) defensive(care float64, rng *rand.Rand) Evaluate {
	if len(l.Defenders) > 0 && rng.IntN(8) == 0 {
		blind := RandomBlindSpots(rng)&^evaluation.BlindToTerritory | evaluation.BlindToSecondMoves
		return defender(Pick(rng, l.Defenders...), blind)
	}
	return territorial(Pick(rng, 0, 0, 0, 0.25), care, rng)
}

// Pick returns one of the choices, each as likely as the others.
func Pick[Choice any](rng *rand.Rand, choices ...Choice) Choice {
	return choices[rng.IntN(len(choices))]
}
