package opponent

import (
	"cmp"
	"math"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Imitator predicts a rival's steps by an [Imitation]. Its search takes most of expectimax's time, so it is
// a small one of its own. It serves one goroutine.
type Imitator struct {
	Imitation
	survey    survey
	terms     terms
	order     []int
	answers   []split.Step
	killers   [3]split.Step // the answers that were worst for the rival, the latest first
	positions int
}

// surveysPerEvaluation is the positions that an imitation judges in the time of one that the value network does.
const surveysPerEvaluation = 7

// Revise changes the network's chances of the steps in p to the imitation's. It returns its cost, in
// evaluations of the network.
func (im *Imitator) Revise(p *split.Position, steps []split.Step, chances []float32) (cost int) {
	// A step with a logit this far below the best is not worth an exact score.
	const window = 3.5
	im.order, im.positions = im.order[:0], 0
	for i := range steps {
		im.order = append(im.order, i)
	}
	slices.SortStableFunc(im.order, func(a, b int) int { return cmp.Compare(chances[b], chances[a]) })

	best, logits := math.Inf(-1), chances
	for rank, i := range im.order {
		chance := float64(chances[i])
		if logits[i] = float32(math.Inf(-1)); rank > 0 && chance < negligible {
			continue
		}
		logit := float64(im.NetworkWeight * math.Log(chance))
		alpha := (best - window - logit) / im.scoreWeight
		if score := im.score(p, steps[i], alpha); score > alpha {
			logit += float64(im.scoreWeight * score)
			logits[i], best = float32(logit), max(best, logit)
		}
	}
	evaluation.Softmax(logits)
	return im.positions / surveysPerEvaluation
}

// score returns how the rival judges a step in p, or any score up to alpha if that is no higher.
func (im *Imitator) score(p *split.Position, step split.Step, alpha float64) float64 {
	after, seat := *p, p.Turn()
	if after.Advance(step); im.outlook.depth == 1 || after.Over() || after.Turn() == seat {
		return im.evaluate(&after, seat)
	}
	worst, refutation := math.Inf(1), split.Step{}
	refutes := func(answer split.Step) bool {
		end := after
		end.Advance(answer)
		if score := im.evaluate(&end, seat); score < worst {
			worst, refutation = score, answer
		}
		return worst <= alpha
	}
	byKiller := slices.ContainsFunc(im.killers[:], func(killer split.Step) bool {
		return after.Owned(after.Turn()).Has(killer.From) && search.CanSplit(&after, killer) && refutes(killer)
	})
	if !byKiller {
		im.answers = im.appendAnswers(im.answers[:0], &after)
		_ = slices.ContainsFunc(im.answers, refutes)
	}
	last := slices.Index(im.killers[:], refutation)
	if last < 0 {
		last = len(im.killers) - 1
	}
	copy(im.killers[1:last+1], im.killers[:last])
	im.killers[0] = refutation
	return worst
}

// appendAnswers appends the steps in p. To a rival who counts only its own pieces, one size is as bad as another.
func (im *Imitator) appendAnswers(steps []split.Step, p *split.Position) []split.Step {
	if im.outlook.hostile || p.Phase() != split.Splitting {
		return search.AppendPruned(steps, p, false)
	}
	for from := range p.Owned(p.Turn()).And(p.Tall()).All {
		for to := range p.Targets(from).All {
			steps = append(steps, split.Step{From: from, To: to, Pieces: uint8(p.Pieces(from)+1) / 2})
		}
	}
	return steps
}

func (im *Imitator) evaluate(p *split.Position, seat int) float64 {
	im.positions++
	im.survey.measure(p, im.heuristic[sight] != 0)
	im.terms.sum(&im.survey, im.heuristic[blocked])
	return im.outlook.score(im.heuristic.estimate(&im.terms, seat, p.Players()))
}
