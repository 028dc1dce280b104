package main

// logic is the operations that a processor has on its vectors, of type V.
type logic[V any] interface {
	and(a, b V) V
	or(a, b V) V
	xor(a, b V) V
	andNot(a, b V) V
	// outcome is the next state of cells that have the given number of neighbours.
	outcome(count int, self V) V
}

// rule computes a row of cells from what has been worked out about it and the rows beside it.
type rule[V any] struct {
	name     string
	prepare  func(west, self, east V) []V
	forBelow int // how many of the prepared values the row below needs
	next     func(above, middle, below []V) V
}

// outcomeBytes is the size of each of the two vectors that the table of outcomes has for a count.
const outcomeBytes = 32

// Offsets and sizes in a grid.Block, a circuit.Wire and a circuit.Gate, in bytes.
const (
	lastVector, lastWord = 15 * 32, 63 * 8
	wireBytes            = 18 * 32
	gateBytes            = 24
)

// gate is an operation of a circuit, on as many of its three inputs as it has.
type gate[V any] struct {
	name   string
	inputs int
	output func(in []V) V
}

// gates returns the operations in the order of circuit.Op.
func gates[V any](l logic[V]) []gate[V] {
	c := circuits[V]{l}
	return []gate[V]{
		{"mux", 3, func(in []V) V { return c.choose(in[0], in[1], in[2]) }},
		{"and", 2, func(in []V) V { return c.and(in[0], in[1]) }},
		{"andNot", 2, func(in []V) V { return c.andNot(in[0], in[1]) }},
		{"or", 2, func(in []V) V { return c.or(in[0], in[1]) }},
		{"xor", 2, func(in []V) V { return c.xor(in[0], in[1]) }},
		{"xor3", 3, func(in []V) V { return c.xor(c.xor(in[0], in[1]), in[2]) }},
		{"majority", 3, func(in []V) V { return c.or(c.and(in[0], in[1]), c.and(c.or(in[0], in[1]), in[2])) }},
	}
}

// rules returns the rules in the order of kernel.form.
func rules[V any](l logic[V]) []rule[V] {
	c := circuits[V]{l}
	plain := func(west, self, east V) []V { return []V{west, self, east} }
	return []rule[V]{
		{"conway", c.sumRow, 2, c.conway},
		{"hexFloor", plain, 2, c.hexFloor},
		{"moore", plain, 3, c.moore},
		{"hexagonal", plain, 2, c.hexagonal},
		{"vonNeumann", plain, 2, c.vonNeumann},
	}
}

// The places of the values that prepare returns.
const (
	west, self, east                                 = 0, 1, 2
	threeOnes, threeTwos, pairOnes, pairTwos, summed = 0, 1, 2, 3, 4
)

type circuits[V any] struct{ logic[V] }

func (c circuits[V]) half(a, b V) (sum, carry V) { return c.xor(a, b), c.and(a, b) }

func (c circuits[V]) add(a, b, d V) (sum, carry V) {
	either, both := c.half(a, b)
	sum, carry = c.half(either, d)
	return sum, c.or(both, carry)
}

func (c circuits[V]) choose(selector, yes, no V) V { return c.xor(no, c.and(selector, c.xor(yes, no))) }

// sumRow adds up three cells for the rows above and below, and on the way two for the row itself.
func (c circuits[V]) sumRow(w, s, e V) []V {
	either, both := c.half(w, e)
	sum, carry := c.half(either, s)
	return []V{sum, c.or(both, carry), either, both, s}
}

// sumHex counts six neighbours as ones + 2×(carry + twos) + 4×fours.
func (c circuits[V]) sumHex(above, middle, below []V) (ones, carry, twos, fours V) {
	a1, a2 := c.half(above[west], above[self])
	m1, m2 := c.half(middle[west], middle[east])
	b1, b2 := c.half(below[self], below[east])
	ones, carry = c.add(a1, m1, b1)
	twos, fours = c.add(a2, m2, b2)
	return ones, carry, twos, fours
}

func (c circuits[V]) conway(above, middle, below []V) V {
	ones, carry := c.add(above[threeOnes], middle[pairOnes], below[threeOnes])
	twos, fours := c.add(above[threeTwos], middle[pairTwos], below[threeTwos])
	return c.and(c.or(ones, middle[summed]), c.andNot(c.xor(carry, twos), fours))
}

func (c circuits[V]) hexFloor(above, middle, below []V) V {
	ones, carry, twos, fours := c.sumHex(above, middle, below)
	return c.andNot(c.choose(ones, c.andNot(middle[self], c.or(carry, twos)), c.xor(carry, twos)), fours)
}

func (c circuits[V]) moore(above, middle, below []V) V {
	a1, a2 := c.add(above[west], above[self], above[east])
	m1, m2 := c.half(middle[west], middle[east])
	b1, b2 := c.add(below[west], below[self], below[east])
	ones, carry := c.add(a1, m1, b1)
	pairs, quads := c.add(a2, m2, b2)
	twos, carry := c.half(pairs, carry)
	fours, eights := c.half(quads, carry)
	return c.lookUp([]V{ones, twos, fours, eights}, 0, 8, middle[self])
}

func (c circuits[V]) hexagonal(above, middle, below []V) V {
	ones, carry, pairs, quads := c.sumHex(above, middle, below)
	twos, carry := c.half(pairs, carry)
	return c.lookUp([]V{ones, twos, c.or(quads, carry)}, 0, 6, middle[self])
}

func (c circuits[V]) vonNeumann(above, middle, below []V) V {
	three, pairs := c.add(above[self], middle[west], middle[east])
	ones, carry := c.half(three, below[self])
	twos, fours := c.half(pairs, carry)
	return c.lookUp([]V{ones, twos, fours}, 0, 4, middle[self])
}

// lookUp chooses the outcome for a count, from least to most, by its binary digits.
func (c circuits[V]) lookUp(digits []V, least, most int, cells V) V {
	if len(digits) == 0 {
		return c.outcome(least, cells)
	}
	top := len(digits) - 1
	no := c.lookUp(digits[:top], least, most, cells)
	if least+1<<top > most {
		return no
	}
	return c.choose(digits[top], c.lookUp(digits[:top], least+1<<top, most, cells), no)
}
