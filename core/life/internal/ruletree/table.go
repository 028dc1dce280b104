package ruletree

import (
	"math/bits"
	"slices"

	"colony/core/life/internal/bulk"
)

// stateSet has a bit for each state.
type stateSet [4]uint64

func (s *stateSet) has(state int) bool { return s[state>>6]>>(state&63)&1 != 0 }

// SetID stands for a set of states in one table.
type SetID uint32

// Table is a list of transitions, of which the first that matches applies.
type Table struct {
	states      int
	places      []int
	transitions []transition
	sets        []stateSet
	ids         map[stateSet]SetID // positions in sets
}

type transition struct {
	inputs   [9]SetID
	output   uint8
	anyOrder bool
}

// NewTable returns an empty table whose inputs are at the given places, the centre first.
func NewTable(states int, places []int) *Table {
	return &Table{states: states, places: places, ids: map[stateSet]SetID{}}
}

// Set returns the ID of a set of states.
func (t *Table) Set(states []uint8) SetID {
	var set stateSet
	for _, state := range states {
		set[state>>6] |= 1 << (state & 63)
	}
	id, ok := t.ids[set]
	if !ok {
		id = SetID(len(t.sets))
		t.ids[set], t.sets = id, append(t.sets, set)
	}
	return id
}

// Add appends a transition. With anyOrder, the neighbours may match their sets in any order.
func (t *Table) Add(inputs []SetID, output uint8, anyOrder bool) {
	added := transition{output: output, anyOrder: anyOrder}
	copy(added.inputs[:], inputs)
	if len(t.transitions) == cap(t.transitions) {
		t.transitions = bulk.Grow(t.transitions, 4*cap(t.transitions)+64)
	}
	t.transitions = append(t.transitions, added)
}

// classesAt sorts the states into those that no transition tells apart at one of the inputs.
func (t *Table) classesAt(depth int) (classes [256]uint8) {
	used := make([]bool, len(t.sets))
	for _, each := range t.transitions {
		used[each.inputs[depth]] = true
		for i := 1; each.anyOrder && i < len(t.places); i++ {
			used[each.inputs[i]] = true
		}
	}
	for number, set := range t.sets {
		if !used[number] {
			continue
		}
		var split [256][2]int // the new classes, from 1
		count := 0
		for state := range t.states {
			class := &split[classes[state]][set[state>>6]>>(state&63)&1]
			if *class == 0 {
				count++
				*class = count
			}
			classes[state] = uint8(*class - 1)
		}
		if count == t.states {
			break
		}
	}
	return classes
}

// Tree returns the rule, in which a cell that no transition matches stays as it is. Each transition
// becomes a small diagram, and the diagrams are laid over each other in pairs. So the work goes by the
// size of the tree, and not by the number of neighbourhoods.
func (t *Table) Tree() (*Tree, error) {
	tree := New(t.states, t.places)
	for depth := 1; depth < len(t.places); depth++ {
		tree.classes[depth] = t.classesAt(depth)
	}
	d := newDiagrams(tree, t.sets)
	var runs []ref // the diagrams of runs of transitions, whose lengths are the binary digits of their number
	for i, each := range t.transitions {
		run := d.of(each)
		for range bits.TrailingZeros(^uint(i)) {
			run, runs = d.overlay(runs[len(runs)-1], run), runs[:len(runs)-1]
		}
		runs = append(runs, run)
		if d.exhausted() {
			return nil, ErrTooLarge
		}
	}
	root := d.unchanged()
	for _, run := range slices.Backward(runs) {
		root = d.overlay(run, root)
	}
	d.write(tree, root)
	if d.exhausted() {
		return nil, ErrTooLarge
	}
	return tree, nil
}
