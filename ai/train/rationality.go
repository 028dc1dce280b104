package train

import (
	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
)

// fitRationality improves a kind's rationality, by Newton's method for a logistic regression.
func fitRationality(rationality float32, kind evaluation.Kind, series [][]observedGame) float32 {
	const iterations, ridge = 6, 0.5
	var choices []opponent.Choice
	for _, games := range series {
		for _, g := range games {
			if g.kind == kind {
				choices = append(choices, g.steps...)
			}
		}
	}
	var chances []float32
	for range iterations {
		slope, curvature := ridge*rationality, float32(ridge)
		for _, c := range choices {
			var mean, square float32
			chances = c.AppendChances(chances[:0], kind, rationality)
			for i, chance := range chances {
				loss := c[i].Value - c[0].Value
				mean, square = mean+chance*loss, square+chance*loss*loss
			}
			slope, curvature = slope-mean, curvature+square-mean*mean
		}
		rationality = max(0, rationality-max(-1, min(1, slope/curvature)))
	}
	return rationality
}
