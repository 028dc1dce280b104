package life

import "colony/core/life/internal/kernel"

// symmetry is a turn or a reflection of the grid, given by where it takes the two axes.
type symmetry struct{ x, y Point }

func (s symmetry) point(p Point) Point {
	return Point{s.x.X*p.X + s.y.X*p.Y, s.x.Y*p.X + s.y.Y*p.Y}
}

// square applies s to a 3×3 square of cells.
func (s symmetry) square(cells int) (moved int) {
	for place := range int64(9) {
		if cells>>place&1 != 0 {
			moved |= 1 << placeOf(s.point(Point{place%3 - 1, place/3 - 1}))
		}
	}
	return moved
}

// symmetriesOf returns the eight symmetries of squares, or the twelve of hexes.
func symmetriesOf(hood Neighbourhood) []symmetry {
	turn, turns := symmetry{Point{0, 1}, Point{-1, 0}}, 4
	if hood == Hexagonal {
		turn, turns = symmetry{Point{1, 1}, Point{-1, 0}}, 6
	}
	var all []symmetry
	s := symmetry{Point{1, 0}, Point{0, 1}}
	for range turns {
		all = append(all, s, symmetry{s.y, s.x})
		s = symmetry{turn.point(s.x), turn.point(s.y)}
	}
	return all
}

// respects reports whether a rule of two states treats a pattern and its image under s alike.
func (r *Rule) respects(s symmetry) bool {
	if r.ranged != nil { // every shape has all the symmetries of its grid
		return true
	}
	seen := r.hood.mask() | kernel.Self
	return r.alive == kernel.MapOf(func(cells int) bool { return r.alive.Get(s.square(cells & seen)) })
}
