package tune

import (
	"errors"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/ai/internal/search"
	"colony/core/split"
)

// example is a position as one expert saw it, and what became of it.
type example struct {
	visible [eval.Intuition]float32
	input   neural.Input
	target  float32 // a prospect
	hopeful bool
}

// trust is how far a target follows the rest of the game rather than the search at that move: the λ of TD(λ).
const trust = 0.7

var errDamaged = errors.New("a game has an illegal move or does not end")

// examples replays a game and returns one example for each position.
func (g *game) examples(rng *rand.Rand) ([]example, error) {
	positions, err := g.replay()
	if err != nil {
		return nil, err
	}
	end := &positions[len(g.Turns)]
	var targets [split.MaxPlayers]float64
	for seat := range end.Players() {
		targets[seat] = search.Final(end, seat).Prospect()
	}

	evaluator := eval.Evaluator{Hopeful: g.Expert != everyone}
	examples := make([]example, len(g.Turns))
	for i, t := range slices.Backward(g.Turns) {
		p := &positions[i]
		if mover := p.Turn(); g.Expert == everyone || g.Expert == mover {
			if t.Explored {
				targets[mover] = float64(t.Prospect) // what came after was not its best play
			}
			targets[mover] = trust*targets[mover] + (1-trust)*float64(t.Prospect)
			if g.Expert == everyone && p.Players() == 2 {
				targets[1-mover] = -targets[mover]
			}
		}
		seat := g.Expert
		if seat == everyone {
			seat = rng.IntN(p.Players())
		}
		features := evaluator.Visible(p, seat)
		examples[i] = example{input: slices.Clone(evaluator.NetworkInput(seat)), target: float32(targets[seat]), hopeful: evaluator.Hopeful}
		for f := range examples[i].visible {
			examples[i].visible[f] = float32(features[f])
		}
	}
	return examples, nil
}

func (g *game) replay() ([]split.Position, error) {
	rules, err := split.Standard().With(g.Rules)
	if err != nil {
		return nil, err
	}
	p, err := split.ParsePosition(rules, g.Start)
	if err != nil {
		return nil, err
	}
	positions := append(make([]split.Position, 0, len(g.Turns)+1), p)
	var legal []split.Step
	for _, t := range g.Turns {
		if legal = p.AppendSteps(legal[:0]); !slices.Contains(legal, t.Step) {
			return nil, errDamaged
		}
		p.Advance(t.Step)
		positions = append(positions, p)
	}
	if !p.Over() || g.Expert < everyone || g.Expert >= p.Players() {
		return nil, errDamaged
	}
	return positions, nil
}

// score returns the weighted sum of the visible features.
func (e *example) score(w *eval.Weights) float64 {
	sum := 0.0
	for f, amount := range e.visible {
		sum += w[f] * float64(amount)
	}
	return sum
}
