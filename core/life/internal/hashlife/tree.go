package hashlife

import (
	"iter"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// minLevel makes the quarters of the root whole blocks.
const minLevel = grid.BlockLog + 1

// Tree is a set of cells with the means to step them. The root's south-east quarter begins at 0,0.
type Tree struct {
	store
	kernel *kernel.Kernel
	root   id
	level  int
	leap
}

// New returns an empty tree.
func New(k *kernel.Kernel) *Tree {
	return &Tree{store: newStore(k.Planes(), k.LeafLog()), kernel: k, level: minLevel}
}

// Clone returns a copy of the cells, without the remembered results.
func (t *Tree) Clone() *Tree {
	clone := New(t.kernel)
	clone.CopyFrom(t)
	return clone
}

// CopyFrom replaces the cells with those of a tree of the same rule, and keeps the remembered results.
func (t *Tree) CopyFrom(from *Tree) {
	var room bitmaps
	t.root = fold(from, func(n id) id { return t.squareOf(from.cellsOf(n, &room)) },
		func(_ int, q quad) id { return t.join(q) })
	t.level = from.level
}

// fold computes a value for the root from the bottom up, visiting each distinct square once. The
// value of an empty square is zero.
func fold[T any](t *Tree, ofLeaf func(id) T, ofNode func(level int, quarters [4]T) T) T {
	known := map[id]T{}
	var visit func(n id, level int) T
	visit = func(n id, level int) (value T) {
		if n == 0 {
			return value
		}
		if value, ok := known[n]; ok {
			return value
		}
		if level == grid.LeafLog {
			value = ofLeaf(n)
		} else {
			var quarters [4]T
			for i, quarter := range t.nodes[n].quad {
				quarters[i] = visit(quarter, level-1)
			}
			value = ofNode(level, quarters)
		}
		known[n] = value
		return value
	}
	return visit(t.root, t.level)
}

// expand doubles the side of the root.
func (t *Tree) expand() {
	t.root = t.join(t.padded())
	t.level++
}

// padded returns the quarters of the square that has the root as its middle half.
func (t *Tree) padded() quad {
	q := t.nodes[t.root].quad
	return quad{
		t.join(quad{0, 0, 0, q[nw]}), t.join(quad{0, 0, q[ne], 0}),
		t.join(quad{0, q[sw], 0, 0}), t.join(quad{q[se], 0, 0, 0}),
	}
}

// trim makes the root as small as it can be.
func (t *Tree) trim() {
	for t.level > minLevel {
		q := t.nodes[t.root].quad
		for i, quarter := range q {
			rim := t.nodes[quarter].quad
			rim[3-i] = 0
			if rim != (quad{}) {
				return
			}
		}
		t.root = t.middle(q, t.level)
		t.level--
	}
}

// Paint sets the cells that mask selects from the 64 that begin at start, whose X is a multiple of 64.
func (t *Tree) Paint(start grid.Point, mask uint64, state uint8) {
	for !t.covers(start) {
		t.expand()
	}
	var paint func(n id, level int, mask uint64) id
	paint = func(n id, level int, mask uint64) id {
		switch {
		case mask == 0:
			return n
		case level == grid.LeafLog:
			var cells bitmaps
			copy(cells[:], t.cellsOf(n, &cells))
			for plane, y := 0, int(start.Y&15); plane < t.depth; plane++ {
				cells[plane].SetRow(y, cells[plane].Row(y)&^mask|mask&-uint64(state>>plane&1))
			}
			return t.squareOf(cells[:t.depth])
		}
		q, i := t.nodes[n].quad, t.quarterOf(start, level)
		if level <= grid.BlockLog { // the row crosses two quarters
			half := 1 << (level - 1)
			q[i+1], mask = paint(q[i+1], level-1, mask>>half), mask&(1<<half-1)
		}
		q[i] = paint(q[i], level-1, mask)
		return t.join(q)
	}
	t.root = paint(t.root, t.level, mask)
}

// Paste replaces part of a block.
func (t *Tree) Paste(paste *grid.Paste) {
	for !t.covers(paste.Area.Min) {
		t.expand()
	}
	var change func(n id, level int) id
	change = func(n id, level int) id {
		if level == grid.BlockLog {
			var block [len(bitmaps{})]grid.Block
			t.unpack(block[:t.depth], n)
			paste.Apply(block[:t.depth])
			return t.pack(block[:t.depth])
		}
		q, i := t.nodes[n].quad, t.quarterOf(paste.Area.Min, level)
		q[i] = change(q[i], level-1)
		return t.join(q)
	}
	t.root = change(t.root, t.level)
}

func (t *Tree) covers(p grid.Point) bool { return max(p.X, ^p.X, p.Y, ^p.Y)>>(t.level-1) == 0 }

// quarterOf says which way leads to p from the square of the given level that holds it.
func (t *Tree) quarterOf(p grid.Point, level int) int {
	i := int(p.X>>(level-1)&1 | p.Y>>(level-1)&1<<1)
	if level == t.level {
		return 3 - i // the root is split by the sign
	}
	return i
}

// Get returns the state of a cell.
func (t *Tree) Get(p grid.Point) (state uint8) {
	if !t.covers(p) {
		return 0
	}
	n := t.root
	for level := t.level; level > grid.LeafLog; level-- {
		n = t.nodes[n].quad[t.quarterOf(p, level)]
	}
	for plane, cells := range t.cellsOf(n, new(bitmaps)) {
		state |= uint8(cells.Row(int(p.Y&15))>>(p.X&15)&1) << plane
	}
	return state
}

// leafAt returns where in a block lies quarter j of its quarter i.
func leafAt(i, j int) (x, y int) { return (i&1*2 + j&1) * grid.LeafSide, (i&2 + j>>1) * grid.LeafSide }

// pack returns the node that has the cells of a block.
func (s *store) pack(block grid.Planes) id {
	var quarters quad
	for i := range quarters {
		var leaves quad
		for j := range leaves {
			x, y := leafAt(i, j)
			var cells bitmaps
			for plane := range block {
				for row := range grid.LeafSide {
					cells[plane].SetRow(row, *block[plane].Row(y + row)>>x)
				}
			}
			leaves[j] = s.squareOf(cells[:s.depth])
		}
		quarters[i] = s.join(leaves)
	}
	return s.join(quarters)
}

// unpack fills a block with the cells of a node.
func (s *store) unpack(block grid.Planes, n id) {
	clear(block)
	var room bitmaps
	for i, quarter := range s.nodes[n].quad {
		for j, leaf := range s.nodes[quarter].quad {
			if leaf == 0 {
				continue
			}
			x, y := leafAt(i, j)
			for plane, cells := range s.cellsOf(leaf, &room) {
				for row := range grid.LeafSide {
					*block[plane].Row(y + row) |= cells.Row(row) << x
				}
			}
		}
	}
}

// FromBlocks builds a tree from blocks, whose places are counted in blocks.
func FromBlocks(k *kernel.Kernel, blocks iter.Seq2[grid.Point, grid.Planes]) *Tree {
	type square struct {
		place grid.Point
		id    id
	}
	t := New(k)
	var squares []square
	var reach int64
	for place, block := range blocks {
		squares = append(squares, square{place, t.pack(block)})
		reach = max(reach, place.X, ^place.X, place.Y, ^place.Y)
	}
	for ; reach > 0; reach >>= 1 {
		var parents []square
		var quads []quad
		found := map[grid.Point]int{}
		for _, s := range squares {
			place := grid.Point{X: s.place.X >> 1, Y: s.place.Y >> 1}
			i, ok := found[place]
			if !ok {
				i, found[place] = len(parents), len(parents)
				parents, quads = append(parents, square{place: place}), append(quads, quad{})
			}
			quads[i][s.place.X&1|s.place.Y&1<<1] = s.id
		}
		for i := range parents {
			parents[i].id = t.join(quads[i])
		}
		squares = parents
		t.level++
	}
	var top quad
	for _, s := range squares {
		top[s.place.X+1+2*(s.place.Y+1)] = s.id
	}
	t.root = t.join(top)
	return t
}
