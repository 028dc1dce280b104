package kernel

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Table is any rule of several states, as a decision diagram. Each node has a branch for each
// state. The path from the root follows the cell and then its neighbours, and ends in the answer.
type Table struct {
	states   int
	places   []int // of the cell and its neighbours in a 3×3 square, as 3×row+column
	branches []uint32
	root     uint32
}

// Transition gives the next state of cells[0], whose neighbours are cells[1:].
type Transition func(cells []uint8) (uint8, error)

// NewTable asks next about every case once. If unordered is set, the order of the neighbours does
// not matter, and next sees them only in ascending order.
func NewTable(states int, places []int, unordered bool, next Transition) (*Table, error) {
	b := tableBuilder{
		Table: &Table{states: states, places: places}, next: next, unordered: unordered,
		byBranches: map[string]uint32{}, byCells: map[[10]uint8]uint32{},
	}
	var err error
	b.root, err = b.node([9]uint8{}, 0)
	return b.Table, err
}

type tableBuilder struct {
	*Table
	next       Transition
	unordered  bool
	asked      [9]uint8
	byBranches map[string]uint32
	byCells    map[[10]uint8]uint32 // the cells and their number
}

// node returns the node or the answer that is reached after the first n cells.
func (b *tableBuilder) node(cells [9]uint8, n int) (uint32, error) {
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

func (b *tableBuilder) newNode(cells [9]uint8, n int) (uint32, error) {
	if n == len(b.places) {
		b.asked = cells
		state, err := b.next(b.asked[:n])
		return uint32(state), err
	}
	key := make([]byte, 0, 64)
	for state := range b.states {
		cells[n] = uint8(state)
		branch, err := b.node(cells, n+1)
		if err != nil {
			return 0, err
		}
		key = binary.LittleEndian.AppendUint32(key, branch)
	}
	node, ok := b.byBranches[string(key)]
	if !ok {
		node = uint32(len(b.branches))
		b.byBranches[string(key)] = node
		for branch := range slices.Chunk(key, 4) {
			b.branches = append(b.branches, binary.LittleEndian.Uint32(branch))
		}
	}
	return node, nil
}

// Next returns the next state of cells[0], whose neighbours are cells[1:].
func (t *Table) Next(cells []uint8) uint8 {
	node := t.root
	for _, state := range cells {
		node = t.branches[node+uint32(state)]
	}
	return uint8(node)
}

// apply computes n rows, looking up only the cells that have something in sight.
func (t *Table) apply(planes []plane, n int) {
	for y := range n {
		var words [9][8]uint64 // by place and plane
		var inSight uint64
		for p := range planes {
			planes[p].next[y] = 0
			for i, r := range planes[p].rows[y : y+3] {
				words[3*i][p], words[3*i+1][p], words[3*i+2][p] = r.west, r.self, r.east
				inSight |= r.west | r.self | r.east
			}
		}
		for ; inSight != 0; inSight &= inSight - 1 {
			x := bits.TrailingZeros64(inSight) & 63
			node := t.root
			for _, place := range t.places {
				for p, word := range words[place][:len(planes)] {
					node += uint32(word>>x&1) << p
				}
				node = t.branches[node]
			}
			for p := range planes {
				planes[p].next[y] |= uint64(node>>p&1) << x
			}
		}
	}
}
