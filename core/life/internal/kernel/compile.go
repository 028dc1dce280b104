package kernel

import (
	"colony/core/life/internal/circuit"
	"colony/core/life/internal/ruletree"
)

// form is the way in which a function is computed.
type form int

const (
	formConway   form = iota // B3/S23
	formHexFloor             // B2/S12H
	formMoore                // any other rule of two states that counts its neighbours
	formHexagonal
	formVonNeumann
	formMap // any other rule of two states, where there is AVX-512
	formCircuit
	formLookup
)

// function is one generation of a rule, made ready to run.
type function struct {
	form     form
	outcomes outcomes         // for the forms that count
	truth    Map              // for formMap
	program  *circuit.Program // for formCircuit
	tree     *ruletree.Tree   // for formLookup
}

func (f *function) counts() bool { return f.form < formMap }

func fromCircuit(b *circuit.Builder, next []circuit.Signal) *function {
	return &function{form: formCircuit, program: b.Program(next)}
}

func twoStates(b *circuit.Builder, m Map) *function {
	if c, ok := m.Counts(Moore); ok {
		if c == (Counts{Birth: 1 << 3, Survival: 1<<2 | 1<<3}) {
			return &function{form: formConway}
		}
		return counting(formMoore, c)
	}
	if c, ok := m.Counts(Hexagonal); ok {
		if c == (Counts{Birth: 1 << 2, Survival: 1<<1 | 1<<2}) {
			return &function{form: formHexFloor}
		}
		return counting(formHexagonal, c)
	}
	if c, ok := m.Counts(VonNeumann); ok {
		return counting(formVonNeumann, c)
	}
	if hasWide {
		return &function{form: formMap, truth: m}
	}
	return mapCircuit(b, m)
}

func mapCircuit(b *circuit.Builder, m Map) *function {
	return fromCircuit(b, []circuit.Signal{favoured(b, m, func(place int) circuit.Signal { return b.Input(0, place) })})
}

// favoured returns the cells that m makes alive, given which cells of the square are.
func favoured(b *circuit.Builder, m Map, alive func(place int) circuit.Signal) circuit.Signal {
	var square [9]circuit.Signal
	for place := range square {
		square[place] = alive(place)
	}
	return b.Function(circuit.Truth(m), square, m.Neighbours())
}

func generations(b *circuit.Builder, m Map, states int) *function {
	is := func(place, state int) circuit.Signal { return b.Is(place, func(s int) bool { return s == state }) }
	alive, empty := is(ruletree.Centre, 1), is(ruletree.Centre, 0)
	lives := favoured(b, m, func(place int) circuit.Signal { return is(place, 1) })

	// Add one to the state of each cell that is born or ages. The oldest state then becomes 0.
	carry := b.Mux(empty, lives, b.AndNot(circuit.On, b.And(alive, lives)))
	next, oldest := make([]circuit.Signal, planesFor(states)), circuit.Off
	if states != 1<<len(next) {
		oldest = is(ruletree.Centre, states-1)
	}
	for plane := range next {
		bit := b.Input(plane, ruletree.Centre)
		next[plane], carry = b.AndNot(b.Xor(bit, carry), oldest), b.And(bit, carry)
	}
	return fromCircuit(b, next)
}

// maxGates is about where looking cells up one by one becomes faster than a circuit.
func maxGates() int {
	if vectorised {
		return 800
	}
	return 200
}

// treeCircuit gives up, and has the tree looked up, if the circuit would pass a number of gates.
func treeCircuit(b *circuit.Builder, t *ruletree.Tree, limit int) *function {
	next := make([]circuit.Signal, planesFor(t.States))
	for plane := range next {
		type visit struct{ node, depth uint32 }
		known := map[visit]circuit.Signal{}
		var decide func(v visit) circuit.Signal
		decide = func(v visit) circuit.Signal {
			if int(v.depth) == len(t.Places) || b.Len() > limit {
				return circuit.Constant(v.node>>plane&1 != 0)
			}
			if _, ok := known[v]; !ok {
				known[v] = b.Switch(t.Places[v.depth], func(state int) circuit.Signal {
					return decide(visit{t.Follow(v.node, int(v.depth), uint8(state)), v.depth + 1})
				})
			}
			return known[v]
		}
		next[plane] = decide(visit{node: t.Root})
	}
	if b.Len() > limit {
		return &function{form: formLookup, tree: t}
	}
	return fromCircuit(b, next)
}
