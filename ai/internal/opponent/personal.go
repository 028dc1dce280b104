package opponent

import (
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
)

// Features describes a step: the policy network's hidden layer, and then the reranker's features.
type Features [3]neural.Vector

// Personal is how one rival's heads of the policy network and the reranker differ from those of its kind. It is
// learnt by online logistic regression, with a diagonal Newton step.
type Personal struct {
	Weights Features `json:"weights"`
	// Variance is the discounted sum of each feature's variance within a choice, over so many Choices.
	Variance Features `json:"variance"`
	Choices  float32  `json:"choices"`
}

func (p *Personal) logit(f *Features) float32 {
	return p.Weights[0].Dot(&f[0]) + p.Weights[1].Dot(&f[1]) + p.Weights[2].Dot(&f[2])
}

// learn takes the chances that the model gave to the alternatives.
func (p *Personal) learn(c Choice, chances []float32, r *evaluation.Rates) {
	const leastVariance = 0.01 // keeps a feature that hardly varies from taking large steps
	kept := float32(1 - r.Forgetting)
	p.Choices = float32(kept*p.Choices) + 1
	rate := float32(r.Personal) / (1 + float32(float32(r.Personal)*p.Choices))
	for layer := range p.Weights {
		var mean, variance neural.Vector
		for i := range c {
			mean.AddScaled(&c[i].Features[layer], chances[i])
		}
		for i := range c {
			for j, x := range &c[i].Features[layer] {
				variance[j] += float32(chances[i] * float32((x-mean[j])*(x-mean[j])))
			}
		}
		for j, played := range &c[0].Features[layer] {
			w, sum := &p.Weights[layer][j], &p.Variance[layer][j]
			*sum = float32(kept**sum) + variance[j]
			*w = float32(kept**w) + float32(rate*(played-mean[j]))/(*sum/p.Choices+leastVariance)
		}
	}
}
