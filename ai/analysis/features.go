package analysis

import (
	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/hex"
	"colony/core/split"
)

// Territory returns, for each seat, the free cells that it reaches before anyone else.
func Territory(p *split.Position) [split.MaxPlayers]split.Set { return evaluation.Territory(p) }

// FeatureMap returns the hexes that add to a seat's own amount of a feature, and how much each
// adds. It is empty for tempo, herd and intuition, which belong to no hex.
func FeatureMap(p *split.Position, seat int, f eval.Feature) map[hex.Hex]float64 {
	return evaluation.FeatureMap(p, seat, f)
}

// MovesLeft returns how many placements and splits there can still be, at most.
func MovesLeft(p *split.Position) int { return search.MovesLeft(p) }
