package ruletree

import (
	"fmt"
	"math/bits"
	"slices"

	"colony/core/life/internal/bulk"
)

// MaxBranches bounds the size of a tree, and of all the parts that are made on the way to it.
const MaxBranches = 1 << 24

// maxWork bounds the branches that are looked at, to a fraction of a second's worth.
const maxWork = 8 * MaxBranches

// ErrTooLarge means that a table is too intricate to be made into a tree.
var ErrTooLarge = fmt.Errorf("the table is too intricate: its tree would pass %d branches", MaxBranches)

// ref is a state, or unmatched, or the number of a node.
type ref uint32

const unmatched ref = 256

// node asks about one cell. Unlike in a Tree, a cell that does not matter is not asked about.
type node struct {
	first uint32 // the position of its branches
	depth uint8  // the cell's position in the transitions
	total bool   // no path from here is unmatched
}

// diagrams holds partial rules, which share their nodes.
type diagrams struct {
	sets     []stateSet
	examples [][]int // by depth, a state of each class
	nodes    []node
	branches []ref
	byHash   index // a hash, and a count of the nodes that share it
	overlaid index
	scratch  [][]ref // by depth
	size     int     // in branches
	work     int
}

func newDiagrams(t *Tree, sets []stateSet) *diagrams {
	d := &diagrams{sets: sets, byHash: newIndex(), overlaid: newIndex()}
	for r := range unmatched + 1 {
		d.nodes = append(d.nodes, node{depth: uint8(len(t.Places)), total: r != unmatched})
	}
	for depth := range t.Places {
		examples := make([]int, t.width(depth))
		for state := range t.States {
			examples[t.classes[depth][state]] = state
		}
		d.examples, d.scratch = append(d.examples, examples), append(d.scratch, make([]ref, len(examples)))
	}
	return d
}

func (d *diagrams) exhausted() bool { return d.work > maxWork || d.size > MaxBranches }

// nodeOverhead is the memory and the time that a node needs beside its branches, counted in branches.
const nodeOverhead = 32

func (d *diagrams) of(t transition) ref {
	inputs, diagram := t.inputs[:len(d.examples)], ref(t.output)
	if t.anyOrder {
		return d.test(0, inputs[0], d.permutations(inputs, 1<<len(inputs)-2, diagram, map[uint]ref{}))
	}
	for depth, set := range slices.Backward(inputs) {
		diagram = d.test(depth, set, diagram)
	}
	return diagram
}

// unchanged returns the rule in which every cell stays as it is.
func (d *diagrams) unchanged() ref {
	for class, state := range d.examples[0] {
		d.scratch[0][class] = ref(state)
	}
	return d.node(0, d.scratch[0])
}

// permutations matches the last cells with those of the inputs that are left, a bit for each.
func (d *diagrams) permutations(inputs []SetID, left uint, output ref, known map[uint]ref) ref {
	if left == 0 {
		return output
	}
	if diagram, ok := known[left]; ok {
		return diagram
	}
	diagram, depth := unmatched, len(inputs)-bits.OnesCount(left)
	var tried []SetID
	for i, set := range inputs {
		if left>>i&1 != 0 && !slices.Contains(tried, set) {
			tried = append(tried, set)
			diagram = d.overlay(diagram, d.test(depth, set, d.permutations(inputs, left&^(1<<i), output, known)))
		}
	}
	known[left] = diagram
	return diagram
}

// test leads to then if a cell is in a set.
func (d *diagrams) test(depth int, set SetID, then ref) ref {
	branches := d.scratch[depth]
	for class, state := range d.examples[depth] {
		branches[class] = unmatched
		if d.sets[set].has(state) {
			branches[class] = then
		}
	}
	return d.node(depth, branches)
}

// overlay answers as first does, and as second does where first is unmatched.
func (d *diagrams) overlay(first, second ref) ref {
	switch {
	case first == unmatched:
		return second
	case second == unmatched, first == second, d.nodes[first].total, d.exhausted():
		return first
	}
	if both, ok := d.overlaid.get([2]ref{first, second}); ok {
		return both
	}
	depth := int(min(d.nodes[first].depth, d.nodes[second].depth))
	branches, last := d.scratch[depth], [2]ref{}
	for class := range branches {
		if pair := [2]ref{d.follow(first, depth, class), d.follow(second, depth, class)}; class > 0 && pair == last {
			branches[class] = branches[class-1]
		} else {
			branches[class], last = d.overlay(pair[0], pair[1]), pair
		}
	}
	both := d.node(depth, branches)
	d.overlaid.add([2]ref{first, second}, both)
	d.work += nodeOverhead
	return both
}

func (d *diagrams) follow(r ref, depth, class int) ref {
	if n := &d.nodes[r]; int(n.depth) == depth {
		return d.branches[int(n.first)+class]
	}
	return r
}

// node returns the one node that has the given branches.
func (d *diagrams) node(depth int, branches []ref) ref {
	d.work += len(branches) + nodeOverhead
	hash, differ := uint64(depth), ref(0)
	for _, r := range branches {
		hash, differ = hash*0x9e3779b97f4a7c15+uint64(r), differ|(r^branches[0])
	}
	if differ == 0 {
		return branches[0]
	}
	key := [2]ref{ref(hash * 0x9e3779b97f4a7c15 >> 32), 1}
	for r, ok := d.byHash.get(key); ok; r, ok = d.byHash.get(key) {
		if n := d.nodes[r]; int(n.depth) == depth && slices.Equal(d.branches[n.first:][:len(branches)], branches) {
			return r
		}
		key[1]++
	}
	r := ref(len(d.nodes))
	total := !slices.ContainsFunc(branches, func(r ref) bool { return !d.nodes[r].total })
	d.size += len(branches) + nodeOverhead
	d.nodes = append(d.nodes, node{uint32(len(d.branches)), uint8(depth), total})
	if len(d.branches)+len(branches) > cap(d.branches) {
		d.branches = bulk.Grow(d.branches, 4*cap(d.branches)+1024)
	}
	d.branches = append(d.branches, branches...)
	d.byHash.add(key, r)
	return r
}

// write puts a diagram that matches everything into an empty tree.
func (d *diagrams) write(t *Tree, root ref) {
	type visit struct {
		ref
		depth int
	}
	positions := map[visit]uint32{}
	var write func(v visit) uint32
	write = func(v visit) uint32 {
		if v.depth == len(t.Places) {
			return uint32(v.ref)
		}
		position, ok := positions[v]
		if ok || d.exhausted() {
			return position
		}
		width := len(d.examples[v.depth])
		position, d.size = uint32(len(t.Branches)), d.size+width
		positions[v], t.Branches = position, append(t.Branches, make([]uint32, width)...)
		for class := range width {
			branch := write(visit{d.follow(v.ref, v.depth, class), v.depth + 1})
			t.Branches[int(position)+class] = branch
		}
		return position
	}
	t.Root = write(visit{root, 0})
}
