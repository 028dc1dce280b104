package train

import (
	"math"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
)

// fitRates improves the rates of the opponent model by one sweep of coordinate ascent on the likelihood of the games.
// A match is longer than a series of the league, and people change their style more, so two series make one rival.
func fitRates(f *evaluation.Fitted, series [][]observedGame) {
	const most = 200
	var rivals [][]observedGame
	for pair := range slices.Chunk(series[max(0, len(series)-most):], 2) {
		rivals = append(rivals, slices.Concat(pair...))
	}
	climb(f.Steps.All(), func() float64 { return stepLikelihood(f, rivals) })
	climb(f.Tiles.All(), func() float64 { return tileLikelihood(f, rivals) })
}

func climb(rates []*float64, likelihood func() float64) {
	const factor, least, mostSteps = 1.3, 1e-4, 4
	best := likelihood()
	for _, rate := range rates {
		for _, factor := range [...]float64{factor, 1 / factor} {
			for range mostSteps {
				old := *rate
				*rate = max(least, min(1, old*factor))
				found := likelihood()
				if found <= best {
					*rate = old
					break
				}
				best = found
			}
		}
	}
}

// stepLikelihood returns the log-likelihood of the rivals' steps. A real rival is of no kind that the networks know,
// so for every other rival they are denied the true one.
func stepLikelihood(f *evaluation.Fitted, rivals [][]observedGame) (sum float64) {
	var blinded opponent.Choice
	for i, games := range rivals {
		m := opponent.Prior()
		for _, g := range games {
			m.NewGame(f)
			for _, choice := range g.steps {
				if i%2 == 1 {
					blinded = append(blinded[:0], choice...)
					for j := range blinded {
						blinded[j].Logits[g.kind] = blinded[j].Logits[evaluation.Equal]
					}
					choice = blinded
				}
				m.Steps++
				sum += math.Log(m.ObserveStep(choice, f))
			}
		}
	}
	return sum
}

func tileLikelihood(f *evaluation.Fitted, rivals [][]observedGame) (sum float64) {
	for _, games := range rivals {
		m := opponent.Prior()
		for _, g := range games {
			m.NewGame(f)
			for _, tile := range g.tiles {
				m.Steps++
				sum += math.Log(m.ObserveTile(tile, f))
			}
		}
	}
	return sum
}
