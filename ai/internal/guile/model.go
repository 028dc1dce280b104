package guile

import (
	"cmp"
	"math"
	"slices"

	"colony/ai/internal/appraise"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Stranger returns what is believed of a rival who has not moved yet.
func Stranger() appraise.Belief {
	return appraise.Belief{
		appraise.Hasty: 0.1, appraise.Wary: 0.25, appraise.Calculating: 0.3, appraise.Instinctive: 0.25, appraise.Skilled: 0.1,
	}
}

// A rival sees more than the network of its appeal does. So the logarithm of a reply's chance falls by
// wariness for each unit of prospect that the reply gives us at a glance, and by foresight for each
// unit that shows only further on. Both are rounded from a fit to the moves of the training games.
var (
	wariness  = [appraise.Minds]float64{appraise.Wary: 0.5, appraise.Calculating: 1, appraise.Instinctive: 1.5, appraise.Skilled: 3.5}
	foresight = [appraise.Minds]float64{appraise.Hasty: 1, appraise.Wary: 3, appraise.Calculating: 3.5, appraise.Instinctive: 3.5, appraise.Skilled: 4}
)

// Beliefs holds a belief for each seat.
type Beliefs [split.MaxPlayers]appraise.Belief

// Against returns the mean belief about the rivals of the seat to move.
func (b *Beliefs) Against(p *split.Position) (mean appraise.Belief) {
	for rival := range p.Players() {
		if rival == p.Turn() {
			continue
		}
		for mind, likelihood := range b[rival] {
			mean[mind] += likelihood / float64(p.Players()-1)
		}
	}
	return mean
}

// blend returns the mean of one number for each mind, by how likely the minds are.
func blend(belief *appraise.Belief, numbers *[appraise.Minds]float64) (mean float64) {
	for mind, likelihood := range belief {
		mean += float64(likelihood * numbers[mind]) // unfused, so that all processors agree
	}
	return mean
}

// predict returns, for each step and each mind, the chance that the mind plays it in p.
// The result is valid until the next call.
func (t *Thread) predict(p *split.Position, steps []split.Step) [][appraise.Minds]float64 {
	var most, total [appraise.Minds]float64
	t.chances = t.chances[:0]
	for i, step := range steps {
		t.next = *p
		t.next.Advance(step)
		t.chances = append(t.chances, t.Evaluator.Appeal(&t.next, p.Turn()))
		for mind, appeal := range t.chances[i] {
			if i == 0 || appeal > most[mind] {
				most[mind] = appeal
			}
		}
		t.Hopeful.Tick()
	}
	for i := range t.chances {
		for mind := appraise.Hasty; mind < appraise.Minds; mind++ {
			t.chances[i][mind] = math.Exp(t.chances[i][mind] - most[mind])
			total[mind] += t.chances[i][mind]
		}
	}
	for i := range t.chances {
		for mind := appraise.Hasty; mind < appraise.Minds; mind++ {
			t.chances[i][mind] /= total[mind]
		}
	}
	return t.chances
}

// appendReplies appends a node for each of the few steps that stand for all that the rival may play.
func (t *Thread) appendReplies(nodes []node, p *split.Position, belief *appraise.Belief) []node {
	t.steps = search.AppendSensible(t.steps[:0], p, false)
	first := len(nodes)
	for i, chances := range t.predict(p, t.steps) {
		nodes = append(nodes, node{step: t.steps[i], chance: float32(blend(belief, &chances))})
	}
	return nodes[:first+len(thin(nodes[first:], branches))]
}

// thin keeps at most so many replies, by systematic sampling. Unlike taking the likeliest, that
// leaves the many unlikely errors their fair share.
func thin(replies []node, most int) []node {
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
