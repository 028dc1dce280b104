package circuit

import (
	"slices"

	"colony/core/life/internal/grid"
)

// Margin is how many words of a Wire lie before its block, and how many after it.
const Margin = 4

// Wire is a signal for a whole block. It has the words of a [grid.Block], and at each end the rows
// that lie next to those at that end. So the rows above and below any word are Margin words away.
// In a wire that is computed from more than one row, the margins are meaningless.
type Wire [Margin + grid.BlockSide + Margin]uint64

const wireWords = uint32(len(Wire{}))

// Gate is one instruction. Its wires are given by their first words in the memory.
type Gate struct {
	Op           Op
	Out, A, B, C uint32
	Margins      uint32 // 0 if no gate reads the margins of Out, which then need not be computed
}

// Program is a circuit in the order in which its gates are run.
type Program struct {
	Gates   []Gate
	outputs []uint32 // by plane
	wires   int
}

// reachable returns the gates on which some signals depend, each after its inputs.
func (b *Builder) reachable(signals []Signal) (order []int32) {
	seen := make([]bool, len(b.nodes))
	var visit func(n int32)
	visit = func(n int32) {
		if seen[n] || int(n) < firstInput+3*b.planes {
			return
		}
		seen[n] = true
		for _, input := range b.nodes[n].inputs {
			visit(input.node)
		}
		order = append(order, n)
	}
	for _, s := range signals {
		visit(s.node)
	}
	return order
}

// Program returns the gates that the bits of the next state need. A wire is used again as soon as it
// is free, so that the memory stays in the cache.
func (b *Builder) Program(outputs []Signal) *Program {
	order, readers := b.reachable(outputs), make([]int, len(b.nodes))
	margins := make([]uint32, len(b.nodes))
	for _, n := range slices.Backward(order) {
		for _, input := range b.nodes[n].inputs {
			readers[input.node]++
			margins[input.node] |= margins[n] | uint32(input.down&1)
		}
	}
	for _, output := range outputs {
		readers[output.node]++
	}
	fixed := firstInput + 3*b.planes
	p, wireOf := &Program{wires: fixed}, make([]int, len(b.nodes))
	for n := range fixed {
		wireOf[n] = n
	}
	address := func(s Signal) uint32 { return uint32(wireOf[s.node])*wireWords + uint32(Margin*s.down) }
	var free []int
	for _, n := range order {
		if len(free) == 0 {
			free, p.wires = append(free, p.wires), p.wires+1
		}
		wireOf[n], free = free[len(free)-1], free[:len(free)-1]
		in := b.nodes[n].inputs
		p.Gates = append(p.Gates, Gate{
			b.nodes[n].op, address(Signal{node: n}), address(in[0]), address(in[1]), address(in[2]), margins[n],
		})
		for _, input := range in {
			readers[input.node]--
			if readers[input.node] == 0 && int(input.node) >= fixed {
				free = append(free, wireOf[input.node])
			}
		}
	}
	for _, output := range outputs {
		p.outputs = append(p.outputs, address(output))
	}
	return p
}

// Memory holds the wires of a program.
type Memory []uint64

// NewMemory returns what one goroutine needs to run p.
func (p *Program) NewMemory() Memory {
	m := make(Memory, p.wires*int(wireWords)+Margin)
	on := m.wire(uint32(On.node) * wireWords)
	for i := range on {
		on[i] = ^uint64(0)
	}
	return m
}

func (m Memory) wire(address uint32) *Wire { return (*Wire)(m[address:]) }

// Inputs returns the three wires of a plane, one after the other: west, self and east.
func (m Memory) Inputs(plane int) *[3 * wireWords]uint64 {
	return (*[3 * wireWords]uint64)(m[(firstInput+3*plane)*int(wireWords):])
}

// Output returns one plane of the next generation, once the gates have run.
func (p *Program) Output(m Memory, plane int) *grid.Block {
	return (*grid.Block)(m[p.outputs[plane]+Margin:])
}

// Run runs the gates without vector code.
func (p *Program) Run(m Memory) {
	for _, g := range p.Gates {
		out, a, b, c := m.wire(g.Out), m.wire(g.A), m.wire(g.B), m.wire(g.C)
		switch g.Op {
		case Mux:
			each(out, a, b, c, func(a, b, c uint64) uint64 { return c ^ (b^c)&a })
		case And:
			each(out, a, b, c, func(a, b, _ uint64) uint64 { return a & b })
		case AndNot:
			each(out, a, b, c, func(a, b, _ uint64) uint64 { return a &^ b })
		case Or:
			each(out, a, b, c, func(a, b, _ uint64) uint64 { return a | b })
		case Xor:
			each(out, a, b, c, func(a, b, _ uint64) uint64 { return a ^ b })
		case Xor3:
			each(out, a, b, c, func(a, b, c uint64) uint64 { return a ^ b ^ c })
		case Majority:
			each(out, a, b, c, func(a, b, c uint64) uint64 { return a&b | (a^b)&c })
		}
	}
}

// each is small enough to be inlined, together with op.
func each(out, a, b, c *Wire, op func(a, b, c uint64) uint64) {
	for i := range out {
		out[i] = op(a[i], b[i], c[i])
	}
}
