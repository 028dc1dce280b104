package expectimax

import (
	"cmp"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// appendReplies appends a node for each of the few steps that stand for all that the rival may play.
func (t *Thread) appendReplies(nodes []node, p *split.Position, belief *evaluation.Belief) []node {
	t.steps = search.AppendPruned(t.steps[:0], p, false)
	first := len(nodes)
	for i, chances := range t.predictor.Predict(t.Evaluator, p, t.steps) {
		nodes = append(nodes, node{step: t.steps[i], chance: float32(belief.Mean(chances))})
		t.Exploiting.Tick()
	}
	return nodes[:first+len(sample(nodes[first:], branches))]
}

// sample keeps at most so many replies, by systematic sampling. Unlike taking the likeliest, that
// leaves the many unlikely errors their fair share.
func sample(replies []node, most int) []node {
	if len(replies) <= most {
		return replies
	}
	slices.SortStableFunc(replies, func(a, b node) int { return cmp.Compare(b.chance, a.chance) })
	left, certain := float32(1), 0
	for certain < most-1 && replies[certain].chance*float32(most-certain) >= left {
		left -= replies[certain].chance
		certain++
	}
	kept, share := replies[:certain], left/float32(most-certain)
	owed := share / 2
	for _, r := range replies[certain:] {
		if owed += r.chance; owed >= share && len(kept) < most {
			kept, owed = append(kept, node{step: r.step, chance: share}), owed-share
		}
	}
	return kept
}
