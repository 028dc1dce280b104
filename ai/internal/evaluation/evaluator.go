// Package evaluation measures the features of a position and asks the networks: the value network
// for what the features miss, the policy network and the reranker for likely moves, and the field
// network for the worth of a field.
package evaluation

import (
	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// Evaluator measures positions whose field is finished. It serves one goroutine, and allocates
// nothing once it is warm. The zero value is ready and uses the built-in networks.
type Evaluator struct {
	// Rivals is whom the value and field networks expect to play against.
	Rivals Belief
	// Networks replaces the built-in networks.
	Networks *Networks

	geometry geometry
	hexWorth float64 // in points
	input    neural.Input
	encoded  inputKey // of the input, if that is a position's
	policy   policyBuffers
	value    valueHead
}

// valueHead is a value network's head for a belief, kept until either changes.
type valueHead struct {
	network *neural.Network
	rivals  Belief
	head    neural.Head
}

// inputKey holds all that a position's input depends on.
type inputKey struct {
	field      *split.Field
	hash       uint64
	seat       int
	exploiting bool
}

func (e *Evaluator) keyOf(p *split.Position, seat int) inputKey {
	return inputKey{p.Field(), p.Hash(), seat, e.Rivals != Belief{}}
}

// Features returns every feature from the point of view of a seat.
func (e *Evaluator) Features(p *split.Position, seat int) eval.Features {
	features := e.Visible(p, seat)
	features[eval.Intuition] = e.intuition(seat)
	return features
}

// Score returns the weighted sum of the features, and asks the network only if it has a weight.
func (e *Evaluator) Score(p *split.Position, seat int, w *eval.Weights) float64 {
	features := e.Visible(p, seat)
	if w[eval.Intuition] != 0 {
		features[eval.Intuition] = e.intuition(seat)
	}
	return w.Score(&features)
}

// Visible returns the features but for intuition, which takes most of the time.
func (e *Evaluator) Visible(p *split.Position, seat int) eval.Features {
	e.geometry.measure(p)
	own, rival := &e.geometry.sides[seat].amounts, &e.geometry.sides[e.geometry.leadingRival(seat)].amounts
	var lead amounts
	for f := range lead {
		lead[f] = own[f] - rival[f]
	}
	features := lead.features()
	e.hexWorth = 1
	if p.HasVariant() {
		e.convertToPoints(p, seat, &features)
	}
	return features
}

// Own returns a seat's own amount of each visible feature, with no rival's subtracted.
func (e *Evaluator) Own(p *split.Position, seat int) eval.Features {
	e.geometry.measure(p)
	return e.geometry.sides[seat].amounts.features()
}

// convertToPoints serves a variant that scores otherwise. The features speak of hexes to come, and
// each of those is taken to be worth what hexes have been worth so far, which may be less than nothing.
func (e *Evaluator) convertToPoints(p *split.Position, seat int, features *eval.Features) {
	points, held, own, rival := 0, 0, 0, 0
	for anyone := range p.Players() {
		score := p.Score(anyone)
		points, held = points+score, held+p.Held(anyone)
		if anyone == seat {
			own = score
		} else if anyone == e.geometry.leadingRival(seat) {
			rival = score
		}
	}
	if points != 0 && held > 0 {
		e.hexWorth = float64(points) / float64(held)
	}
	for f := range features {
		features[f] *= e.hexWorth
	}
	features[eval.Hexes] = float64(own - rival)
}

// Input returns what a network would be asked about the position that was measured last.
// It is valid until the next call.
func (e *Evaluator) Input(seat int) neural.Input {
	e.encoded = e.keyOf(e.geometry.p, seat)
	e.input = e.geometry.encode(e.input[:0], seat, e.encoded.exploiting)
	return e.input
}

func (e *Evaluator) networks() *Networks {
	if e.Networks == nil {
		e.Networks = BuiltIn()
	}
	return e.Networks
}

func (e *Evaluator) intuition(seat int) float64 {
	n := e.networks().Value
	if Cramped(e.geometry.p) {
		n = e.Networks.CrampedValue
	}
	if e.value.network != n || e.value.rivals != e.Rivals {
		e.value = valueHead{n, e.Rivals, e.Rivals.Head(n)}
	}
	return e.hexWorth * float64(n.Evaluate(e.Input(seat), &e.value.head))
}

// Cramped reports whether the field has so little room to spare that sound play seldom draws.
func Cramped(p *split.Position) bool {
	return 10*(p.Field().Len()+split.TileSize*p.TilesLeft()) < 13*p.Players()*p.Stack()
}
