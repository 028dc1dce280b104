package train

import (
	"errors"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/neural"
	"colony/ai/internal/search"
	"colony/core/split"
)

// example is a position as one expert saw it, and what became of it.
type example struct {
	visible [eval.Intuition]float32
	input   neural.Input
	target  float32 // a prospect
	rivals  evaluation.Kind
}

// lambda is how far a target follows the rest of the game rather than the search at that move: the λ of TD(λ).
// A field's is higher, since the first searches of a game know little of what the field is worth.
const lambda, fieldLambda = 0.8, 0.94

var errDamaged = errors.New("a game has an illegal move or does not end")

// replay returns the position before each turn, and the last one.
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
		legal = p.AppendSteps(legal[:0])
		illegal := func(v expectimax.Valued) bool { return !slices.Contains(legal, v.Step) }
		if !slices.Contains(legal, t.Step) || slices.ContainsFunc(t.Siblings, illegal) {
			return nil, errDamaged
		}
		p.Advance(t.Step)
		positions = append(positions, p)
	}
	if !p.Over() || g.Expert < 0 || g.Expert >= p.Players() || g.Rivals < 0 || g.Rivals >= evaluation.Kinds {
		return nil, errDamaged
	}
	return positions, nil
}

// examples returns one example for each position of the game, and one for its field.
func (g *game) examples(positions []split.Position, rng *rand.Rand) (examples []example, field example) {
	end := &positions[len(g.Turns)]
	var targets [split.MaxPlayers]float64
	for seat := range end.Players() {
		targets[seat] = search.Final(end, seat).Prospect()
	}

	fieldTarget := targets[g.Expert]

	evaluator := evaluation.Evaluator{Rivals: evaluation.PointBelief(g.Rivals)}
	for i, t := range slices.Backward(g.Turns) {
		p := &positions[i]
		if mover := p.Turn(); g.isExpert(mover) {
			if t.Explored {
				targets[mover] = float64(t.Prospect) // what came after was not its best play
			}
			targets[mover] = lambda*targets[mover] + (1-lambda)*float64(t.Prospect)
			if g.Rivals == evaluation.Equal && p.Players() == 2 {
				targets[1-mover] = -targets[mover]
			}
		}
		if p.Turn() == g.Expert {
			if t.Explored {
				fieldTarget = float64(t.Prospect)
			}
			fieldTarget = fieldLambda*fieldTarget + (1-fieldLambda)*float64(t.Prospect)
		}
		seat := g.Expert
		if g.Rivals == evaluation.Equal {
			seat = rng.IntN(p.Players())
		}
		examples = append(examples, g.example(&evaluator, p, seat, float32(targets[seat])))
	}
	input := slices.Clone(evaluator.FieldInput(&positions[0], g.Expert))
	return examples, example{input: input, target: float32(fieldTarget), rivals: g.Rivals}
}

func (g *game) example(evaluator *evaluation.Evaluator, p *split.Position, seat int, target float32) example {
	features := evaluator.Visible(p, seat)
	e := example{input: slices.Clone(evaluator.Input(seat)), target: target, rivals: g.Rivals}
	for f := range e.visible {
		e.visible[f] = float32(features[f])
	}
	return e
}

// siblings returns an example for each step that an expert searched and did not play.
func (g *game) siblings(positions []split.Position, rng *rand.Rand) (examples []example) {
	evaluator := evaluation.Evaluator{Rivals: evaluation.PointBelief(g.Rivals)}
	for i, t := range g.Turns {
		for _, sibling := range t.Siblings {
			after, seat, value := positions[i], positions[i].Turn(), sibling.Value
			after.Advance(sibling.Step)
			if after.Over() {
				continue
			}
			if g.Rivals == evaluation.Equal && after.Players() == 2 && rng.IntN(2) == 0 {
				seat, value = 1-seat, -value
			}
			examples = append(examples, g.example(&evaluator, &after, seat, value))
		}
	}
	return examples
}

// score returns the weighted sum of the visible features.
func (e *example) score(w *eval.Weights) float64 {
	sum := 0.0
	for f, amount := range e.visible {
		sum += w[f] * float64(amount)
	}
	return sum
}
