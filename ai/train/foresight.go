package train

import (
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/opponent"
)

// fitForesight improves a kind's weights of the terms, by Newton's method for a logistic regression, one weight at
// a time.
func fitForesight(weights evaluation.Terms, kind evaluation.Kind, series [][]observedGame) evaluation.Terms {
	const sweeps, ridge, largest = 6, 0.5, 12
	var choices []opponent.Choice
	for _, games := range series {
		for _, g := range games {
			if g.kind == kind {
				choices = append(choices, g.steps...)
			}
		}
	}
	var chances []float32
	for range sweeps {
		for term := range weights {
			slope, curvature := ridge*weights[term], float32(ridge)
			for _, c := range choices {
				chances = chances[:0]
				for i := range c {
					chances = append(chances, c[i].Logits[kind]-weights.Dot(&c[i].Terms))
				}
				neural.Softmax(chances)
				var mean, square float32
				for i, chance := range chances {
					amount := c[i].Terms[term] - c[0].Terms[term]
					mean, square = mean+chance*amount, square+chance*amount*amount
				}
				slope, curvature = slope-mean, curvature+square-mean*mean
			}
			weights[term] = max(0, min(largest, weights[term]-max(-1, min(1, slope/curvature))))
		}
	}
	return weights
}
