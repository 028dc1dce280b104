// Package opponent learns a rival from its moves and results: which kind of player it is, how it
// judges steps and lays tiles, and which fields and traps have disappointed against it.
package opponent

import (
	"math"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Prior returns what is believed of a rival who has never moved.
func Prior() evaluation.Belief {
	return evaluation.Belief{
		evaluation.Greedy: 0.08, evaluation.Shallow: 0.12, evaluation.AlphaBeta: 0.13, evaluation.MonteCarlo: 0.11,
		evaluation.Skilled: 0.06, evaluation.Defensive: 0.12, evaluation.Spreading: 0.14, evaluation.RuleBased: 0.12,
		evaluation.Tactical: 0.12,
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

// Predict returns the steps of a rival in p, and for each kind but Equal the probability that it plays
// each. The seat is that of the observer.
func Predict(e *evaluation.Evaluator, p *split.Position, seat int) ([]split.Step, []neural.Answers) {
	defer func(rivals evaluation.Belief) { e.Rivals = rivals }(e.Rivals)
	e.Rivals = Prior() // any rival who errs
	steps := p.AppendSteps(nil)
	chances, logits := e.MoveLogits(p, steps), make([]float32, len(steps))
	for i, step := range steps {
		after := *p
		after.Advance(step)
		for kind, correction := range e.Rerank(&after, seat) {
			chances[i][kind] += correction
		}
	}
	for kind := range evaluation.Kinds {
		for i := range logits {
			logits[i] = chances[i][kind]
		}
		evaluation.Softmax(logits)
		for i, chance := range logits {
			chances[i][kind] = chance
		}
	}
	return steps, chances
}

// Telling reports whether a step in p says much about its player. In the last few, any step will do.
func Telling(p *split.Position) bool { return search.MovesLeft(p) > 6 }

// posterior revises a belief by Bayes' rule, given each kind's probability of the step that was
// played, out of so many.
func posterior(belief evaluation.Belief, played neural.Answers, steps int) evaluation.Belief {
	// No rival is exactly of one kind, so a step counts for less than its likelihood says, and the
	// belief drifts to the prior. That also lets it follow a change of style.
	const noise, temper, drift = 0.05, 0.8, 0.025
	for kind := evaluation.Equal + 1; kind < evaluation.Kinds; kind++ {
		played[kind] = float32(math.Pow(float64(played[kind])+noise/float64(steps), temper))
	}
	total := belief.Mean(played)
	for kind, prior := range Prior() {
		belief[kind] = float64((1-drift)*belief[kind]*float64(played[kind])/total) + float64(drift*prior)
	}
	return belief
}
