package circuit

import (
	"math/rand/v2"
	"slices"
)

// Truth is the truth table of a function of the 3×3 square. In the number of an entry, bit
// 3×row+column stands for each cell.
type Truth [8]uint64

const centre = 4

func combine(x, y Truth, op func(x, y uint64) uint64) Truth {
	for i := range x {
		x[i] = op(x[i], y[i])
	}
	return x
}

func (t Truth) and(u Truth) Truth { return combine(t, u, func(x, y uint64) uint64 { return x & y }) }
func (t Truth) andNot(u Truth) Truth {
	return combine(t, u, func(x, y uint64) uint64 { return x &^ y })
}
func (t Truth) or(u Truth) Truth  { return combine(t, u, func(x, y uint64) uint64 { return x | y }) }
func (t Truth) xor(u Truth) Truth { return combine(t, u, func(x, y uint64) uint64 { return x ^ y }) }

// includes reports whether t is true wherever u is.
func (t *Truth) includes(u *Truth) bool {
	for i := range t {
		if u[i]&^t[i] != 0 {
			return false
		}
	}
	return true
}

// meets reports whether t and u are anywhere both true.
func (t *Truth) meets(u *Truth) bool {
	for i := range t {
		if t[i]&u[i] != 0 {
			return true
		}
	}
	return false
}

// function is a signal whose truth table is known.
type function struct {
	Signal
	truth Truth
}

// synthesis is one attempt to express a truth table in few gates.
type synthesis struct {
	*Builder
	known []function
}

// attempts is how many orders of the variables are tried. More than this seldom save a gate.
const attempts = 24

// Function returns a function of nine signals, one for each place in the square. It depends only on
// the centre and on the neighbours, which are given as a bit for each place.
//
// Most rules go chiefly by the number of neighbours. So the digits of that number are decided on
// first, and single cells only where the number leaves the answer open.
func (b *Builder) Function(truth Truth, cells [9]Signal, neighbours int) Signal {
	var self function
	var around []function
	for _, place := range [...]int{0, 1, 2, 6, 7, 8, 3, 5, centre} { // whole rows first, to share their sums
		f := function{Signal: cells[place]}
		for square := range 512 {
			f.truth[square>>6] |= uint64(square>>place&1) << (square & 63)
		}
		if place == centre {
			self = f
		} else if neighbours>>place&1 != 0 {
			around = append(around, f)
		}
	}
	start := synthesis{b, append([]function{self}, around...)}
	digits := append(start.count(around), self)

	var not Truth
	for i := range not {
		not[i] = ^truth[i]
	}
	random := rand.New(rand.NewPCG(1, 1))
	var best Signal
	var least int
	for attempt := range attempts {
		s, order := synthesis{b, slices.Clone(start.known)}, slices.Concat(digits, around)
		shuffle(random, order[:len(digits)])
		shuffle(random, order[len(digits):])
		if attempt%8 == 7 { // for a rule that does not count at all
			order = append(order[len(digits):], self)
		}
		f := s.separate(truth, not, order)
		if size := len(b.reachable([]Signal{f.Signal})); attempt == 0 || size < least {
			best, least = f.Signal, size
		}
	}
	return best
}

func shuffle(random *rand.Rand, s []function) {
	random.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}

func (s *synthesis) learn(signal Signal, truth Truth) function {
	s.known = append(s.known, function{signal, truth})
	return function{signal, truth}
}

// count returns the binary digits of how many of the cells are set.
func (s *synthesis) count(cells []function) (digits []function) {
	for column := slices.Clone(cells); len(column) > 0; {
		var carries []function
		for len(column) > 1 {
			x, y := column[0], column[1]
			var sum, carry function
			if either, both := x.truth.xor(y.truth), x.truth.and(y.truth); len(column) == 2 {
				sum, carry = s.learn(s.Xor(x.Signal, y.Signal), either), s.learn(s.And(x.Signal, y.Signal), both)
				column = nil
			} else {
				z := column[2]
				sum = s.learn(s.gate(Xor3, x.Signal, y.Signal, z.Signal), either.xor(z.truth))
				carry = s.learn(s.gate(Majority, x.Signal, y.Signal, z.Signal), both.or(either.and(z.truth)))
				column = column[3:]
			}
			column, carries = append(column, sum), append(carries, carry)
		}
		digits, column = append(digits, column[0]), carries
	}
	return digits
}

// separate returns a function that is true in the cases on, false in the cases off, and anything in
// the rest. Where no single gate will do, it splits the cases by the first variable that can.
func (s *synthesis) separate(on, off Truth, order []function) function {
	if f, ok := s.withinOneGate(&on, &off); ok {
		return f
	}
	cases := on.or(off)
	for !order[0].truth.meets(&cases) || order[0].truth.includes(&cases) {
		order = order[1:]
	}
	by := order[0]
	yes := s.separate(on.and(by.truth), off.and(by.truth), order[1:])
	if yes.truth.includes(&on) && !yes.truth.meets(&off) {
		return yes
	}
	no := s.separate(on.andNot(by.truth), off.andNot(by.truth), order[1:])
	if no.truth.includes(&on) && !no.truth.meets(&off) {
		return no
	}
	return s.learn(s.Mux(by.Signal, yes.Signal, no.Signal), yes.truth.and(by.truth).or(no.truth.andNot(by.truth)))
}

// withinOneGate looks for an answer to separate among the known functions and their pairs.
func (s *synthesis) withinOneGate(on, off *Truth) (function, bool) {
	switch {
	case *on == Truth{}:
		return function{Signal: Off}, true
	case *off == Truth{}:
		return function{On, combine(*on, *on, func(_, _ uint64) uint64 { return ^uint64(0) })}, true
	}
	var covering, avoiding, within []*function // all of on; none of on; none of off
	for i := range s.known {
		f := &s.known[i]
		covers, inside := f.truth.includes(on), !f.truth.meets(off)
		switch {
		case covers && inside:
			return *f, true
		case covers:
			covering = append(covering, f)
		case !f.truth.meets(on):
			avoiding = append(avoiding, f)
		case inside:
			within = append(within, f)
		}
	}
	for _, x := range covering {
		excess := x.truth.and(*off)
		if i := slices.IndexFunc(covering, func(y *function) bool { return !y.truth.meets(&excess) }); i >= 0 {
			return s.learn(s.And(x.Signal, covering[i].Signal), x.truth.and(covering[i].truth)), true
		}
		if i := slices.IndexFunc(avoiding, func(y *function) bool { return y.truth.includes(&excess) }); i >= 0 {
			return s.learn(s.AndNot(x.Signal, avoiding[i].Signal), x.truth.andNot(avoiding[i].truth)), true
		}
	}
	for _, x := range within {
		missing := on.andNot(x.truth)
		if i := slices.IndexFunc(within, func(y *function) bool { return y.truth.includes(&missing) }); i >= 0 {
			return s.learn(s.Or(x.Signal, within[i].Signal), x.truth.or(within[i].truth)), true
		}
	}
	return function{}, false
}
