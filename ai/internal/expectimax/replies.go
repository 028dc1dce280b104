package expectimax

import (
	"math"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// appendReplies adds a node for each of the few steps that stand for all that the rival may play. The
// policy network and any imitation propose them, and the position after each corrects its chance.
func (w *worker) appendReplies(p *split.Position, most int) {
	belief := &w.beliefs[p.Turn()]
	steps, chances := w.Evaluator.Chances(p, belief)
	if w.Exploiting.Spend(search.PolicyCost); w.imitates {
		w.Exploiting.Spend(w.imitator.Revise(p, steps, chances))
	}
	w.groups = evaluation.AppendGrouped(w.groups[:0], p, steps, chances)
	w.replies = appendSample(w.replies[:0], w.groups, most)
	staticWeight := belief.Mean(w.Evaluator.Networks.StaticWeight)
	for _, reply := range w.replies {
		n := w.evaluate(p, reply.Step)
		correction := belief.Mean(w.Evaluator.Rerank(&w.next, w.seat)) - float64(staticWeight*float64(n.static))
		n.chance = reply.Chance * float32(math.Exp(w.networkWeight()*correction))
		w.tree = append(w.tree, n)
	}
}

// networkWeight returns how much is left of all that was learnt about the rival's kind.
func (w *worker) networkWeight() float64 {
	if w.imitates {
		return w.imitator.NetworkWeight
	}
	return 1
}

// appendSample appends at most so many replies: the likely ones, and a systematic sample of the others.
// Unlike taking the likeliest, that leaves the many unlikely errors their fair share.
func appendSample(sample, replies []evaluation.Candidate, most int) []evaluation.Candidate {
	// Evaluating a reply that stands for less is not worth the time.
	const leastShare = 0.02
	left, share := float32(1), 1/float32(most)
	for found := true; found && most > 1; {
		found = false
		for i := range replies {
			if r := &replies[i]; r.Chance >= share && most > 1 {
				sample, left, most, found = append(sample, *r), left-r.Chance, most-1, true
				r.Chance, share = 0, max(leastShare, left/float32(most))
			}
		}
	}
	owed := share / 2
	for _, r := range replies {
		if owed += r.Chance; owed >= share && r.Chance > 0 && most > 0 {
			sample, owed, most = append(sample, evaluation.Candidate{Step: r.Step, Chance: share}), owed-share, most-1
		}
	}
	return sample
}
