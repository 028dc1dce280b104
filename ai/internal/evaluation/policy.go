package evaluation

import (
	"slices"

	"colony/ai/internal/neural"
	"colony/core/split"
)

// policyBuffers is the working memory for the policy network.
type policyBuffers struct {
	encoder         moveEncoder
	input           neural.Input
	steps           []split.Step
	hidden          []neural.Vector
	chances, ofKind []float32
	candidates      []Candidate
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

// MoveFeatures returns the mover's steps, and the policy network's hidden layer for each. They are valid until
// the next call.
func (e *Evaluator) MoveFeatures(p *split.Position) ([]split.Step, []neural.Vector) {
	b := &e.policy
	b.steps = p.AppendSteps(b.steps[:0])
	b.hidden = e.networks().Policy.AppendHidden(b.hidden[:0], e.MoveInput(p, b.steps))
	return b.steps, b.hidden
}

// AppendChances appends the probability of each step for one head of the policy network.
func AppendChances(chances []float32, hidden []neural.Vector, head *neural.Vector) []float32 {
	first := len(chances)
	for i := range hidden {
		chances = append(chances, hidden[i].Dot(head))
	}
	neural.Softmax(chances[first:])
	return chances
}

// Chances returns the mover's steps and their probabilities: the mean of each kind's probability, by the belief.
// The slices are valid until the next call.
func (e *Evaluator) Chances(p *split.Position, mover *Belief) ([]split.Step, []float32) {
	b := &e.policy
	steps, hidden := e.MoveFeatures(p)
	b.chances = slices.Grow(b.chances[:0], len(steps))[:len(steps)]
	clear(b.chances)
	for kind, weight := range mover.weights() {
		if weight == 0 {
			continue
		}
		b.ofKind = AppendChances(b.ofKind[:0], hidden, e.Networks.Policy.Output(kind))
		for i, chance := range b.ofKind {
			b.chances[i] += float32(weight * chance)
		}
	}
	return steps, b.chances
}

// Candidates is [Evaluator.Chances] in groups. They are valid until the next call.
func (e *Evaluator) Candidates(p *split.Position, mover *Belief) []Candidate {
	steps, chances := e.Chances(p, mover)
	e.policy.candidates = appendGrouped(e.policy.candidates[:0], p, steps, chances)
	return e.policy.candidates
}

// appendGrouped appends the likeliest step of each [SizeGroup]. The steps must be in the order of their sizes.
func appendGrouped(candidates []Candidate, p *split.Position, steps []split.Step, chances []float32) []Candidate {
	var group split.Step
	var most float32
	for i, step := range steps {
		if next := SizeGroup(p, step); next != group {
			candidates, group, most = append(candidates, Candidate{Step: step}), next, 0
		}
		c := &candidates[len(candidates)-1]
		c.Chance += chances[i]
		if chances[i] > most {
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

// Likeliest moves up to so many of the likeliest candidates to the front, in order, and returns them.
func Likeliest(candidates []Candidate, most int) []Candidate {
	const negligible, least = 0.004, 3
	most = min(most, len(candidates))
	for rank := range most {
		best := rank
		for i := rank + 1; i < len(candidates); i++ {
			if candidates[i].Chance > candidates[best].Chance {
				best = i
			}
		}
		if rank >= least && candidates[best].Chance < negligible {
			return candidates[:rank]
		}
		candidates[rank], candidates[best] = candidates[best], candidates[rank]
	}
	return candidates[:most]
}

// AppendLikeliest appends up to so many of the steps that Colony itself is likeliest to play, in that order.
func (e *Evaluator) AppendLikeliest(steps []split.Step, p *split.Position, most int) []split.Step {
	for _, c := range Likeliest(e.Candidates(p, new(Belief)), most) {
		steps = append(steps, c.Step)
	}
	return steps
}

// RerankerFeatures describes the position after a rival's step, as a seat sees it, for the reranker's heads.
// The evaluator must expect rivals who err. Right after an evaluation it costs little.
func (e *Evaluator) RerankerFeatures(after *split.Position, seat int, f *neural.Features) {
	if e.encoded != e.keyOf(after, seat) {
		e.geometry.measure(after)
		e.Input(seat)
	}
	e.networks().Reranker.Features(e.input, f)
}
