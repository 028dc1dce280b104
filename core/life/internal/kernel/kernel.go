// Package kernel computes the next generation of a small square of cells, for tiles and HashLife.
//
// Nearly every rule works on 64 cells at a time with logic operations: by fixed code if it has two
// states and only counts its neighbours, and otherwise through a circuit made for the rule. Both have
// vector code, and AVX-512 can look any rule of two states up in a register. A tree is looked up cell by
// cell for HashLife, which remembers the answers, and for tiles if it is too irregular for a circuit.
package kernel

import (
	"math/bits"
	"sync"

	"colony/core/life/internal/circuit"
	"colony/core/life/internal/grid"
	"colony/core/life/internal/ruletree"
)

// Kernel is a compiled rule. It never changes, so goroutines may share it.
type Kernel struct {
	states     int
	alternates bool
	tree       *ruletree.Tree // if the rule is one

	// phases returns the functions of even and of odd generations. They are compiled when first
	// needed, since many rules are read and never run.
	phases func() [2]*function
}

func newKernel(states int, compile func(*circuit.Builder) *function) *Kernel {
	k := &Kernel{states: states}
	k.phases = sync.OnceValue(func() [2]*function {
		f := compile(k.newBuilder())
		return [2]*function{f, f}
	})
	return k
}

func (k *Kernel) newBuilder() *circuit.Builder { return circuit.NewBuilder(k.states, k.Planes()) }

// New compiles a rule in which the cells in state 1 follow m, and a cell that does not survive
// passes through all the higher states before it is empty again.
//
// A rule with B0 would fill the plane. Its kernel keeps the background empty, as Golly does, by
// storing the cells inverted in each generation whose background is alive.
func New(m Map, states int) *Kernel {
	switch {
	case states > 2:
		return newKernel(states, func(b *circuit.Builder) *function { return generations(b, m, states) })
	case m.Get(0) && m.Get(allCells):
		return New(MapOf(func(cells int) bool { return !m.Get(cells ^ allCells) }), states)
	case m.Get(0):
		even := MapOf(func(cells int) bool { return !m.Get(cells) })
		odd := MapOf(func(cells int) bool { return m.Get(cells ^ allCells) })
		k := &Kernel{states: states, alternates: even != odd}
		k.phases = sync.OnceValue(func() [2]*function {
			return [2]*function{twoStates(k.newBuilder(), even), twoStates(k.newBuilder(), odd)}
		})
		return k
	}
	return newKernel(states, func(b *circuit.Builder) *function { return twoStates(b, m) })
}

// Marked compiles a History or a Super rule, whose odd states follow m.
func Marked(m Map, states, neighbours int) *Kernel {
	return newKernel(states, func(b *circuit.Builder) *function { return marked(b, m, states, neighbours) })
}

// FromTree compiles a rule tree.
func FromTree(t *ruletree.Tree) *Kernel {
	k := newKernel(t.States, func(b *circuit.Builder) *function { return treeCircuit(b, t, maxGates()) })
	k.tree = t
	return k
}

// Storage returns a kernel that cannot step, for cells that are only kept in tiles or in a quadtree.
func Storage(states int) *Kernel { return &Kernel{states: states} }

// Tree returns the rule if it is a tree, and otherwise nil.
func (k *Kernel) Tree() *ruletree.Tree { return k.tree }

// Planes returns the number of bits in a state.
func (k *Kernel) Planes() int { return planesFor(k.states) }

func planesFor(states int) int { return bits.Len(uint(states - 1)) }

// Alternates reports whether even and odd generations follow different rules.
func (k *Kernel) Alternates() bool { return k.alternates }

// Cost estimates the nanoseconds that one generation of a block takes.
func (k *Kernel) Cost() float64 {
	const storageCost = 2_500 // of the rules that another engine runs
	if k.phases == nil {
		return storageCost
	}
	planeCost, gateCost := 400.0, 40.0
	if vectorised {
		planeCost, gateCost = 60, 8
	}
	switch f := k.phases()[0]; f.form {
	case formLookup:
		return 15_000
	case formMap:
		return 65
	case formCircuit:
		return planeCost*float64(k.Planes()) + gateCost*float64(len(f.program.Gates))
	}
	if hasWide {
		return 45
	}
	return planeCost
}

// LeafLog returns the log of the side of the leaves that HashLife should use.
func (k *Kernel) LeafLog() int {
	if k.tree != nil {
		return grid.SmallLog
	}
	return grid.LeafLog
}

// LeafCost is Cost for a square of four leaves, over some generations.
func (k *Kernel) LeafCost(generations int) float64 {
	if k.LeafLog() == grid.SmallLog {
		return 0
	}
	if k.phases()[0].counts() && !k.alternates {
		return k.Cost() * float64(1+generations) / 4
	}
	const packingCost = 100
	return packingCost*float64(k.Planes()) + k.Cost()*float64(1+generations)/4
}
