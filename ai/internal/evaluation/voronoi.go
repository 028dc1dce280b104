package evaluation

import (
	"colony/core/hex"
	"colony/core/split"
)

// Voronoi divides the free hexes among the stacks that can split: each gets those that it is nearest to.
// Colony's own evaluation divides them by seat, but other players often count them so. It serves one goroutine.
type Voronoi struct {
	// Cells holds where the stacks stand.
	Cells []split.Cell

	fronts, lands []split.Set
	shared        split.Set // hexes that several reach together
}

// Divide spreads from all stacks at once.
func (v *Voronoi) Divide(p *split.Position) {
	field, open := p.Field(), p.Free()
	v.Cells, v.fronts, v.lands, v.shared = v.Cells[:0], v.fronts[:0], v.lands[:0], split.Set{}
	var reached, shared split.Set
	for rest := p.Tall().And(field.Around(open)); !rest.Empty(); rest = rest.Rest() {
		front := field.Neighbours(rest.First()).And(open)
		v.Cells, v.fronts, v.lands = append(v.Cells, rest.First()), append(v.fronts, front), append(v.lands, front)
		shared, reached = shared.Or(reached.And(front)), reached.Or(front)
	}
	for open = open.Without(reached); !reached.Empty() && !open.Empty(); open = open.Without(reached) {
		reached = split.Set{}
		for i, front := range v.fronts {
			if !front.Empty() {
				front = field.Around(front).And(open)
				v.fronts[i], v.lands[i] = front, v.lands[i].Or(front)
				shared, reached = shared.Or(reached.And(front)), reached.Or(front)
			}
		}
	}
	v.shared = shared
}

// Land returns the hexes of the stack with an index in Cells. One that it shares counts half.
func (v *Voronoi) Land(stack int) float64 {
	return float64(v.lands[stack].Len()) - float64(v.lands[stack].And(v.shared).Len())/2
}

// Sight returns the free hexes on the lines of a stack, which other players often count too.
func Sight(p *split.Position, c split.Cell) (hexes int) {
	var paths [hex.Directions]split.Path
	p.Paths(c, &paths)
	for _, path := range paths {
		hexes += int(path.Length)
	}
	return hexes
}
