package ruletree

import (
	"fmt"
	"math/bits"
	"slices"
)

// Set is a set of states.
type Set [4]uint64

// Add puts a state in the set.
func (s *Set) Add(state uint8) { s[state>>6] |= 1 << (state & 63) }

func (s *Set) has(state int) bool { return s[state>>6]>>(state&63)&1 != 0 }

// MaxBranches bounds the size of a tree, and of all the parts that are made on the way to it.
const MaxBranches = 1 << 24

// maxWork bounds the branches that a Builder looks at, to about a second's worth.
const maxWork = 8 * MaxBranches

// ErrTooLarge means that a table is too intricate to be made into a tree.
var ErrTooLarge = fmt.Errorf("the table is too intricate: its tree would pass %d branches", MaxBranches)

// ref is a state, or unmatched, or the number of a node.
type ref uint32

const unmatched ref = 256

// node asks about one cell. Unlike in a Tree, a cell that does not matter is not asked about.
type node struct {
	depth    int  // the cell's position in the transitions
	total    bool // no path from here is unmatched
	branches []ref
}

// Builder makes a tree from a list of transitions, of which the first that matches applies. Each
// becomes a small diagram, and the diagrams are laid over each other in pairs, so the work goes by
// the size of the tree and not by the number of neighbourhoods.
type Builder struct {
	states   int
	places   []int
	nodes    []node
	byHash   map[uint64][]ref
	overlaid map[[2]ref]ref
	scratch  [9][]ref // by depth
	work     int

	added int
	runs  []ref // the diagrams of runs of transitions, whose lengths are the binary digits of added
}

// NewBuilder returns a builder of transitions whose inputs are at the given places, the centre first.
func NewBuilder(states int, places []int) *Builder {
	b := &Builder{states: states, places: places, byHash: map[uint64][]ref{}, overlaid: map[[2]ref]ref{}}
	for r := range unmatched + 1 {
		b.nodes = append(b.nodes, node{depth: len(places), total: r != unmatched})
	}
	for depth := range places {
		b.scratch[depth] = make([]ref, states)
	}
	return b
}

func (b *Builder) exhausted() bool {
	return b.work > maxWork || len(b.nodes)*(b.states+nodeOverhead) > MaxBranches
}

// nodeOverhead is the memory that a node needs beside its branches, counted in branches.
const nodeOverhead = 32

// Add appends a transition. With anyOrder, the neighbours may match their sets in any order.
func (b *Builder) Add(inputs []Set, output uint8, anyOrder bool) error {
	diagram := ref(output)
	if anyOrder {
		diagram = b.test(0, &inputs[0], b.permutations(inputs, 1<<len(inputs)-2, diagram, map[uint]ref{}))
	} else {
		for depth := len(inputs) - 1; depth >= 0; depth-- {
			diagram = b.test(depth, &inputs[depth], diagram)
		}
	}
	for range bits.TrailingZeros(^uint(b.added)) {
		diagram, b.runs = b.overlay(b.runs[len(b.runs)-1], diagram), b.runs[:len(b.runs)-1]
	}
	b.runs, b.added = append(b.runs, diagram), b.added+1
	if b.exhausted() {
		return ErrTooLarge
	}
	return nil
}

// permutations matches the last cells with those of the inputs that are left, a bit for each.
func (b *Builder) permutations(inputs []Set, left uint, output ref, known map[uint]ref) ref {
	if left == 0 {
		return output
	}
	if diagram, ok := known[left]; ok {
		return diagram
	}
	diagram, depth := unmatched, len(inputs)-bits.OnesCount(left)
	var tried []Set
	for i, set := range inputs {
		if left>>i&1 != 0 && !slices.Contains(tried, set) {
			tried = append(tried, set)
			diagram = b.overlay(diagram, b.test(depth, &set, b.permutations(inputs, left&^(1<<i), output, known)))
		}
	}
	known[left] = diagram
	return diagram
}

// test leads to then if a cell is in a set.
func (b *Builder) test(depth int, set *Set, then ref) ref {
	branches := b.scratch[depth]
	for state := range branches {
		if branches[state] = unmatched; set.has(state) {
			branches[state] = then
		}
	}
	return b.node(depth, branches)
}

// overlay answers as first does, and as second does where first is unmatched.
func (b *Builder) overlay(first, second ref) ref {
	switch {
	case first == unmatched:
		return second
	case second == unmatched, first == second, b.nodes[first].total, b.exhausted():
		return first
	}
	if both, ok := b.overlaid[[2]ref{first, second}]; ok {
		return both
	}
	depth := min(b.nodes[first].depth, b.nodes[second].depth)
	branches, last := b.scratch[depth], [2]ref{}
	for state := range branches {
		if pair := [2]ref{b.follow(first, depth, state), b.follow(second, depth, state)}; state > 0 && pair == last {
			branches[state] = branches[state-1]
		} else {
			branches[state], last = b.overlay(pair[0], pair[1]), pair
		}
	}
	both := b.node(depth, branches)
	b.overlaid[[2]ref{first, second}] = both
	b.work += nodeOverhead
	return both
}

func (b *Builder) follow(r ref, depth, state int) ref {
	if n := &b.nodes[r]; n.depth == depth {
		return n.branches[state]
	}
	return r
}

// node returns the one node that has the given branches.
func (b *Builder) node(depth int, branches []ref) ref {
	b.work += len(branches) + nodeOverhead
	hash, alike, total := uint64(depth), true, true
	for _, r := range branches {
		hash = bits.RotateLeft64(hash+uint64(r), 29) * 0x9e3779b97f4a7c15
		alike, total = alike && r == branches[0], total && b.nodes[r].total
	}
	if alike {
		return branches[0]
	}
	for _, r := range b.byHash[hash] {
		if b.nodes[r].depth == depth && slices.Equal(b.nodes[r].branches, branches) {
			return r
		}
	}
	r := ref(len(b.nodes))
	b.nodes, b.byHash[hash] = append(b.nodes, node{depth, total, slices.Clone(branches)}), append(b.byHash[hash], r)
	return r
}

// Tree returns the finished rule, in which a cell that no transition matches stays as it is.
func (b *Builder) Tree() (*Tree, error) {
	for state := range b.scratch[0] {
		b.scratch[0][state] = ref(state)
	}
	root := b.node(0, b.scratch[0])
	for _, run := range slices.Backward(b.runs) {
		root = b.overlay(run, root)
	}
	t := &Tree{States: b.states, Places: b.places}
	var positions [9]map[ref]uint32
	for depth := range positions {
		positions[depth] = map[ref]uint32{}
	}
	var write func(r ref, depth int) uint32
	write = func(r ref, depth int) uint32 {
		if depth == len(b.places) {
			return uint32(r)
		}
		position, ok := positions[depth][r]
		if ok || len(t.Branches) > MaxBranches {
			return position
		}
		position = uint32(len(t.Branches))
		positions[depth][r], t.Branches = position, append(t.Branches, make([]uint32, b.states)...)
		for state := range b.states {
			branch := write(b.follow(r, depth, state), depth+1)
			t.Branches[int(position)+state] = branch
		}
		return position
	}
	if t.Root = write(root, 0); b.exhausted() || len(t.Branches) > MaxBranches {
		return nil, ErrTooLarge
	}
	return t, nil
}
