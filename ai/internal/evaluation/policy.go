package evaluation

import (
	"math"
	"slices"

	"colony/ai/internal/neural"
	"colony/core/split"
)

// policyBuffers is the working memory for the policy network.
type policyBuffers struct {
	encoder    moveEncoder
	input      neural.Input
	steps      []split.Step
	chances    []float32
	candidates []Candidate
}

// Candidate is a step that stands for the similar sizes of its split, and their probability together.
type Candidate struct {
	Step   split.Step
	Chance float32
}

// MoveInput returns an item for each of the steps, as the policy network is asked about them. It is
// valid until the next call.
func (e *Evaluator) MoveInput(p *split.Position, steps []split.Step) neural.Input {
	e.geometry.measure(p)
	e.policy.input = e.policy.encoder.encode(e.policy.input[:0], &e.geometry, steps)
	return e.policy.input
}

// MoveLogits returns each kind's logit for each of the steps.
func (e *Evaluator) MoveLogits(p *split.Position, steps []split.Step) []neural.Answers {
	logits, rest := make([]neural.Answers, len(steps)), e.MoveInput(p, steps)
	for i := range logits {
		var item neural.Input
		item, rest = rest.Cut()
		logits[i] = e.networks().Policy.Evaluate(item)
	}
	return logits
}

// Chances returns the mover's steps, and the probability that the policy network gives to each, for a mover
// of the believed kind. They are valid until the next call.
func (e *Evaluator) Chances(p *split.Position, mover *Belief) ([]split.Step, []float32) {
	b, weights := &e.policy, mover.weights()
	b.steps = p.AppendSteps(b.steps[:0])
	b.chances = e.networks().Policy.EvaluateEach(b.chances[:0], e.MoveInput(p, b.steps), &weights)
	Softmax(b.chances)
	return b.steps, b.chances
}

// Candidates is [Evaluator.Chances] in groups. They are valid until the next call.
func (e *Evaluator) Candidates(p *split.Position, mover *Belief) []Candidate {
	steps, chances := e.Chances(p, mover)
	e.policy.candidates = AppendGrouped(e.policy.candidates[:0], p, steps, chances)
	return e.policy.candidates
}

// AppendGrouped appends the likeliest step of each [SizeGroup]. The steps must be in the order of their sizes.
func AppendGrouped(candidates []Candidate, p *split.Position, steps []split.Step, chances []float32) []Candidate {
	var group split.Step
	var most float32
	for i, step := range steps {
		if next := SizeGroup(p, step); next != group {
			candidates, group, most = append(candidates, Candidate{Step: step}), next, 0
		}
		c := &candidates[len(candidates)-1]
		if c.Chance += chances[i]; chances[i] > most {
			c.Step, most = step, chances[i]
		}
	}
	return candidates
}

// SizeGroup returns a value that the splits along one path share if their sizes are much alike. A
// size that leaves a single piece at either end is like no other.
func SizeGroup(p *split.Position, step split.Step) split.Step {
	if height := p.Pieces(step.From); height > 6 && step.Pieces > 1 && int(step.Pieces) < height-1 {
		step.Pieces = uint8(2 + (int(step.Pieces)-2)*(3+height/12)/(height-3))
	}
	return step
}

// AppendLikeliest appends up to so many of the steps that Colony itself is likeliest to play, in that order.
func (e *Evaluator) AppendLikeliest(steps []split.Step, p *split.Position, most int) []split.Step {
	const negligible, least = 0.004, 3
	candidates := e.Candidates(p, new(Belief))
	for rank := range min(most, len(candidates)) {
		best := rank
		for i := rank + 1; i < len(candidates); i++ {
			if candidates[i].Chance > candidates[best].Chance {
				best = i
			}
		}
		if rank >= least && candidates[best].Chance < negligible {
			break
		}
		steps, candidates[best] = append(steps, candidates[best].Step), candidates[rank]
	}
	return steps
}

// Rerank returns what to add to each kind's logit for the rival's step that led to a position, as a seat
// sees that. The evaluator must expect rivals who err. Right after an evaluation it costs little.
func (e *Evaluator) Rerank(after *split.Position, seat int) neural.Answers {
	if e.encoded != e.keyOf(after, seat) {
		e.geometry.measure(after)
		e.Input(seat)
	}
	return e.networks().Reranker.Evaluate(e.input)
}

// Softmax turns logits into probabilities.
func Softmax(logits []float32) {
	if len(logits) == 0 {
		return
	}
	most, total := slices.Max(logits), float32(0)
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(logit - most)))
		total += logits[i]
	}
	for i := range logits {
		logits[i] /= total
	}
}
