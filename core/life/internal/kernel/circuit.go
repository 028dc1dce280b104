package kernel

import "colony/core/life/internal/grid"

// wire carries one bit for every cell of a block.
type wire [grid.BlockSide]uint64

// The wires of a circuit are two constants, the nine cells of each plane, and then the output of each gate.
const (
	wireOff = iota
	wireOn
	wireCells
)

// gate passes on wire yes where wire selector is set, and otherwise wire no.
type gate struct{ selector, yes, no uint32 }

// circuit is a rule as a reduced binary decision diagram, which is run on all cells at once.
type circuit struct {
	gates   []gate
	outputs []uint32 // by plane
	known   map[gate]uint32
}

func newCircuit(planes int) *circuit {
	return &circuit{outputs: make([]uint32, planes), known: map[gate]uint32{}}
}

// wires returns how many there are.
func (c *circuit) wires() int { return wireCells + 9*len(c.outputs) + len(c.gates) }

// choose returns a wire that depends on one plane of the cell at a place in the 3×3 square.
func (c *circuit) choose(plane, place int, yes, no uint32) uint32 {
	if yes == no {
		return yes
	}
	g := gate{uint32(wireCells + 9*plane + place), yes, no}
	if _, ok := c.known[g]; !ok {
		c.known[g] = uint32(c.wires())
		c.gates = append(c.gates, g)
	}
	return c.known[g]
}

// circuit returns m as a circuit, which has at most 141 gates.
func (m *Map) circuit() *circuit {
	c := newCircuit(1)
	var decide func(place, cells int) uint32
	decide = func(place, cells int) uint32 {
		switch {
		case place < 9:
			return c.choose(0, place, decide(place+1, cells|1<<place), decide(place+1, cells))
		case m.Get(cells):
			return wireOn
		}
		return wireOff
	}
	c.outputs[0] = decide(0, 0)
	return c
}

// maxGates is about where looking cells up one by one becomes faster than a circuit.
const maxGates = 2000

// circuit returns t as a circuit, or nil if that would be too large.
func (t *Table) circuit(planes int) *circuit {
	c := newCircuit(planes)
	for output := range c.outputs {
		type visit struct{ node, depth uint32 }
		known := map[visit]uint32{}
		var decide func(v visit) uint32
		var branch func(v visit, plane, state int) uint32 // decides the bits of one cell's state
		branch = func(v visit, plane, state int) uint32 {
			if plane < 0 {
				return decide(visit{t.branches[int(v.node)+min(state, t.states-1)], v.depth + 1})
			}
			return c.choose(plane, t.places[v.depth], branch(v, plane-1, state|1<<plane), branch(v, plane-1, state))
		}
		decide = func(v visit) uint32 {
			if int(v.depth) == len(t.places) || len(c.gates) > maxGates {
				return wireOff + v.node>>output&1
			}
			if _, ok := known[v]; !ok {
				known[v] = branch(v, planes-1, 0)
			}
			return known[v]
		}
		c.outputs[output] = decide(visit{node: t.root})
	}
	if len(c.gates) > maxGates {
		return nil
	}
	return c
}

// run computes n rows of every plane.
func (c *circuit) run(planes []plane, n int, wires []wire, vector bool) {
	for p := range planes {
		rows, cells := &planes[p].rows, (*[9]wire)(wires[wireCells+9*p:])
		for i := 0; i < len(cells); i += 3 {
			west, self, east := cells[i][:n], cells[i+1][:n], cells[i+2][:n]
			for y, r := range rows[i/3:][:n] {
				west[y], self[y], east[y] = r.west, r.self, r.east
			}
		}
	}
	outputs := wires[c.wires()-len(c.gates):]
	if vector && len(c.gates) > 0 {
		vectorGates(&outputs[0], &wires[0], &c.gates[0], len(c.gates), n)
	} else {
		for i, g := range c.gates {
			out, selector, yes, no := outputs[i][:n], &wires[g.selector], &wires[g.yes], &wires[g.no]
			for y := range out {
				out[y] = choose(selector[y], yes[y], no[y])
			}
		}
	}
	for p, output := range c.outputs {
		copy(planes[p].next[:n], wires[output][:])
	}
}
