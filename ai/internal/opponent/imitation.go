package opponent

import (
	"math"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Imitation is a small search that chooses much as the rival does. The policy network knows only kinds of
// rival, so it is vague even about one who always judges in the same way.
type Imitation struct {
	heuristic heuristic
	outlook   outlook
	blend
}

// outlook is how far a rival looks, and whether it counts the best other seat's pieces against its own.
type outlook struct {
	depth   int
	hostile bool
}

// blend makes a step's logit of the network's logit and the search's score in hexes.
type blend struct{ NetworkWeight, scoreWeight float64 }

var (
	outlooks = [...]outlook{{1, false}, {1, true}, {2, false}, {2, true}}
	blends   = [...]blend{{0.9, 2}, {0.65, 5}, {0.4, 10}, {0.2, 18}}
)

func (o outlook) score(own, other float64) float64 {
	if o.hostile {
		return own - other
	}
	return own
}

// negligible is the network's chance below which no imitation looks at a step.
const negligible = 1e-3

// imitationEvidence holds the discounted log-likelihood of each imitation, less that of the network alone.
type imitationEvidence [len(outlooks)][len(blends)][len(heuristics)]float32

// stepScores holds one step's score by each outlook and heuristic.
type stepScores [len(outlooks)][len(heuristics)]float64

// observe adds the evidence of the step that was played in p, given the network's chance for each. It adds
// none if the budget runs out.
func (e *imitationEvidence) observe(p *split.Position, steps []split.Step, chances []float64, played int, b budget.Budget) {
	// A slip that no imitation foresees must not cost it much, and a change of style must show within a game.
	const slip, discount, positionsPerEvaluation = 0.05, 0.98, 2
	var s survey
	scores, logits := make([]stepScores, 0, len(steps)), make([]float64, 0, len(steps))
	chance, truth := max(chances[played], negligible/100), new(stepScores)
	for i, step := range steps {
		if b.Spent() {
			return
		}
		if i == played || chances[i] >= negligible {
			scores, logits = append(scores, stepScores{}), append(logits, math.Log(max(chances[i], negligible/100)/chance))
			latest := &scores[len(scores)-1]
			if b.Spend(latest.search(p, step, &s) / positionsPerEvaluation); i == played {
				truth = latest
			}
		}
	}
	for o := range e {
		for mix, blend := range blends {
			for h := range heuristics {
				total := 0.0
				for i := range scores {
					if logit := float64(blend.NetworkWeight*logits[i]) + float64(blend.scoreWeight*(scores[i][o][h]-truth[o][h])); logit > -8 {
						total += math.Exp(logit)
					}
				}
				ratio := slip + (1-slip)/total/chance
				e[o][mix][h] = float32(float64(discount*float64(e[o][mix][h])) + math.Log(ratio))
			}
		}
	}
}

// search sets the scores of a step in p, and returns the number of positions that it looked at.
func (scores *stepScores) search(p *split.Position, step split.Step, s *survey) int64 {
	after, seat := *p, p.Turn()
	after.Advance(step)
	for o := range scores {
		for h := range heuristics {
			scores[o][h] = math.Inf(1)
		}
	}
	var answers []split.Step
	if after.Over() || after.Turn() == seat {
		scores.lower(&after, seat, 2, s)
	} else {
		answers = search.AppendPruned(nil, &after, false)
	}
	scores.lower(&after, seat, 1, s)
	for _, answer := range answers {
		end := after
		end.Advance(answer)
		scores.lower(&end, seat, 2, s)
	}
	return int64(1 + len(answers))
}

// lower takes the scores of the outlooks of one depth down to those of a position.
func (scores *stepScores) lower(p *split.Position, seat, depth int, s *survey) {
	var t terms
	s.measure(p, true)
	for h := range heuristics {
		if h == 0 || heuristics[h][blocked] != heuristics[h-1][blocked] {
			t.sum(s, heuristics[h][blocked])
		}
		own, other := heuristics[h].estimate(&t, seat, p.Players())
		for o := range outlooks {
			if score := outlooks[o].score(own, other); outlooks[o].depth == depth && score < scores[o][h] {
				scores[o][h] = score
			}
		}
	}
}

// Imitation returns the posterior mean of the imitations with the likeliest outlook. It reports false unless
// that has foreseen the rival's steps clearly better than the network has.
func (m *Memory) Imitation() (mean Imitation, ok bool) {
	// The best of so many gains this much by luck.
	const convincing = 5
	best, evidence := float32(convincing), &m.Imitations[0]
	for o := range m.Imitations {
		for b := range blends {
			if most := slices.Max(m.Imitations[o][b][:]); most > best {
				best, evidence, mean.outlook, ok = most, &m.Imitations[o], outlooks[o], true
			}
		}
	}
	if !ok {
		return mean, false
	}
	total := 0.0
	for b, blend := range blends {
		for h := range heuristics {
			weight := math.Exp(float64(evidence[b][h] - best))
			if weight < 1e-3 {
				continue // so that a parameter that hardly matters is 0, and need not be measured
			}
			total += weight
			include := func(mean *float64, value float64) { *mean += float64(weight / total * (value - *mean)) }
			for i, value := range heuristics[h] {
				include(&mean.heuristic[i], value)
			}
			include(&mean.NetworkWeight, blend.NetworkWeight)
			include(&mean.scoreWeight, blend.scoreWeight)
		}
	}
	return mean, true
}
