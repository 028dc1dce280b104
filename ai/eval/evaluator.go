package eval

import (
	"colony/ai/internal/neural"
	"colony/core/split"
)

// Evaluator measures positions whose field is finished. It serves one goroutine, and allocates
// nothing once it is warm. The zero value is ready and uses the built-in network.
type Evaluator struct {
	// Hopeful makes intuition expect rivals that err. Otherwise it expects equals.
	Hopeful bool
	// Network replaces the built-in network, for training.
	Network *neural.Network

	survey   survey
	hexWorth float64 // in points
	input    neural.Input
}

// Features returns every feature from the point of view of a seat.
func (e *Evaluator) Features(p *split.Position, seat int) Features {
	features := e.Visible(p, seat)
	features[Intuition] = e.intuition(seat)
	return features
}

// Score returns the weighted sum of the features, and asks the network only if it has a weight.
func (e *Evaluator) Score(p *split.Position, seat int, w *Weights) float64 {
	features := e.Visible(p, seat)
	if w[Intuition] != 0 {
		features[Intuition] = e.intuition(seat)
	}
	return w.Score(&features)
}

// Visible returns the features but for intuition, which takes most of the time.
func (e *Evaluator) Visible(p *split.Position, seat int) Features {
	e.survey.measure(p)
	own, rival := &e.survey.sides[seat].amounts, &e.survey.sides[e.survey.leadingRival(seat)].amounts
	var lead amounts
	for f := range lead {
		lead[f] = own[f] - rival[f]
	}
	features := lead.features()
	if e.hexWorth = 1; p.HasVariant() {
		e.convertToPoints(p, seat, &features)
	}
	return features
}

// convertToPoints serves a variant that scores otherwise. The features speak of hexes to come, and
// each of those is taken to be worth what hexes have been worth so far, which may be less than nothing.
func (e *Evaluator) convertToPoints(p *split.Position, seat int, features *Features) {
	points, held, own, rival := 0, 0, 0, 0
	for anyone := range p.Players() {
		score := p.Score(anyone)
		if points, held = points+score, held+p.Held(anyone); anyone == seat {
			own = score
		} else if anyone == e.survey.leadingRival(seat) {
			rival = score
		}
	}
	if points != 0 && held > 0 {
		e.hexWorth = float64(points) / float64(held)
	}
	for f := range features {
		features[f] *= e.hexWorth
	}
	features[Hexes] = float64(own - rival)
}

// NetworkInput returns what the network would be asked about the position that was measured last.
// It is for training, and valid until the next call.
func (e *Evaluator) NetworkInput(seat int) neural.Input {
	e.input = e.survey.describe(e.input[:0], seat, e.Hopeful)
	return e.input
}

func (e *Evaluator) intuition(seat int) float64 {
	if e.Network == nil {
		e.Network = builtInNetwork()
	}
	return e.hexWorth * float64(e.Network.Evaluate(e.NetworkInput(seat)))
}
