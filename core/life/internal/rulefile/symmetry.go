package rulefile

// neighbourhood is one of those that a table can have.
type neighbourhood struct {
	name       string
	places     []int // in the 3×3 square, in the order of a transition: the cell, then its neighbours clockwise
	symmetries []symmetry
}

// symmetry says in which other arrangements of the neighbours a transition applies too.
type symmetry struct {
	name     string
	turns    int // evenly spaced
	mirrored bool
}

var (
	none       = symmetry{"none", 1, false}
	permute    = symmetry{"permute", 1, false} // which the table sees to
	horizontal = symmetry{"reflect_horizontal", 1, true}
	rotate4    = symmetry{"rotate4", 4, false}
	reflect4   = symmetry{"rotate4reflect", 4, true}
)

var neighbourhoods = []neighbourhood{
	{"vonNeumann", []int{4, 1, 5, 7, 3}, []symmetry{none, rotate4, reflect4, horizontal, permute}},
	{"Moore", []int{4, 1, 2, 5, 8, 7, 6, 3, 0}, []symmetry{
		none, rotate4, {"rotate8", 8, false}, reflect4, {"rotate8reflect", 8, true}, horizontal, permute,
	}},
	{"hexagonal", []int{4, 1, 5, 8, 7, 3, 0}, []symmetry{
		none, {"rotate2", 2, false}, {"rotate3", 3, false}, {"rotate6", 6, false}, {"rotate6reflect", 6, true}, permute,
	}},
	{"oneDimensional", []int{4, 3, 5}, []symmetry{none, {"reflect", 2, false}, permute}},
}

// orders lists, for each arrangement, which input each of so many cells takes.
func (s symmetry) orders(cells int) (orders [][]int) {
	n, directions := cells-1, []int{1}
	if s.mirrored {
		directions = append(directions, n-1)
	}
	for _, direction := range directions {
		for turn := range s.turns {
			order := []int{0}
			for i := range n {
				order = append(order, 1+(i*direction+turn*n/s.turns)%n)
			}
			orders = append(orders, order)
		}
	}
	return orders
}
