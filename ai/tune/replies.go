package tune

import (
	"context"
	"math"
	"math/rand/v2"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// replyWeights is a kind's static, answer and search weights of [evaluation.Fitted].
type replyWeights [3]float64

// reply is a step of a choice set, as the expectimax tree knows it.
type reply struct {
	logit float64
	terms replyWeights // the expert's static evaluation, what its best answer adds, and what a search adds to that
}

// fitReplyWeights fits a kind's weights by logistic regression. Searching replies is dear, so each call adds
// only so many decisions to those of earlier calls.
func (s *Session) fitReplyWeights(ctx context.Context, kind evaluation.Kind, fresh int, rng *rand.Rand) (weights replyWeights) {
	const kept, sweeps, ridge, largest = 1500, 12, 0.5, 8
	sets, decisions := s.replySets[kind], s.rivalMoves.training
	assess := s.replyAssessor(ctx, kind)
	for i := len(decisions) - 1; i >= 0 && fresh > 0 && ctx.Err() == nil; i -= 3 {
		if d := &decisions[i]; d.kind == kind && d.position.Players() == 2 {
			sets, fresh = append(sets, assess(d, rng)), fresh-1
		}
	}
	sets = sets[max(0, len(sets)-kept):]
	s.replySets[kind] = sets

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
	return weights
}

// moments returns the mean and the variance of a term, by the probabilities that the weights give.
func moments(set []reply, weights replyWeights, term int) (mean, variance float64) {
	total, squares := 0.0, 0.0
	for _, r := range set {
		chance := math.Exp(r.logit - set[0].logit - weights[0]*r.terms[0] - weights[1]*r.terms[1] - weights[2]*r.terms[2])
		total, mean, squares = total+chance, mean+chance*r.terms[term], squares+chance*r.terms[term]*r.terms[term]
	}
	mean /= total
	return mean, squares/total - mean*mean
}

// replyAssessor returns a function that searches a choice set of a kind's decision.
func (t *trainee) replyAssessor(ctx context.Context, kind evaluation.Kind) func(*decision, *rand.Rand) []reply {
	const draws, visits = 3, 16
	belief := evaluation.PointBelief(kind)
	thread := t.trapper(belief, search.NewTransTable(1<<10)).threads[0]
	c := chooser{Evaluator: evaluation.Evaluator{Networks: t.networks, Rivals: belief}}
	return func(d *decision, rng *rand.Rand) (set []reply) {
		known := map[split.Step]reply{}
		for _, step := range c.choiceSet(d, draws, rng) {
			if _, ok := known[step]; !ok {
				v, after := thread.Assess(&d.position, step, d.expert, visits, narrow, budget.New(ctx, 0, 0)), d.position
				after.Advance(step)
				known[step] = reply{float64(c.Rerank(&after, d.expert)[kind]), replyWeights{float64(v[0]), float64(v[1] - v[0]), float64(v[2] - v[1])}}
			}
			set = append(set, known[step])
		}
		return set
	}
}
