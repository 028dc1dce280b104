package guile

import (
	"cmp"
	"slices"

	"colony/ai/internal/search"
	"colony/core/split"
)

const (
	futuresKept       = 8
	futuresKeptMidway = 2 // while further rivals have yet to reply
	// caution is the weight of the worst future, beside the expected one.
	caution = 0.15
)

// future is a position in which it is our turn again, and the chance of getting there.
type future struct {
	position split.Position
	chance   float64
}

// imagine returns the likely futures after one of our steps.
func (t *Thread) imagine(p *split.Position, step split.Step, beliefs *Beliefs) []future {
	futures := []future{{*p, 1}}
	futures[0].position.Advance(step)
	for rivalsLeft := p.Players() - 1; rivalsLeft > 0; rivalsLeft-- {
		var next []future
		for _, f := range futures {
			if f.position.Over() || f.position.Turn() == p.Turn() {
				next = append(next, f)
				continue
			}
			replies := t.replies(&f.position, beliefs[f.position.Turn()])
			total := 0.0
			for _, r := range replies {
				total += r.chance
			}
			for _, r := range replies {
				next = append(next, future{f.position, f.chance * r.chance / total})
				next[len(next)-1].position.Advance(r.step)
			}
		}
		if futures = thin(next, futuresKept); rivalsLeft > 1 {
			futures = thin(futures, futuresKeptMidway)
		}
	}
	return futures
}

// thin keeps at most so many futures, by systematic sampling. Unlike taking the likeliest, that
// leaves the many unlikely errors their fair share.
func thin(futures []future, most int) []future {
	if len(futures) <= most {
		return futures
	}
	slices.SortStableFunc(futures, func(a, b future) int { return cmp.Compare(b.chance, a.chance) })
	left, certain := 1.0, 0
	for certain < most-1 && futures[certain].chance*float64(most-certain) >= left {
		left -= futures[certain].chance
		certain++
	}
	kept, share := futures[:certain], left/float64(most-certain)
	owed := share / 2
	for _, f := range futures[certain:] {
		if owed += f.chance; owed >= share && len(kept) < most {
			kept, owed = append(kept, future{f.position, share}), owed-share
		}
	}
	return kept
}

// hope returns the expected result over the futures, with some weight on the worst of them.
// It reports false if the budget ran out.
func (t *Thread) hope(futures []future, depth int) (float64, bool) {
	expected, worst := 0.0, 1.0
	for i := range futures {
		score, ok := t.Hopeful.Value(&futures[i].position, depth, -search.Infinity, search.Infinity)
		if !ok {
			return 0, false
		}
		prospect := score.Prospect()
		expected, worst = expected+futures[i].chance*prospect, min(worst, prospect)
	}
	return (1-caution)*expected + caution*worst, true
}
