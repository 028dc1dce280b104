package evaluation

import (
	"colony/ai/eval"
	"colony/core/hex"
	"colony/core/split"
)

// Territory returns, for each seat, the free cells that it reaches before anyone else.
func Territory(p *split.Position) (territory [split.MaxPlayers]split.Set) {
	s := new(geometry)
	s.measure(p)
	for seat := range p.Players() {
		territory[seat] = s.sides[seat].territory
	}
	return territory
}

// FeatureMap returns the hexes that add to a seat's own amount of a feature, and how much each
// adds. It is empty for tempo, herd and intuition, which belong to no hex.
func FeatureMap(p *split.Position, seat int, f eval.Feature) map[hex.Hex]float64 {
	s := new(geometry)
	s.measure(p)
	own, shares := &s.sides[seat], map[hex.Hex]float64{}
	oneEach := func(cells split.Set) {
		for c := range cells.All {
			shares[s.field.Hex(c)] = 1
		}
	}
	switch f {
	case eval.Hexes:
		oneEach(p.Owned(seat))
	case eval.Territory:
		oneEach(own.territory)
	case eval.Tempo, eval.Herd, eval.Intuition:
	default:
		for i := range own.stacks {
			var a amounts
			a.addStack(&own.stacks[i], own.threats, p.Turn() == seat)
			if amount := a.features()[f]; amount != 0 {
				shares[s.field.Hex(own.stacks[i].cell)] = amount
			}
		}
	}
	return shares
}
