// Package hashlife runs Life by Gosper's HashLife.
//
// The plane is a quadtree in which equal squares are one node. Nothing travels faster than a cell
// a generation, so a square of side 2^k decides its middle half for 2^(k-2) generations. That
// result is put together from the results of thirteen squares of half the side, and remembered in
// the node. A pattern that repeats itself in space or time is thus computed only once.
//
// The work is nearly all looking nodes up, and what it costs is cache misses. So nodes are small,
// lie in flat arrays in the order they were made, and refer to each other by number; and the
// recursion takes a whole batch of squares of one size at a time, so that their misses overlap. The
// smallest squares, the leaves, are bitmaps of 16×16 cells that the kernel steps by brute force. Under
// a rule for which that is slow they are 4×4 cells, so that more is remembered.
package hashlife

import (
	"slices"

	"colony/core/life/internal/bulk"
	"colony/core/life/internal/grid"
)

// id is the number of a node, or that of a leaf with leafBit added. At every level, 0 is the empty square.
type id = uint32

// leafBit keeps the nodes that are made of leaves apart from those that are made of nodes.
const leafBit = 1 << 29

// quad is the quarters of a square, in reading order.
type quad = [4]id

const nw, ne, sw, se = 0, 1, 2, 3

// node is a square of side 2^level. It does not know its level: whoever reaches it does.
type node struct {
	quad
	memo uint32 // the result's id, and in the top bits its kind
}

const nodeBytes = 20

// The kinds of result.
const (
	pending  = 1 << 30 // none yet, but the node is waiting in a batch
	partial  = 2 << 30 // for the length of the present leap, which is less than the square can see
	whole    = 3 << 30 // for as far as the square can see
	kindBits = 3 << 30
)

func (x *node) result() id { return x.memo &^ kindBits }

// store holds one copy of each square. A node's quarters have lower numbers than itself.
type store struct {
	depth     int // the bits of a state
	leafLog   int
	leafSize  int // the elements of leaves that each takes
	nodes     []node
	leaves    []grid.Leaf
	nodeIndex index
	leafIndex index
	partials  []id // the nodes that were given partial results

	hashes, missed []uint32 // working space for joinAll
}

func newStore(depth, leafLog int) store {
	s := store{depth: depth, leafLog: leafLog, leafSize: depth, nodeIndex: newIndex(32), leafIndex: newIndex(32)}
	if s.small() {
		s.leafSize = 1
	}
	s.nodes, s.leaves = make([]node, 1, 16), make([]grid.Leaf, s.leafSize, 16*s.leafSize)
	return s
}

// Bytes estimates the memory in use.
func (s *store) Bytes() int64 {
	return int64(len(s.nodes))*nodeBytes + int64(len(s.leaves))*grid.LeafBytes +
		s.nodeIndex.bytes() + s.leafIndex.bytes() + 4*int64(len(s.partials))
}

// join returns the node that has the given quarters.
func (s *store) join(q quad) id { return s.find(&q, hashQuad(&q)) }

func (s *store) find(q *quad, hash uint32) id {
	if *q == (quad{}) {
		return 0
	}
	mask, slot := s.nodeIndex.mask, s.nodeIndex.slot(hash, 0)
	for tried := uint32(1); *slot != 0; slot, tried = s.nodeIndex.slot(hash, tried), tried+1 {
		if n := *slot ^ hash&^mask; n <= mask && s.nodes[n].quad == *q {
			return n
		}
	}
	n := id(len(s.nodes))
	if len(s.nodes) == cap(s.nodes) {
		s.nodes = bulk.Grow(s.nodes, roomAfter(len(s.nodes)))
	}
	s.nodes = s.nodes[:n+1]
	s.nodes[n].quad, s.nodes[n].memo = *q, 0
	*slot = hash&^mask | n
	if s.nodeIndex.overloaded(len(s.nodes)) {
		s.indexNodes()
	}
	return n
}

// roomAfter returns the next capacity of a full array. Room that is not used yet takes no memory,
// but every move has to touch new pages.
func roomAfter(length int) int {
	if length < 1<<20 {
		return bulk.Growth * length
	}
	return 2 * length
}

func (s *store) indexNodes() {
	s.nodeIndex.reset(len(s.nodes))
	var hashes [256]uint32
	for first := 1; first < len(s.nodes); first += len(hashes) {
		some := hashes[:min(len(hashes), len(s.nodes)-first)]
		for i := range some {
			some[i] = hashQuad(&s.nodes[first+i].quad)
		}
		s.nodeIndex.fetch(some)
		for i, hash := range some {
			s.nodeIndex.insert(hash, id(first+i))
		}
	}
}

func (s *store) leaf(n id) []grid.Leaf { return s.leaves[int(n&^leafBit)*s.leafSize:][:s.leafSize] }

func (s *store) leafCount() int { return len(s.leaves) / s.leafSize }

// leafOf returns the leaf that has the given cells.
func (s *store) leafOf(cells []grid.Leaf) id {
	if slices.Equal(cells, s.leaf(0)) {
		return 0
	}
	hash := hashLeaf(cells)
	mask, slot := s.leafIndex.mask, s.leafIndex.slot(hash, 0)
	for tried := uint32(1); *slot != 0; slot, tried = s.leafIndex.slot(hash, tried), tried+1 {
		if n := *slot ^ hash&^mask; n <= mask && slices.Equal(cells, s.leaf(n)) {
			return n | leafBit
		}
	}
	n := id(s.leafCount())
	if len(s.leaves) == cap(s.leaves) {
		s.leaves = bulk.Grow(s.leaves, roomAfter(len(s.leaves)))
	}
	s.leaves = append(s.leaves, cells...)
	*slot = hash&^mask | n
	if s.leafIndex.overloaded(int(n) + 1) {
		s.indexLeaves()
	}
	return n | leafBit
}

func (s *store) indexLeaves() {
	s.leafIndex.reset(s.leafCount())
	for n := id(1); int(n) < s.leafCount(); n++ {
		s.leafIndex.insert(hashLeaf(s.leaf(n)), n)
	}
}

// inner returns the quarters of four nodes that meet in the middle.
func (s *store) inner(q quad) quad {
	return quad{s.nodes[q[nw]].quad[se], s.nodes[q[ne]].quad[sw], s.nodes[q[sw]].quad[ne], s.nodes[q[se]].quad[nw]}
}

// middle returns the middle half of the square that has the given quarters and level.
func (s *store) middle(q quad, level int) id {
	if level > s.leafLog+1 {
		return s.join(s.inner(q))
	}
	if s.small() {
		inner := func(i int) grid.Four { return s.leaf(q[i])[0].Quarter(3 - i) }
		return s.leafOf([]grid.Leaf{grid.SmallLeaf(inner(nw), inner(ne), inner(sw), inner(se))})
	}
	const left = 0x00ff00ff00ff00ff
	var cells bitmaps
	for plane := range s.depth {
		a, b, c, d := &s.leaf(q[nw])[plane], &s.leaf(q[ne])[plane], &s.leaf(q[sw])[plane], &s.leaf(q[se])[plane]
		for i := range cells[plane] {
			upper, lower := a[i]>>8&left|b[i]&left<<8, c[i]>>8&left|d[i]&left<<8
			cells[plane][i] = upper>>32 | lower<<32
		}
	}
	return s.leafOf(cells[:s.depth])
}
