package eval

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"colony/core/message"
)

// Weights holds what one unit of each feature is worth, in hexes.
type Weights [FeatureCount]float64

// Score returns the weighted sum of the features.
func (w *Weights) Score(features *Features) float64 {
	sum := 0.0
	for f, amount := range features {
		sum += float64(w[f] * amount) // unfused, so that all processors agree
	}
	return sum
}

// With returns the weights with the named ones changed.
func (w *Weights) With(changes map[string]float64) (Weights, error) {
	const limit = 1000
	changed := *w
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		f, ok := featureNamed(name)
		if !ok {
			return Weights{}, fmt.Errorf("there is no feature %q", name)
		}
		changed[f] = changes[name]
		if math.IsNaN(changed[f]) || math.Abs(changed[f]) > limit {
			return Weights{}, message.New("the weight of %s must be from -%d to %d, not %v",
				name, limit, limit, changed[f])
		}
	}
	return changed, nil
}

// Prospect turns a score into the expected result, from -1 for a sure loss to 1 for a sure win.
func Prospect(score float64) float64 { return math.Tanh(score) }

// Lead is the inverse of [Prospect].
func Lead(prospect float64) float64 { return math.Atanh(prospect) }
