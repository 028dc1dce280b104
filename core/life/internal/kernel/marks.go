package kernel

import (
	"slices"

	"colony/core/life/internal/circuit"
	"colony/core/life/internal/ruletree"
)

// The numbers of states of History and Super rules. History is Super without the states from 7 on.
const (
	HistoryStates = 7
	SuperStates   = 26
)

// In both, the odd states are alive.
const (
	markedOff = 4
	boundary  = 6  // kills the cells that touch it
	noTrail   = 13 // the living states from here on leave no history
)

// marks builds the circuit of a History or a Super rule.
type marks struct {
	*circuit.Builder
	planes     int
	neighbours int
}

// value is a state for every cell, by plane.
type value []circuit.Signal

func marked(b *circuit.Builder, m Map, states, neighbours int) *function {
	c := marks{b, planesFor(states), neighbours}
	lives := favoured(b, m, func(place int) circuit.Signal { return b.Input(0, place) })
	killed, born := c.touches(boundary), c.birthState()
	fates := make([]value, states)
	for state := range fates {
		switch {
		case state == boundary:
			fates[state] = c.constant(state)
		case state%2 == 1:
			fates[state] = c.choose(b.AndNot(lives, killed), c.constant(state), c.constant(remains(state)))
		case state == markedOff, state == 8:
			fates[state] = c.choose(lives, c.constant(state-1), c.constant(state))
		default:
			fates[state] = c.choose(lives, born, c.idle(state))
		}
		if state == 7 || state == 8 || state >= noTrail {
			fates[state] = c.choose(killed, c.constant(0), fates[state])
		}
	}
	next := make(value, c.planes)
	for plane := range next {
		next[plane] = b.Switch(ruletree.Centre, func(state int) circuit.Signal { return fates[state][plane] })
	}
	return fromCircuit(b, next)
}

// remains returns what a living cell leaves when it dies.
func remains(state int) int {
	switch {
	case state >= noTrail:
		return 0
	case state == 5:
		return markedOff
	}
	return state + 1
}

// idle returns the next state of a dead cell that is not born. From 14 on, these are labels that
// pass signals along.
func (c marks) idle(state int) value {
	living := c.touchesAny(func(s int) bool { return s%2 == 1 || s == 14 })
	var cause circuit.Signal
	var next int
	switch state {
	case 14:
		cause, next = circuit.On, 0
	case 16:
		cause, next = living, 14
	case 18:
		cause, next = c.touches(22), 22
	case 20, 22:
		cause, next = c.touches(state-2), state-2
	case 24:
		cause, next = c.Or(living, c.touches(18)), 18
	}
	return c.choose(cause, c.constant(next), c.constant(state))
}

// birthState returns the state in which a cell is born. It is that of the living neighbours where they agree.
func (c marks) birthState() value {
	isTrailless := func(s int) bool { return s >= noTrail && s%2 == 1 }
	trailless, mixed, theirs := c.touchesAny(isTrailless), circuit.Off, make(value, c.planes)
	for plane := range theirs {
		theirs[plane] = c.touchesAny(func(s int) bool { return isTrailless(s) && s>>plane&1 == 1 })
		lacking := c.touchesAny(func(s int) bool { return isTrailless(s) && s>>plane&1 == 0 })
		mixed = c.Or(mixed, c.And(theirs[plane], lacking))
	}
	plain, three, seven, nine, eleven := c.touches(1, 5), c.touches(3), c.touches(7), c.touches(9), c.touches(11)

	born := c.choose(c.AndNot(c.Or(seven, trailless), c.Or(plain, three, nine, eleven)),
		c.constant(noTrail), c.constant(1))
	born = c.choose(c.AndNot(c.Xor(nine, eleven), c.Or(plain, three, trailless)),
		c.choose(nine, c.constant(9), c.constant(11)), born)
	return c.choose(c.AndNot(trailless, c.Or(mixed, plain, seven, nine, eleven)), theirs, born)
}

func (c marks) touches(states ...int) circuit.Signal {
	return c.touchesAny(func(s int) bool { return slices.Contains(states, s) })
}

// touchesAny returns the cells that have a neighbour whose state passes a test.
func (c marks) touchesAny(test func(state int) bool) circuit.Signal {
	var rows [3]circuit.Signal
	for _, place := range [...]int{0, 2, 1, 3, 5, 6, 8, 7} { // so that the rows share their gates
		if c.neighbours>>place&1 != 0 {
			rows[place/3] = c.Or(rows[place/3], c.Is(place, test))
		}
	}
	return c.Or(rows[:]...)
}

func (c marks) constant(state int) value {
	v := make(value, c.planes)
	for plane := range v {
		v[plane] = circuit.Constant(state>>plane&1 != 0)
	}
	return v
}

func (c marks) choose(selector circuit.Signal, yes, no value) value {
	v := make(value, c.planes)
	for plane := range v {
		v[plane] = c.Mux(selector, yes[plane], no[plane])
	}
	return v
}
