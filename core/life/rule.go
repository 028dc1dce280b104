package life

import (
	"bytes"

	"colony/core/life/internal/kernel"
	"colony/core/life/internal/ltl"
	"colony/core/life/internal/rulefile"
	"colony/core/life/internal/ruletree"
)

// MaxStates is the most states that a rule can have, counting the empty state 0.
const MaxStates = 256

// Rule decides the next generation, and the shape of the grid. It never changes, so goroutines
// may share it.
type Rule struct {
	name     string // without the grid
	hood     Neighbourhood
	states   int
	alive    kernel.Map     // what the living cells do, unless there is a tree or a range
	tree     *ruletree.Tree // for a rule of several states that has no notation
	ranged   *ltl.Rule      // for Larger than Life with a range above 1
	unmarked *Rule          // for History and Super
	topology topology
	kernel   *kernel.Kernel

	sourceName, source string
	file               *rulefile.File
	fileText           string
}

// Conway returns Conway's Life, B3/S23.
func Conway() *Rule {
	return mapRule(kernel.Counts{Birth: 0b1000, Survival: 0b1100}.Map(kernel.Moore), Moore, 2)
}

// HexFloor returns B2/S12H, the rule of walk files.
func HexFloor() *Rule {
	return mapRule(kernel.Counts{Birth: 0b100, Survival: 0b110}.Map(kernel.Hexagonal), Hexagonal, 2)
}

func mapRule(alive kernel.Map, hood Neighbourhood, states int) *Rule {
	return &Rule{
		name: notation(alive, hood, states), hood: hood, states: states,
		alive: alive, kernel: kernel.New(alive, states),
	}
}

// String returns the rule in the notation that Golly reads, or by its name if it has no notation.
func (r *Rule) String() string { return r.name + r.topology.String() }

// Source returns the name and text of the script that made the rule, even if the rule has a notation.
// Both are empty for any other rule.
func (r *Rule) Source() (name, text string) { return r.sourceName, r.source }

// Inverted reports whether a universe holds the empty cells in place of the living ones in its even
// and in its odd generations. It does so whenever a rule with B0 has brought the background to life.
func (r *Rule) Inverted() (even, odd bool) {
	odd = r.alive.Get(0)
	return odd && r.alive.Get(1<<9-1), odd
}

// Neighbourhood says which cells touch. Under Larger than Life it is that of the same shape and range 1.
func (r *Rule) Neighbourhood() Neighbourhood { return r.hood }

// States returns the number of states, counting the empty state 0.
func (r *Rule) States() int { return r.states }

// Grid returns the cells that exist, and whether the rule bounds them. A direction that is not
// bounded extends to [Reach].
func (r *Rule) Grid() (area Rect, bounded bool) { return r.topology.area(), r.topology.bounded() }

// OnGrid returns the same rule on another grid, which is written as after the colon of a rule:
// "T10,8" is a torus and "" is the unbounded plane.
func (r *Rule) OnGrid(grid string) (*Rule, error) {
	shape, err := parseTopology(grid)
	if err == nil {
		err = r.checkRangedGrid(shape)
	}
	if err != nil {
		return nil, err
	}
	moved := *r
	moved.topology = shape
	return &moved, nil
}

// Wrap returns the cell of the grid that p stands for, however far it lies across joined edges.
// It reports false beyond an edge that is not joined.
func (r *Rule) Wrap(p Point) (Point, bool) { return r.topology.wrap(p) }

// Offsets returns the steps to all the neighbours. They are those of [Neighbourhood.Offsets] unless
// the range is above 1, and then they are in reading order.
func (r *Rule) Offsets() []Point {
	if r.ranged == nil {
		return r.hood.Offsets()
	}
	offsets := make([]Point, 0, r.ranged.Neighbours())
	for dy := -r.Range(); dy <= r.Range(); dy++ {
		first, last := r.ranged.Span(dy)
		for dx := first; dx <= last; dx++ {
			if dx != 0 || dy != 0 {
				offsets = append(offsets, Point{int64(dx), int64(dy)})
			}
		}
	}
	return offsets
}

// Neighbours returns the cells that touch p, across the joined edges of a bounded grid too.
func (r *Rule) Neighbours(p Point) []Point {
	var touching []Point
	for _, offset := range r.Offsets() {
		if neighbour, ok := r.topology.neighbour(p.Add(offset)); ok {
			touching = append(touching, neighbour)
		}
	}
	return touching
}

// next returns the next state of a cell whose neighbours are in the order of Offsets.
func (r *Rule) next(state uint8, neighbours []uint8) uint8 {
	if r.ranged != nil {
		return age(state, r.ranged.Favours(state == 1, bytes.Count(neighbours, []byte{1})), r.states)
	}
	square := [9]uint8{ruletree.Centre: state}
	for i, offset := range r.hood.Offsets() {
		square[placeOf(offset)] = neighbours[i]
	}
	switch {
	case r.tree != nil:
		return r.tree.Next(&square)
	case r.Marked():
		return r.kernel.Next(&square)
	}
	return age(state, r.alive.Get(living(r.hood.Offsets(), state, neighbours)), r.states)
}

// living returns the 3×3 square of the cells that are in state 1.
func living(offsets []Point, state uint8, neighbours []uint8) (cells int) {
	if state == 1 {
		cells = kernel.Self
	}
	for i, offset := range offsets {
		if neighbours[i] == 1 {
			cells |= 1 << placeOf(offset)
		}
	}
	return cells
}

// age returns the next state under a Generations rule, given whether the neighbours favour life.
func age(state uint8, favoured bool, states int) uint8 {
	switch {
	case state <= 1 && favoured:
		return 1
	case state == 0:
		return 0
	}
	return uint8((int(state) + 1) % states)
}
