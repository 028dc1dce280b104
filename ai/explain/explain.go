// Package explain shows a position as the computer player sees it. The field must be finished.
package explain

import (
	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/core/hex"
	"colony/core/split"
)

// Features returns every feature from the point of view of a seat.
func Features(p *split.Position, seat int) eval.Features {
	return new(evaluation.Evaluator).Features(p, seat)
}

// Territory returns, for each seat, the free cells that it reaches before anyone else.
func Territory(p *split.Position) [split.MaxPlayers]split.Set { return evaluation.Territory(p) }

// FeatureMap returns the hexes that add to a seat's own amount of a feature, and how much each
// adds. It is empty for tempo, herd and intuition, which belong to no hex.
func FeatureMap(p *split.Position, seat int, f eval.Feature) map[hex.Hex]float64 {
	return evaluation.FeatureMap(p, seat, f)
}
