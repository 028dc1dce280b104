// Package opponent learns a rival from its moves and results: which kind of player it is, how it
// lays tiles, and which fields and traps have disappointed against it. It does no search.
package opponent

import (
	"math"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Prior returns what is believed of a rival who has never moved.
func Prior() evaluation.Belief {
	return evaluation.Belief{
		evaluation.Greedy: 0.08, evaluation.Shallow: 0.14, evaluation.AlphaBeta: 0.18, evaluation.MonteCarlo: 0.13,
		evaluation.Skilled: 0.07, evaluation.Defensive: 0.13, evaluation.Spreading: 0.15, evaluation.RuleBased: 0.12,
	}
}

// Beliefs holds a belief for each seat.
type Beliefs [split.MaxPlayers]evaluation.Belief

// Everyone returns the same belief for each seat.
func Everyone(b evaluation.Belief) Beliefs { return Beliefs{b, b, b, b} }

// Against returns the mean belief about the rivals of the seat to move.
func (b *Beliefs) Against(p *split.Position) (mean evaluation.Belief) {
	for rival := range p.Players() {
		if rival == p.Turn() {
			continue
		}
		for kind, probability := range b[rival] {
			mean[kind] += probability / float64(p.Players()-1)
		}
	}
	return mean
}

// Predictor asks the policy network about the steps of a turn. It serves one goroutine.
type Predictor struct {
	next    split.Position
	chances []neural.Answers
}

// Predict returns, for each step and each kind but Equal, the probability that the kind plays it in p.
// The result is valid until the next call.
func (pr *Predictor) Predict(e *evaluation.Evaluator, p *split.Position, steps []split.Step) []neural.Answers {
	pr.chances = pr.chances[:0]
	for _, step := range steps {
		pr.next = *p
		pr.next.Advance(step)
		logits, _ := e.Logits(&pr.next, p.Turn())
		pr.chances = append(pr.chances, logits)
	}
	for kind := evaluation.Equal + 1; kind < evaluation.Kinds; kind++ {
		evaluation.Softmax(pr.chances, kind)
	}
	return pr.chances
}

// Alternatives returns the step that was played in p, and then the others that a player may have weighed.
func Alternatives(p *split.Position, played split.Step) []split.Step {
	others := slices.DeleteFunc(search.AppendPruned(nil, p, true), func(s split.Step) bool { return s == played })
	return slices.Insert(others, 0, played)
}

// Telling reports whether a step in p says much about its player. In the last few, any step will do.
func Telling(p *split.Position) bool { return search.MovesLeft(p) > 6 }

// posterior revises a belief by Bayes' rule, given each kind's probability of the step that was
// played, out of so many.
func posterior(belief evaluation.Belief, played neural.Answers, steps int) evaluation.Belief {
	// No rival is exactly of one kind, so a step counts for less than its likelihood says, and the
	// belief drifts to the prior. That also lets it follow a change of style.
	const noise, temper, drift = 0.05, 0.7, 0.02
	for kind := evaluation.Equal + 1; kind < evaluation.Kinds; kind++ {
		played[kind] = float32(math.Pow(float64(played[kind])+noise/float64(steps), temper))
	}
	total := belief.Mean(played)
	for kind, prior := range Prior() {
		belief[kind] = float64((1-drift)*belief[kind]*float64(played[kind])/total) + float64(drift*prior)
	}
	return belief
}
