// Package ruletree holds any rule of the 3×3 square as a decision diagram, which Golly calls a rule tree.
package ruletree

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Tree has a node for each question about one cell, with a branch for each class of states. The
// path from the root asks about every one of Places, and ends in the next state.
type Tree struct {
	States   int
	Places   []int    // in the 3×3 square, as 3×row+column
	Branches []uint32 // a node is the position of its first branch
	Root     uint32

	classes [9][256]uint8 // by depth and state
}

// New returns a tree without nodes, in which each state is a class of its own.
func New(states int, places []int) *Tree {
	t := &Tree{States: states, Places: places}
	for depth := range places {
		for state := range states {
			t.classes[depth][state] = uint8(state)
		}
	}
	return t
}

func (t *Tree) width(depth int) int { return int(slices.Max(t.classes[depth][:])) + 1 }

// Follow returns where a node leads, given the state of the cell that it asks about.
func (t *Tree) Follow(node uint32, depth int, state uint8) uint32 {
	return t.Branches[node+uint32(t.classes[depth][state])]
}

// Centre is the place of the cell itself.
const Centre = 4

// Changes returns those of some cells in a row whose states change, and puts the new states of all
// of them in next. The square of cell x begins at states[x], and its rows lie stride apart.
func (t *Tree) Changes(next *[64]uint8, cells uint64, states []uint8, stride int) (changed uint64) {
	var nodes [64]uint32
	var columns [64]uint8
	n := 0
	for ; cells != 0; cells, n = cells&(cells-1), n+1 {
		columns[n&63], nodes[n&63] = uint8(bits.TrailingZeros64(cells)), t.Root
	}
	// The cells go down the tree together, so that no load waits for the one before it.
	for depth, place := range t.Places {
		descend(nodes[:n], &columns, (*[64]uint8)(states[place/3*stride+place%3:]), &t.classes[depth], t.Branches)
	}
	own := (*[64]uint8)(states[stride+1:])
	for i, node := range nodes[:n] {
		x := columns[i] & 63
		next[x] = uint8(node)
		changed |= -uint64(uint8(node)^own[x]) >> 63 << x
	}
	return changed
}

//go:noinline
func descend(nodes []uint32, columns, states *[64]uint8, classes *[256]uint8, branches []uint32) {
	for i, node := range nodes {
		nodes[i] = branches[node+uint32(classes[states[columns[i&63]&63]])]
	}
}

// Middle returns the next states of the middle four of 4×4 cells, a byte to each. All are in reading order.
func (t *Tree) Middle(cells *[16]uint8) uint32 {
	nw, ne, sw, se, branches := t.Root, t.Root, t.Root, t.Root, t.Branches
	for depth, place := range t.Places {
		classes, at := &t.classes[depth], uint(place)+uint(place)/3
		nw, ne = branches[nw+uint32(classes[cells[at&15]])], branches[ne+uint32(classes[cells[(at+1)&15]])]
		sw, se = branches[sw+uint32(classes[cells[(at+4)&15]])], branches[se+uint32(classes[cells[(at+5)&15]])]
	}
	return nw | ne<<8 | sw<<16 | se<<24
}

// At returns the next state of one cell. The cells at Places lie at the given offsets from it.
func (t *Tree) At(states []uint8, cell int, offsets []int) uint8 {
	node := t.Root
	for depth, offset := range offsets {
		node = t.Follow(node, depth, states[cell+offset])
	}
	return uint8(node)
}

// Next returns the next state of the middle cell of a square.
func (t *Tree) Next(square *[9]uint8) uint8 {
	node := t.Root
	for depth, place := range t.Places {
		node = t.Follow(node, depth, square[place])
	}
	return uint8(node)
}

// Sees returns the places that can change the answer, as a bit for each.
func (t *Tree) Sees() (places int) {
	level := []uint32{t.Root}
	for depth, place := range t.Places {
		var next []uint32
		width := t.width(depth)
		for _, node := range level {
			branches := t.Branches[node:][:width]
			if slices.Min(branches) != slices.Max(branches) {
				places |= 1 << place
			}
			next = append(next, branches...)
		}
		slices.Sort(next)
		level = slices.Compact(next)
	}
	return places
}

// Func gives the next state of cells[0], whose neighbours are cells[1:].
type Func func(cells []uint8) (uint8, error)

// FromFunc asks next about every case once. If unordered is set, the order of the neighbours does
// not matter, and next sees them only in ascending order.
func FromFunc(states int, places []int, unordered bool, next Func) (*Tree, error) {
	b := funcBuilder{
		Tree: New(states, places), next: next, unordered: unordered,
		byBranches: map[string]uint32{}, byCells: map[[10]uint8]uint32{},
	}
	var err error
	b.Root, err = b.node([9]uint8{}, 0)
	return b.Tree, err
}

type funcBuilder struct {
	*Tree
	next       Func
	unordered  bool
	asked      [9]uint8
	byBranches map[string]uint32
	byCells    map[[10]uint8]uint32 // the cells and their number
}

// node returns the node or the answer that is reached after the first n cells.
func (b *funcBuilder) node(cells [9]uint8, n int) (uint32, error) {
	if !b.unordered || n == 0 {
		return b.newNode(cells, n)
	}
	slices.Sort(cells[1:n])
	key := [10]uint8{9: uint8(n)}
	copy(key[:], cells[:n])
	if node, ok := b.byCells[key]; ok {
		return node, nil
	}
	node, err := b.newNode(cells, n)
	b.byCells[key] = node
	return node, err
}

func (b *funcBuilder) newNode(cells [9]uint8, n int) (uint32, error) {
	if n == len(b.Places) {
		b.asked = cells
		state, err := b.next(b.asked[:n])
		return uint32(state), err
	}
	key := make([]byte, 0, 64)
	for state := range b.States {
		cells[n] = uint8(state)
		branch, err := b.node(cells, n+1)
		if err != nil {
			return 0, err
		}
		key = binary.LittleEndian.AppendUint32(key, branch)
	}
	node, ok := b.byBranches[string(key)]
	if !ok {
		node = uint32(len(b.Branches))
		b.byBranches[string(key)] = node
		for branch := range slices.Chunk(key, 4) {
			b.Branches = append(b.Branches, binary.LittleEndian.Uint32(branch))
		}
	}
	return node, nil
}
