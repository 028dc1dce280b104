package opponent

import (
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Choice is the step that a rival played, and then a sample of those that it might have. Searching every step would
// take too long, and a logit model learns the same from a sample (McFadden, 1978).
type Choice []Alternative

// Alternative is one step of a choice.
type Alternative struct {
	Step split.Step
	// Logits holds each kind's logit by the networks, corrected for the sampling.
	Logits neural.Answers
	// Value is the observer's expected result after the step. It is left for a search to fill in.
	Value float32
}

// AppendChances appends the probability of each alternative for a kind with that rationality.
func (c Choice) AppendChances(chances []float32, kind evaluation.Kind, rationality float32) []float32 {
	first := len(chances)
	for i := range c {
		chances = append(chances, c[i].Logits[kind]-float32(rationality*c[i].Value))
	}
	neural.Softmax(chances[first:])
	return chances
}

// Informative reports whether a step in p says much about its player. In the last few, any step will do.
func Informative(p *split.Position) bool { return search.MovesLeft(p) > 6 }

// NewChoice describes a step that was played in p, as another seat sees it. It also returns the step's probability
// from a rival of whom nothing is known. The choice is nil if the step is not legal.
func NewChoice(
	e *evaluation.Evaluator, p *split.Position, played split.Step, seat int, rng *rand.Rand,
) (Choice, float64) {
	const draws = 9
	defer func(rivals evaluation.Belief) { e.Rivals = rivals }(e.Rivals)
	e.Rivals = Prior().Kinds
	steps, hidden := e.MoveFeatures(p)
	first := slices.Index(steps, played)
	if first < 0 {
		return nil, 0
	}
	var byKind [evaluation.Kinds][]float32
	proposal := make([]float32, len(steps))
	for kind, weight := range e.Rivals {
		byKind[kind] = evaluation.AppendChances(nil, hidden, e.Networks.Policy.Output(kind))
		for i, chance := range byKind[kind] {
			proposal[i] += float32(float32(weight) * chance)
		}
	}

	sample, counts := []int{first}, map[int]float64{first: 1}
	for range draws {
		i := Draw(proposal, rng)
		counts[i]++
		if counts[i] == 1 {
			sample = append(sample, i)
		}
	}
	choice := make(Choice, len(sample))
	for n, i := range sample {
		var reranked neural.Features
		after := *p
		after.Advance(steps[i])
		e.RerankerFeatures(&after, seat, &reranked)
		choice[n].Step = steps[i]
		for kind := range byKind {
			sampling := math.Log(counts[i] * float64(byKind[kind][i]) / float64(proposal[i]))
			choice[n].Logits[kind] = float32(sampling) + e.Networks.Reranker.Answer(&reranked, kind)
		}
	}
	return choice, float64(proposal[first])
}

// Draw returns an index at random, by chances that add up to 1.
func Draw[Chance float32 | float64](chances []Chance, rng *rand.Rand) (i int) {
	for lot := Chance(rng.Float64()) - chances[0]; lot >= 0 && i+1 < len(chances); lot -= chances[i] {
		i++
	}
	return i
}
