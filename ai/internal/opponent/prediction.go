package opponent

import (
	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/core/split"
)

// Prediction is what a search needs of a model. The zero value stands for an equal.
type Prediction struct {
	Kinds evaluation.Belief
	// Copying is the chance that the rival plays the Mirror image of the last move, if that is legal.
	Copying float64
	Mirror  layout.Symmetry
}

// Predictions holds a prediction for each seat.
type Predictions [split.MaxPlayers]Prediction

// Everyone returns the same belief for each seat.
func Everyone(kinds evaluation.Belief) (all Predictions) {
	for seat := range all {
		all[seat].Kinds = kinds
	}
	return all
}

// Against returns the mean belief about a seat's rivals.
func (all *Predictions) Against(seat, players int) (mean evaluation.Belief) {
	for rival := range players {
		if rival == seat {
			continue
		}
		for kind, probability := range all[rival].Kinds {
			mean[kind] += probability / float64(players-1)
		}
	}
	return mean
}

// Copy returns the mirror image of the move that led to p, if the rival may copy and that is legal.
func (pr *Prediction) Copy(p *split.Position) (split.Move, bool) {
	if pr.Copying == 0 {
		return split.Move{}, false
	}
	last, known := p.LastMove()
	image := pr.Mirror.Move(last)
	return image, known && p.Check(image) == nil
}
