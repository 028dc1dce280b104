package tune

import (
	"context"
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// reply is a step of a choice set, with the two things that the expectimax tree knows of it.
type reply struct {
	logit float64
	terms [2]float64 // the expert's static evaluation, and what its best answer adds to that
}

// fitReplyWeights fits a kind's [evaluation.Fitted] weights by logistic regression, on its latest decisions.
func (t *trainee) fitReplyWeights(ctx context.Context, kind evaluation.Kind, decisions []decision, most int, rng *rand.Rand) (static, searched float32) {
	const sweeps, ridge, largest = 30, 0.5, 8
	var sets [][]reply
	for i := len(decisions) - 1; i >= 0 && len(sets) < most && ctx.Err() == nil; i -= 3 {
		if d := &decisions[i]; d.kind == kind && d.position.Players() == 2 {
			sets = append(sets, t.replies(d, rng))
		}
	}
	var weights [2]float64
	for range sweeps {
		for term := range weights {
			slope, curvature := ridge*weights[term], ridge
			for _, set := range sets {
				mean, variance := moments(set, weights, term)
				slope, curvature = slope+set[0].terms[term]-mean, curvature+variance
			}
			weights[term] = max(0, min(largest, weights[term]-slope/curvature))
		}
	}
	return float32(math.Round(100*weights[0]) / 100), float32(math.Round(100*weights[1]) / 100)
}

// moments returns the mean and the variance of a term, by the probabilities that the weights give.
func moments(set []reply, weights [2]float64, term int) (mean, variance float64) {
	total, squares := 0.0, 0.0
	for _, r := range set {
		chance := math.Exp(r.logit - set[0].logit - weights[0]*r.terms[0] - weights[1]*r.terms[1])
		total, mean, squares = total+chance, mean+chance*r.terms[term], squares+chance*r.terms[term]*r.terms[term]
	}
	mean /= total
	return mean, squares/total - mean*mean
}

func (t *trainee) replies(d *decision, rng *rand.Rand) (set []reply) {
	e := evaluation.Evaluator{Networks: t.networks, Rivals: evaluation.PointBelief(d.kind)}
	expert := 1 - d.position.Turn()
	value := func(p *split.Position) float64 {
		if p.Over() {
			return search.Final(p, expert).Prospect()
		}
		return eval.Prospect(e.Score(p, expert, &t.weights))
	}
	for _, step := range d.choiceSet(rng) {
		after := d.position
		after.Advance(step)
		logits, _ := e.Logits(&after, d.position.Turn())
		static := value(&after)
		searched := static
		if !after.Over() && after.Turn() == expert {
			searched = -1
			for _, answer := range search.AppendPruned(nil, &after, false) {
				next := after
				next.Advance(answer)
				searched = max(searched, value(&next))
			}
		}
		set = append(set, reply{float64(logits[d.kind]), [2]float64{static, searched - static}})
	}
	return set
}
