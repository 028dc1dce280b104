// Package kernel computes the next generation of a small square of cells, for both engines.
//
// Nearly every rule works on 64 cells at a time with logic operations: by adding up the neighbours
// if only their number matters, and otherwise through a circuit made for the rule. Both have vector
// code. Only a Table that is too irregular for a circuit is looked up cell by cell.
package kernel

import "math/bits"

// Kernel is a compiled rule. It never changes, so goroutines may share it.
type Kernel struct {
	states  int
	phases  [2]*function // for even and for odd generations
	table   *Table       // replaces phases
	circuit *circuit     // replaces the table, if that is simple enough
}

// New compiles a rule in which the cells in state 1 follow m, and a cell that does not survive
// passes through all the higher states before it is empty again.
//
// A rule with B0 would fill the plane. Its kernel keeps the background empty, as Golly does, by
// storing the cells inverted in each generation whose background is alive.
func New(m Map, states int) *Kernel {
	even, odd := m, m
	switch {
	case m.Get(0) && m.Get(allCells):
		even = MapOf(func(cells int) bool { return !m.Get(cells ^ allCells) })
		odd = even
	case m.Get(0):
		even = MapOf(func(cells int) bool { return !m.Get(cells) })
		odd = MapOf(func(cells int) bool { return m.Get(cells ^ allCells) })
	}
	k := &Kernel{states: states}
	k.phases[0] = compile(even)
	k.phases[1] = k.phases[0]
	if odd != even {
		k.phases[1] = compile(odd)
	}
	return k
}

// FromTable returns the kernel that runs t.
func FromTable(t *Table) *Kernel {
	k := &Kernel{states: t.states, table: t}
	k.circuit = t.circuit(k.Planes())
	return k
}

// Planes returns the number of bits in a state.
func (k *Kernel) Planes() int { return bits.Len(uint(k.states - 1)) }

// Alternates reports whether even and odd generations follow different rules.
func (k *Kernel) Alternates() bool { return k.phases[0] != k.phases[1] }

// Cost estimates the nanoseconds that one generation of a block takes.
func (k *Kernel) Cost() float64 {
	gateCost := 40.0
	if vectorised {
		gateCost = 10
	}
	plain := float64(400 * k.Planes())
	switch f := k.phases[0]; {
	case k.circuit != nil:
		return plain + gateCost*float64(len(k.circuit.gates))
	case k.table != nil:
		return 30_000
	case f.circuit != nil:
		return plain + gateCost*float64(len(f.circuit.gates))
	case k.states == 2 && vectorised:
		return 60
	}
	return plain
}
