// Package hashlife runs Life by Gosper's HashLife.
//
// The plane is a quadtree in which equal squares are one node. Nothing travels faster than a cell
// a generation, so a square of side 2^k decides its middle half for 2^(k-2) generations. That
// result is put together from the results of thirteen squares of half the side, and remembered in
// the node. A pattern that repeats itself in space or time is thus computed only once.
//
// The work is nearly all looking nodes up, and what it costs is cache misses. So nodes are small,
// lie in flat arrays in the order they were made, and refer to each other by number. The smallest
// squares, of 16×16 cells, are bitmaps that the kernel steps by brute force.
package hashlife

import (
	"math/bits"
	"slices"

	"colony/core/life/internal/bulk"
	"colony/core/life/internal/grid"
)

// id numbers a node, or at grid.LeafLog a leaf. At every level, 0 is the empty square.
type id = uint32

// quad is the quarters of a square, in reading order.
type quad = [4]id

const nw, ne, sw, se = 0, 1, 2, 3

// node is a square of side 2^level.
type node struct {
	quad
	result id
	level  uint16
	stride uint16 // which step result answers: see Tree.strideAt. Zero means none.
}

const nodeBytes = 24

// store holds one copy of each square. A node's quarters have lower numbers than itself.
type store struct {
	depth     int // the bitmaps in a leaf: one for each bit of a state
	nodes     []node
	leaves    []grid.Leaf
	nodeIndex index
	leafIndex index
}

func newStore(depth int) store {
	return store{
		depth: depth, nodes: make([]node, 1, 16), leaves: make([]grid.Leaf, depth, 16*depth),
		nodeIndex: newIndex(32), leafIndex: newIndex(32),
	}
}

// Bytes estimates the memory in use.
func (s *store) Bytes() int64 {
	return int64(len(s.nodes))*nodeBytes + int64(len(s.leaves))*grid.LeafBytes +
		4*int64(len(s.nodeIndex.slots)+len(s.leafIndex.slots))
}

// index is a hash table with linear probing. A slot holds an id in the bits that mask selects, and
// more of the hash in the rest, so a probe seldom has to fetch a square that is not the one sought.
type index struct {
	slots []uint32
	mask  uint32
}

func newIndex(size int) index { return index{bulk.Make[uint32](size), uint32(size - 1)} }

// crowded reports whether n entries are too many.
func (x *index) crowded(n int) bool { return n > len(x.slots)/8*5 }

// reset empties the index and sizes it for n entries.
func (x *index) reset(n int) {
	size := max(32, 1<<bits.Len(uint(n+n/4*3)))
	if size == len(x.slots) {
		clear(x.slots)
		return
	}
	bulk.Release(x.slots)
	*x = newIndex(size)
}

func (x *index) insert(hash uint32, n id) {
	at := hash & x.mask
	for x.slots[at] != 0 {
		at = (at + 1) & x.mask
	}
	x.slots[at] = hash&^x.mask | n
}

func hashQuad(a, b, c, d id) uint32 {
	return mix(uint64(a)|uint64(b)<<32, uint64(c)|uint64(d)<<32)
}

func mix(a, b uint64) uint32 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return uint32((high ^ low) * 0x9fb21c651e98df25 >> 32)
}

func hashLeaf(leaf []grid.Leaf) (hash uint32) {
	for i := range leaf {
		l := &leaf[i]
		hash = mix(l[0]+uint64(hash), l[1]) + bits.RotateLeft32(mix(l[2], l[3]), 13)
	}
	return hash
}

// join returns the node of the given level that has the given quarters.
func (s *store) join(level int, a, b, c, d id) id {
	if a|b|c|d == 0 {
		return 0
	}
	hash, mask := hashQuad(a, b, c, d), s.nodeIndex.mask
	at := hash & mask
	for ; s.nodeIndex.slots[at] != 0; at = (at + 1) & mask {
		if n := s.nodeIndex.slots[at] ^ hash&^mask; n <= mask {
			if x := &s.nodes[n]; (x.quad[nw]^a)|(x.quad[ne]^b)|(x.quad[sw]^c)|(x.quad[se]^d) == 0 && int(x.level) == level {
				return n
			}
		}
	}
	n := id(len(s.nodes))
	if len(s.nodes) == cap(s.nodes) {
		s.nodes = bulk.Grow(s.nodes, 2*len(s.nodes))
	}
	s.nodes = append(s.nodes, node{quad: quad{a, b, c, d}, level: uint16(level)})
	s.nodeIndex.slots[at] = hash&^mask | n
	if s.nodeIndex.crowded(len(s.nodes)) {
		s.indexNodes()
	}
	return n
}

func (s *store) joinQuad(level int, q quad) id { return s.join(level, q[nw], q[ne], q[sw], q[se]) }

func (s *store) indexNodes() {
	s.nodeIndex.reset(len(s.nodes))
	for n := 1; n < len(s.nodes); n++ {
		q := &s.nodes[n].quad
		s.nodeIndex.insert(hashQuad(q[nw], q[ne], q[sw], q[se]), id(n))
	}
}

func (s *store) leaf(n id) []grid.Leaf { return s.leaves[int(n)*s.depth:][:s.depth] }

func (s *store) leafCount() int { return len(s.leaves) / s.depth }

// leafOf returns the leaf that has the given cells.
func (s *store) leafOf(cells []grid.Leaf) id {
	if slices.Equal(cells, s.leaf(0)) {
		return 0
	}
	hash, mask := hashLeaf(cells), s.leafIndex.mask
	at := hash & mask
	for ; s.leafIndex.slots[at] != 0; at = (at + 1) & mask {
		if n := s.leafIndex.slots[at] ^ hash&^mask; n <= mask && slices.Equal(cells, s.leaf(n)) {
			return n
		}
	}
	n := id(s.leafCount())
	if len(s.leaves) == cap(s.leaves) {
		s.leaves = bulk.Grow(s.leaves, 2*len(s.leaves))
	}
	s.leaves = append(s.leaves, cells...)
	s.leafIndex.slots[at] = hash&^mask | n
	if s.leafIndex.crowded(int(n) + 1) {
		s.indexLeaves()
	}
	return n
}

func (s *store) indexLeaves() {
	s.leafIndex.reset(s.leafCount())
	for n := id(1); int(n) < s.leafCount(); n++ {
		s.leafIndex.insert(hashLeaf(s.leaf(n)), n)
	}
}

// window returns the leaf whose top left cell is at x, y in a square of four leaves.
func (s *store) window(q quad, x, y int) id {
	var cells [8]grid.Leaf
	for plane := range s.depth {
		for i := range grid.LeafSide {
			half := (y + i) / grid.LeafSide * 2
			row := s.leaf(q[half])[plane].Row(y+i) | s.leaf(q[half+1])[plane].Row(y+i)<<grid.LeafSide
			cells[plane].SetRow(i, row>>x)
		}
	}
	return s.leafOf(cells[:s.depth])
}

// middle returns the middle half of the square that has the given quarters and level.
func (s *store) middle(q quad, level int) id {
	if level > grid.LeafLog+1 {
		return s.join(level-1, s.nodes[q[nw]].quad[se], s.nodes[q[ne]].quad[sw], s.nodes[q[sw]].quad[ne], s.nodes[q[se]].quad[nw])
	}
	const left = 0x00ff00ff00ff00ff
	var cells [8]grid.Leaf
	for plane := range s.depth {
		a, b, c, d := &s.leaf(q[nw])[plane], &s.leaf(q[ne])[plane], &s.leaf(q[sw])[plane], &s.leaf(q[se])[plane]
		for i := range cells[plane] {
			upper, lower := a[i]>>8&left|b[i]&left<<8, c[i]>>8&left|d[i]&left<<8
			cells[plane][i] = upper>>32 | lower<<32
		}
	}
	return s.leafOf(cells[:s.depth])
}
