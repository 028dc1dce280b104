package hashlife

import (
	"math/bits"

	"colony/core/life/internal/grid"
)

// maxSquares keeps ids and the sizes of the indexes within 31 bits.
const maxSquares = 1 << 29

// full reports whether the store is at its cap, or would pass it when an index next doubles.
func (s *store) full(limit int64) bool {
	bytes := s.Bytes()
	const soon = 16 * checkEvery
	if s.nodeIndex.crowded(len(s.nodes) + soon) {
		bytes += 4 * int64(len(s.nodeIndex.slots))
	}
	if s.leafIndex.crowded(s.leafCount() + soon) {
		bytes += 4 * int64(len(s.leafIndex.slots))
	}
	return bytes > limit || max(len(s.nodes), s.leafCount()) > maxSquares
}

// makeRoom collects garbage, and reports whether that left enough room to go on. Results are given
// up only if dropping the unreachable squares is not enough.
func (t *Tree) makeRoom(limit int64) bool {
	if t.collect(true); !t.full(limit / 2) {
		return true
	}
	t.collect(false)
	return !t.full(limit / 8 * 7)
}

// collect keeps the root, the pinned squares and their results, and slides them together.
func (t *Tree) collect(keepResults bool) {
	nodes, leaves := newMarks(len(t.nodes)), newMarks(t.leafCount())
	var mark func(n id, level int)
	mark = func(n id, level int) {
		if level == grid.LeafLog {
			leaves.add(n)
			return
		}
		if nodes.has(n) {
			return
		}
		nodes.add(n)
		for _, quarter := range t.nodes[n].quad {
			mark(quarter, level-1)
		}
		if keepResults {
			mark(t.nodes[n].result, level-1)
		}
	}
	mark(t.root, t.level)
	for _, n := range t.pinned {
		if x := t.nodes[n]; n != 0 {
			mark(n, int(x.level))
			mark(x.result, int(x.level)-1)
		}
	}
	nodes.count()
	leaves.count()

	t.compact(nodes, leaves)
	t.root = nodes.rank(t.root)
	for i, n := range t.pinned {
		t.pinned[i] = nodes.rank(n)
	}
}

func (s *store) compact(nodes, leaves *marks) {
	kept := s.nodes[:1]
	for n := 1; n < len(s.nodes); n++ {
		if !nodes.has(id(n)) {
			continue
		}
		x, below := s.nodes[n], nodes
		if x.level == grid.LeafLog+1 {
			below = leaves
		}
		for i, quarter := range x.quad {
			x.quad[i] = below.rank(quarter)
		}
		if below.has(x.result) {
			x.result = below.rank(x.result)
		} else {
			x.result, x.stride = 0, 0
		}
		kept = append(kept, x)
	}
	keptLeaves := s.leaves[:0]
	for n := range id(s.leafCount()) {
		if leaves.has(n) {
			keptLeaves = append(keptLeaves, s.leaf(n)...)
		}
	}
	s.nodes, s.leaves = kept, keptLeaves
	s.indexNodes()
	s.indexLeaves()
}

// marks is a set of ids that can tell each one's position among them. It always holds 0.
type marks struct {
	words  []uint64
	before []id // how many marks precede each word
}

func newMarks(n int) *marks {
	m := &marks{words: make([]uint64, n/64+1), before: make([]id, n/64+1)}
	m.add(0)
	return m
}

func (m *marks) add(n id)      { m.words[n>>6] |= 1 << (n & 63) }
func (m *marks) has(n id) bool { return m.words[n>>6]>>(n&63)&1 != 0 }

// count prepares for rank.
func (m *marks) count() {
	for i := 1; i < len(m.words); i++ {
		m.before[i] = m.before[i-1] + id(bits.OnesCount64(m.words[i-1]))
	}
}

func (m *marks) rank(n id) id {
	return m.before[n>>6] + id(bits.OnesCount64(m.words[n>>6]&(1<<(n&63)-1)))
}

// HasRoom reports whether the tree can be edited within a limit, and collects garbage if it must.
func (t *Tree) HasRoom(limit int64) bool {
	t.pinned = t.pinned[:0]
	return !t.full(limit) || t.makeRoom(limit)
}
