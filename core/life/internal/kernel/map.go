package kernel

import "math/bits"

// A square of 3×3 cells is a number in which bit 3×row+column stands for each cell.
const (
	Self       = 0b000_010_000
	Moore      = 0b111_101_111
	Hexagonal  = 0b110_101_011
	VonNeumann = 0b010_101_010

	allCells = Moore | Self
)

// Map says, for each square of 3×3 cells, whether its middle cell will be alive.
type Map [8]uint64

// MapOf tabulates a function.
func MapOf(alive func(cells int) bool) (m Map) {
	for cells := range allCells + 1 {
		if alive(cells) {
			m[cells>>6] |= 1 << (cells & 63)
		}
	}
	return m
}

// Get returns one entry.
func (m *Map) Get(cells int) bool { return m[cells>>6]>>(cells&63)&1 != 0 }

// Counts are the numbers of neighbours, a bit for each, with which a cell is born or survives.
type Counts struct{ Birth, Survival uint16 }

// Map returns the rule that applies c to the given neighbours.
func (c Counts) Map(neighbours int) Map {
	return MapOf(func(cells int) bool {
		counts := c.Birth
		if cells&Self != 0 {
			counts = c.Survival
		}
		return counts>>bits.OnesCount(uint(cells&neighbours))&1 != 0
	})
}

// Counts reports whether m depends only on how many of the given neighbours are alive, and how.
func (m *Map) Counts(neighbours int) (c Counts, ok bool) {
	for cells := neighbours; ; cells &= cells - 1 {
		count := uint16(1) << bits.OnesCount(uint(cells))
		if m.Get(cells) {
			c.Birth |= count
		}
		if m.Get(cells | Self) {
			c.Survival |= count
		}
		if cells == 0 {
			return c, c.Map(neighbours) == *m
		}
	}
}

// Neighbours returns the places around the middle that m depends on.
func (m *Map) Neighbours() (used int) {
	for cells := range allCells + 1 {
		for place := range 9 {
			if m.Get(cells) != m.Get(cells^1<<place) {
				used |= 1 << place
			}
		}
	}
	return used &^ Self
}
