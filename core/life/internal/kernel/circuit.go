package kernel

import "colony/core/life/internal/grid"

// wire carries one bit for every cell of a block.
type wire [grid.BlockSide]uint64

// The wires of a circuit are two constants, the nine cells, and then the output of each gate.
const (
	wireOff = iota
	wireOn
	wireCells
	wireGates = wireCells + 9
)

// gate passes on wire yes where wire selector is set, and otherwise wire no.
type gate struct{ selector, yes, no int }

// circuitFor builds the reduced decision diagram of m, which has at most 141 gates.
func circuitFor(m Map) *function {
	f := &function{form: formCircuit}
	known := map[gate]int{}
	var decide func(cell, cells int) int
	decide = func(cell, cells int) int {
		if cell == 9 {
			if m.Get(cells) {
				return wireOn
			}
			return wireOff
		}
		g := gate{wireCells + cell, decide(cell+1, cells|1<<cell), decide(cell+1, cells)}
		if g.yes == g.no {
			return g.yes
		}
		if _, ok := known[g]; !ok {
			known[g] = wireGates + len(f.gates)
			f.gates = append(f.gates, g)
		}
		return known[g]
	}
	f.output = decide(0, 0)
	return f
}

func (f *function) runCircuit(next []uint64, rows []row, wires []wire) {
	for y := range next {
		wires[wireOn][y] = ^uint64(0)
		for i, r := range rows[y : y+3] {
			cells := wires[wireCells+3*i:][:3]
			cells[0][y], cells[1][y], cells[2][y] = r.west, r.self, r.east
		}
	}
	for i, g := range f.gates {
		out, selector, yes, no := wires[wireGates+i][:len(next)], &wires[g.selector], &wires[g.yes], &wires[g.no]
		for y := range out {
			out[y] = choose(selector[y], yes[y], no[y])
		}
	}
	copy(next, wires[f.output][:])
}
