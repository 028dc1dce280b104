package life

import (
	"errors"
	"fmt"
	"strings"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// BoundaryState kills the cells that touch it, in a History or Super rule.
const BoundaryState = 6

// markings are the endings that add marks to a rule, with the number of states that each gives.
var markings = map[string]int{"History": kernel.HistoryStates, "Super": kernel.SuperStates}

// cutMarking splits a rule such as B36/S23History. The marking is "" if there is none.
func cutMarking(text string) (plain, marking string) {
	for marking := range markings {
		if at := len(text) - len(marking); at > 0 && strings.EqualFold(text[at:], marking) {
			return text[:at], marking
		}
	}
	return text, ""
}

func markedRule(plain *Rule, marking string) (*Rule, error) {
	switch {
	case plain.states > 2 || plain.ranged != nil:
		return nil, fmt.Errorf("%s needs a rule of two states and range 1", marking)
	case plain.alive.Get(0):
		return nil, errors.New("B0 is not supported with " + marking)
	}
	name, states := plain.name, markings[marking]
	if name == Conway().name {
		name = "Life" // as Golly writes it
	}
	return &Rule{
		name: name + marking, hood: plain.hood, states: states, alive: plain.alive, unmarked: plain,
		kernel: kernel.Marked(plain.alive, states, plain.hood.mask()),
	}, nil
}

// Marked reports whether this is a History or a Super rule. There the odd states are alive, and the
// even ones are marks on empty cells.
func (r *Rule) Marked() bool { return r.unmarked != nil }

// Unmarked returns the rule without its History or Super, on the same grid.
func (r *Rule) Unmarked() *Rule {
	if !r.Marked() {
		return r
	}
	plain := *r.unmarked
	plain.topology = r.topology
	return &plain
}

// Living reports whether cells in a state count in the population: all but the empty ones and the marks.
func (r *Rule) Living(state uint8) bool {
	if r.Marked() {
		return state%2 == 1
	}
	return state != 0
}

// Counted reports whether cells in a state count as living neighbours, which ageing ones do not.
func (r *Rule) Counted(state uint8) bool { return state == 1 || r.Marked() && r.Living(state) }

// translate returns the state that a cell takes when its rule changes to another.
func (r *Rule) translate(state uint8, to *Rule) uint8 {
	switch {
	case r.Marked() && (!to.Marked() || int(state) >= to.states):
		return state % 2
	case int(state) >= to.states:
		return 0
	}
	return state
}

// hasBoundary reports whether a cell is in the state that kills its neighbours. Where there are too
// many cells to look at, it says that one may be.
func (u *Universe) hasBoundary() bool {
	if u.cells.BlockCount() > maxListedBlocks {
		return true
	}
	found := false
	u.rows(Everywhere(), func(start grid.Point, _ uint64, block grid.Planes) bool {
		found = block.InState(int(start.Y&63), BoundaryState) != 0
		return !found
	})
	return found
}
