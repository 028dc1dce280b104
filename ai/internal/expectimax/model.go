package expectimax

import (
	"cmp"
	"math"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Prior returns what is believed of a rival who has not moved yet.
func Prior() evaluation.Belief {
	return evaluation.Belief{
		evaluation.Greedy: 0.1, evaluation.Shallow: 0.25, evaluation.AlphaBeta: 0.3, evaluation.MonteCarlo: 0.25, evaluation.Skilled: 0.1,
	}
}

// The policy network does not search, but rivals do. So a reply's log-probability falls by staticWeight
// for each unit of our static evaluation after it, and by searchWeight for each unit that the search adds.
// Both are rounded from a fit to the moves of the training games.
var (
	staticWeight = [evaluation.Kinds]float64{evaluation.Shallow: 0.5, evaluation.AlphaBeta: 1, evaluation.MonteCarlo: 1.5, evaluation.Skilled: 3.5}
	searchWeight = [evaluation.Kinds]float64{evaluation.Greedy: 1, evaluation.Shallow: 3, evaluation.AlphaBeta: 3.5, evaluation.MonteCarlo: 3.5, evaluation.Skilled: 4}
)

// Beliefs holds a belief for each seat.
type Beliefs [split.MaxPlayers]evaluation.Belief

// Against returns the mean belief about the rivals of the seat to move.
func (b *Beliefs) Against(p *split.Position) (mean evaluation.Belief) {
	for rival := range p.Players() {
		if rival == p.Turn() {
			continue
		}
		for kind, likelihood := range b[rival] {
			mean[kind] += likelihood / float64(p.Players()-1)
		}
	}
	return mean
}

// blend returns the mean of one number for each kind, by how likely the kinds are.
func blend(belief *evaluation.Belief, numbers *[evaluation.Kinds]float64) (mean float64) {
	for kind, likelihood := range belief {
		mean += float64(likelihood * numbers[kind]) // unfused, so that all processors agree
	}
	return mean
}

// predict returns, for each step and each kind, the chance that the kind plays it in p.
// The result is valid until the next call.
func (t *Thread) predict(p *split.Position, steps []split.Step) [][evaluation.Kinds]float64 {
	var most, total [evaluation.Kinds]float64
	t.chances = t.chances[:0]
	for i, step := range steps {
		t.next = *p
		t.next.Advance(step)
		t.chances = append(t.chances, t.Evaluator.Policy(&t.next, p.Turn()))
		for kind, appeal := range t.chances[i] {
			if i == 0 || appeal > most[kind] {
				most[kind] = appeal
			}
		}
		t.Exploiting.Tick()
	}
	for i := range t.chances {
		for kind := evaluation.Greedy; kind < evaluation.Kinds; kind++ {
			t.chances[i][kind] = math.Exp(t.chances[i][kind] - most[kind])
			total[kind] += t.chances[i][kind]
		}
	}
	for i := range t.chances {
		for kind := evaluation.Greedy; kind < evaluation.Kinds; kind++ {
			t.chances[i][kind] /= total[kind]
		}
	}
	return t.chances
}

// appendReplies appends a node for each of the few steps that stand for all that the rival may play.
func (t *Thread) appendReplies(nodes []node, p *split.Position, belief *evaluation.Belief) []node {
	t.steps = search.AppendPruned(t.steps[:0], p, false)
	first := len(nodes)
	for i, chances := range t.predict(p, t.steps) {
		nodes = append(nodes, node{step: t.steps[i], chance: float32(blend(belief, &chances))})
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
