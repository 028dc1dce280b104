// Package circuit turns a rule into logic gates, each of which works on a whole block of cells.
//
// A signal is one bit for every cell. The inputs are the bits of the states in the 3×3 square around
// the cell. What is computed from one row of that square is computed once, and serves all three rows.
package circuit

// Op is what a gate computes from its inputs A, B and C.
type Op uint32

// The operations, in the order that the vector code knows them.
const (
	Mux      Op = iota // B where A is set, and otherwise C
	And                // A & B
	AndNot             // A &^ B
	Or                 // A | B
	Xor                // A ^ B
	Xor3               // A ^ B ^ C
	Majority           // whichever two of the three agree on
)

// Signal is an input or the output of a gate.
type Signal struct {
	node int32
	down int32 // it is read from the row above (−1), the cell's own row or the row below (1)
}

// The constant signals.
var (
	Off = Signal{node: 0}
	On  = Signal{node: 1}
)

// firstInput is the first of three nodes for each plane: the cells to the west, themselves, and to the east.
const firstInput = 2

func (s Signal) constant() bool { return s.node < firstInput }

type node struct {
	op     Op
	inputs [3]Signal
}

// Builder makes gates, and never the same one twice.
type Builder struct {
	states, planes int
	nodes          []node
	known          map[node]int32
}

// NewBuilder returns a builder for cells whose states have the given number of bits.
func NewBuilder(states, planes int) *Builder {
	return &Builder{states: states, planes: planes, nodes: make([]node, firstInput+3*planes), known: map[node]int32{}}
}

// Len returns the number of gates made so far.
func (b *Builder) Len() int { return len(b.known) }

// Input returns one bit of the state of the cell at a place in the square, which is 3×row+column.
func (b *Builder) Input(plane, place int) Signal {
	return Signal{int32(firstInput + 3*plane + place%3), int32(place/3 - 1)}
}

func (b *Builder) gate(op Op, x, y, z Signal) Signal {
	n, down := node{op, [3]Signal{x, y, z}}, int32(0)
	if row, ok := commonRow(n.inputs); ok {
		down = row
		for i := range n.inputs {
			n.inputs[i].down = 0
		}
	}
	if _, ok := b.known[n]; !ok {
		b.known[n] = int32(len(b.nodes))
		b.nodes = append(b.nodes, n)
	}
	return Signal{b.known[n], down}
}

func commonRow(inputs [3]Signal) (down int32, ok bool) {
	for _, s := range inputs {
		if s.constant() {
			continue
		}
		if ok && s.down != down {
			return 0, false
		}
		down, ok = s.down, true
	}
	return down, ok
}

// ordered puts constants first, and gives a commutative gate one form.
func ordered(x, y Signal) (first, second Signal) {
	if x.node > y.node || x.node == y.node && x.down > y.down {
		return y, x
	}
	return x, y
}

// And returns x & y.
func (b *Builder) And(x, y Signal) Signal {
	x, y = ordered(x, y)
	switch x {
	case Off:
		return Off
	case On, y:
		return y
	}
	return b.gate(And, x, y, Off)
}

// AndNot returns x &^ y.
func (b *Builder) AndNot(x, y Signal) Signal {
	switch {
	case x == Off, y == On, x == y:
		return Off
	case y == Off:
		return x
	}
	return b.gate(AndNot, x, y, Off)
}

// Or returns the union of some signals.
func (b *Builder) Or(signals ...Signal) (union Signal) {
	for _, s := range signals {
		switch x, y := ordered(union, s); x {
		case On:
			return On
		case Off, y:
			union = y
		default:
			union = b.gate(Or, x, y, Off)
		}
	}
	return union
}

// Xor returns x ^ y.
func (b *Builder) Xor(x, y Signal) Signal {
	x, y = ordered(x, y)
	switch x {
	case Off:
		return y
	case y:
		return Off
	}
	return b.gate(Xor, x, y, Off)
}

// Mux returns yes where selector is set, and otherwise no.
func (b *Builder) Mux(selector, yes, no Signal) Signal {
	switch {
	case selector == On, yes == no:
		return yes
	case selector == Off:
		return no
	case no == Off:
		return b.And(selector, yes)
	case yes == Off:
		return b.AndNot(no, selector)
	case yes == On:
		return b.Or(selector, no)
	}
	return b.gate(Mux, selector, yes, no)
}

// Switch returns, for each cell, the signal that goes with the state at a place in its square.
func (b *Builder) Switch(place int, of func(state int) Signal) Signal {
	cases := make([]Signal, b.states)
	for state := range cases {
		cases[state] = of(state)
	}
	return b.decode(place, b.planes-1, cases)
}

// decode chooses among cases by the bits of a state from one plane down.
func (b *Builder) decode(place, plane int, cases []Signal) Signal {
	first, other, many := cases[0], cases[0], false
	for _, s := range cases {
		if s != first {
			many, other = many || other != first && s != other, s
		}
	}
	switch {
	case other == first:
		return first
	case len(cases) <= 1<<plane:
		return b.decode(place, plane-1, cases)
	case !many && (!first.constant() || !other.constant()): // one test of the state, which others can share
		isOther := make([]Signal, len(cases))
		for state, s := range cases {
			isOther[state] = Constant(s == other)
		}
		return b.Mux(b.decode(place, plane, isOther), other, first)
	}
	return b.Mux(b.Input(plane, place),
		b.decode(place, plane-1, cases[1<<plane:]), b.decode(place, plane-1, cases[:1<<plane]))
}

// Is returns the cells that have, at a place in their square, a state that passes a test.
func (b *Builder) Is(place int, test func(state int) bool) Signal {
	return b.Switch(place, func(state int) Signal { return Constant(test(state)) })
}

// Constant returns On or Off.
func Constant(on bool) Signal {
	if on {
		return On
	}
	return Off
}
