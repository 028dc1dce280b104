package hashlife

import "math/bits"

// maxSquares keeps numbers well below leafBit.
const maxSquares = leafBit - 1<<24

// full reports whether the store is at its cap, or would pass it when an index next doubles.
func (s *store) full(limit int64) bool {
	bytes := s.Bytes()
	const soon = 16 * checkEvery
	if s.nodeIndex.overloaded(len(s.nodes) + soon) {
		bytes += s.nodeIndex.bytes()
	}
	if s.leafIndex.overloaded(s.leafCount() + soon) {
		bytes += s.leafIndex.bytes()
	}
	return bytes > limit || max(len(s.nodes), s.leafCount()) > maxSquares
}

// makeRoom collects garbage, and reports whether that left enough room to go on. Results are given
// up only if dropping the unreachable squares is not enough.
func (t *Tree) makeRoom(limit int64) bool {
	t.collect(true)
	if !t.full(limit / 2) {
		return true
	}
	t.collect(false)
	return !t.full(limit / 8 * 7)
}

// collect keeps the root, the pinned squares and their results, and slides them together.
func (t *Tree) collect(keepResults bool) {
	kept := survivors{newMarks(len(t.nodes)), newMarks(t.leafCount())}
	var mark func(n id)
	mark = func(n id) {
		switch {
		case n&leafBit != 0:
			kept.leaves.add(n &^ leafBit)
		case !kept.nodes.has(n):
			kept.nodes.add(n)
			for _, quarter := range t.nodes[n].quad {
				mark(quarter)
			}
			if keepResults {
				mark(t.nodes[n].result())
			}
		}
	}
	mark(t.root)
	for _, n := range t.pinned {
		mark(n)
		mark(t.nodes[n].result())
	}
	kept.nodes.count()
	kept.leaves.count()

	t.compact(kept)
	t.root = kept.renumber(t.root)
	for i, n := range t.pinned {
		t.pinned[i] = kept.renumber(n)
	}
}

func (t *Tree) compact(kept survivors) {
	nodes := t.nodes[:1]
	t.partials = t.partials[:0]
	for n := id(1); int(n) < len(t.nodes); n++ {
		if !kept.nodes.has(n) {
			continue
		}
		x := t.nodes[n]
		for i, quarter := range x.quad {
			x.quad[i] = kept.renumber(quarter)
		}
		if kept.has(x.result()) {
			x.memo = x.memo&kindBits | kept.renumber(x.result())
		} else {
			x.memo = 0
		}
		if x.memo&kindBits == partial {
			t.partials = append(t.partials, id(len(nodes)))
		}
		nodes = append(nodes, x)
	}
	leaves := t.leaves[:0]
	for n := range id(t.leafCount()) {
		if kept.leaves.has(n) {
			leaves = append(leaves, t.leaf(n)...)
		}
	}
	t.nodes, t.leaves = nodes, leaves
	t.indexNodes()
	t.indexLeaves()
}

// survivors are the squares that a collection keeps.
type survivors struct{ nodes, leaves *marks }

func (s survivors) has(n id) bool {
	if n&leafBit != 0 {
		return s.leaves.has(n &^ leafBit)
	}
	return s.nodes.has(n)
}

func (s survivors) renumber(n id) id {
	if n&leafBit != 0 {
		return s.leaves.rank(n&^leafBit) | leafBit
	}
	return s.nodes.rank(n)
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
