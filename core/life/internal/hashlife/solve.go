package hashlife

import (
	"colony/core/life/internal/bulk"
)

// batchSize is how many squares of one level are computed together. It is enough to hide the
// cache misses, and few enough for their nodes to stay in the cache meanwhile.
const batchSize = 256

// batch is the working space of one level of the recursion.
type batch struct {
	unsolved   []id
	quads      []quad
	nine, four []id
}

// kindAt returns the kind of result that squares of a level need in this leap.
func (t *Tree) kindAt(level int) uint32 {
	if t.log < level-2 {
		return partial
	}
	return whole
}

// solve sees that every one of the squares has its result.
func (t *Tree) solve(squares []id, level int) {
	b := t.batches[level]
	for rest := t.unsolved(b, squares, level); len(rest) > 0; {
		some := rest[:min(len(rest), batchSize)]
		if t.work >= t.checkAt {
			t.checkLimits()
		}
		if t.outcome == Done {
			t.work += int64(len(some)) + 1 // even the smallest batch waits for its cache misses
			t.compute(b, some, level)
		}
		if t.outcome != Done {
			for _, n := range rest {
				t.nodes[n].memo = 0
			}
			t.pinned = append(t.pinned, squares...)
			return
		}
		rest = rest[len(some):]
	}
}

// unsolved returns those of the squares that lack a result, each once, and marks them as pending.
func (t *Tree) unsolved(b *batch, squares []id, level int) []id {
	b.unsolved = resize(b.unsolved, len(squares))
	nodes, lacking, kind := t.nodes, b.unsolved, t.kindAt(level)
	nodes[0].memo = kind
	count := uint(0)
	for _, n := range squares {
		lacking[count] = n
		count += nonZero(nodes[n].memo&kindBits ^ kind)
	}
	distinct := lacking[:0]
	for _, n := range lacking[:count] {
		if nodes[n].memo != pending {
			nodes[n].memo = pending
			distinct = append(distinct, n)
		}
	}
	return distinct
}

func (t *Tree) compute(b *batch, squares []id, level int) {
	kind := t.kindAt(level)
	if level > t.leafLog+1 {
		for i, result := range t.combine(b, squares, level-1) {
			t.nodes[squares[i]].memo = result | kind
		}
	} else {
		t.computeLeaves(b, squares, kind)
	}
	if kind == partial {
		t.partials = append(t.partials, squares...)
	}
}

// computeLeaves has the kernel step squares whose quarters are leaves.
func (t *Tree) computeLeaves(b *batch, squares []id, kind uint32) {
	b.quads, t.stepped = resize(b.quads, len(squares)), resize(t.stepped, len(squares)*t.leafSize)
	for i, n := range squares {
		q := &t.nodes[n].quad
		fill(&b.quads[i], q[nw]&^leafBit, q[ne]&^leafBit, q[sw]&^leafBit, q[se]&^leafBit)
	}
	t.work += int64(len(squares)) * t.leafWork
	t.stepper.Leaves(t.stepped, t.leaves, b.quads, 1<<min(t.log, t.leafLog-1), t.phase)
	for i, n := range squares {
		t.nodes[n].memo = t.leafOf(t.stepped[i*t.leafSize:][:t.leafSize]) | kind
	}
}

// combine returns the results of squares whose quarters are of the given level, or nil if the leap
// is given up. Nine overlapping squares of that level go half of the way, and four made of their
// results go the rest.
func (t *Tree) combine(b *batch, squares []id, level int) []id {
	// Of each nine, four are the square's own quarters, and five lie across them.
	count, nodes := len(squares), t.nodes
	b.four = resize(b.four, 4*count)
	b.nine, b.quads = resize(b.nine, 9*count), resize(b.quads, 5*count)
	for i, n := range squares {
		*(*quad)(b.nine[4*i:]) = nodes[n].quad
	}
	bulk.Prefetch(nodes, b.nine[:4*count], ^id(0))
	for i := range count {
		q := (*quad)(b.nine[4*i:])
		p, r, s, u := &nodes[q[nw]].quad, &nodes[q[ne]].quad, &nodes[q[sw]].quad, &nodes[q[se]].quad
		across := (*[5]quad)(b.quads[5*i:])
		fill(&across[0], p[ne], r[nw], p[se], r[sw])
		fill(&across[1], p[sw], p[se], s[nw], s[ne])
		fill(&across[2], p[se], r[sw], s[ne], u[nw])
		fill(&across[3], r[sw], r[se], u[nw], u[ne])
		fill(&across[4], s[ne], u[nw], s[se], u[sw])
	}
	t.joinAll(b.nine[4*count:], b.quads)
	t.solve(b.nine, level)
	if t.outcome != Done {
		return nil
	}

	nodes, b.quads = t.nodes, b.quads[:4*count]
	for i := range count {
		corners, across := (*quad)(b.nine[4*i:]), (*[5]id)(b.nine[4*count+5*i:])
		north, west, centre := nodes[across[0]].result(), nodes[across[1]].result(), nodes[across[2]].result()
		east, south := nodes[across[3]].result(), nodes[across[4]].result()
		four := (*[4]quad)(b.quads[4*i:])
		fill(&four[nw], nodes[corners[nw]].result(), north, west, centre)
		fill(&four[ne], north, nodes[corners[ne]].result(), centre, east)
		fill(&four[sw], west, centre, nodes[corners[sw]].result(), south)
		fill(&four[se], centre, east, south, nodes[corners[se]].result())
	}
	if t.log < level-1 { // the nine have gone the whole way
		t.middles(b, level)
	} else if !t.finish(b, level) {
		return nil
	}

	b.quads = b.quads[:count]
	for i := range b.quads {
		b.quads[i] = quad(b.four[4*i:])
	}
	t.joinAll(b.four, b.quads)
	return b.four[:count]
}

// finish fills b.four with the results of the squares in b.quads.
func (t *Tree) finish(b *batch, level int) bool {
	t.joinAll(b.four, b.quads)
	t.solve(b.four, level)
	if t.outcome != Done {
		t.pinned = append(t.pinned, b.nine...)
		return false
	}
	for i, n := range b.four {
		b.four[i] = t.nodes[n].result()
	}
	return true
}

// middles fills b.four with the middle halves of the squares in b.quads.
func (t *Tree) middles(b *batch, level int) {
	if level == t.leafLog+1 {
		for i, q := range b.quads {
			b.four[i] = t.middle(q, level)
		}
		return
	}
	for i, q := range b.quads {
		b.quads[i] = t.inner(q)
	}
	t.joinAll(b.four, b.quads)
}

// fill is faster than assigning a literal, which is built on the stack and then copied.
func fill(q *quad, a, b, c, d id) { q[nw], q[ne], q[sw], q[se] = a, b, c, d }
