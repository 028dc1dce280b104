package hashlife

import (
	"math/big"

	"colony/core/life/internal/grid"
)

// Move shifts every cell. A shifted tree can need many more nodes than the original: if it is out
// of all proportion, Move changes nothing and returns false.
func (t *Tree) Move(dx, dy *big.Int) bool {
	defer t.trim()
	for t.level <= max(dx.BitLen(), dy.BitLen())+1 {
		t.expand()
	}
	t.expand()

	// The new root is a window on the padded one, at an offset whose bits steer the descent.
	half := new(big.Int).Lsh(big.NewInt(1), uint(t.level-1))
	x, y := new(big.Int).Sub(half, dx), new(big.Int).Sub(half, dy)
	withinLeaf := func(offset *big.Int) int {
		return int(new(big.Int).And(offset, big.NewInt(grid.LeafSide-1)).Int64())
	}
	leafX, leafY := withinLeaf(x), withinLeaf(y)

	known := map[quad]id{}
	budget := 16*(len(t.nodes)+t.leafCount()) + 1<<18
	var window func(q quad, level int) id
	window = func(q quad, level int) id {
		if q == (quad{}) || len(known) > budget {
			return 0
		}
		n, ok := known[q]
		if ok {
			return n
		}
		if level == grid.LeafLog {
			n = t.window(q, leafX, leafY)
		} else {
			var quarters quad
			for i := range quarters {
				quarters[i] = window(t.within(q, int(x.Bit(level-1))+i&1, int(y.Bit(level-1))+i>>1), level-1)
			}
			n = t.join(quarters)
		}
		known[q] = n
		return n
	}
	root := window(t.padded(), t.level)
	if len(known) > budget {
		return false
	}
	t.root = root
	return true
}

// within returns 2×2 of the 4×4 quarters of four squares, beginning at column x and row y.
func (s *store) within(q quad, x, y int) (part quad) {
	for i := range part {
		column, row := x+i&1, y+i>>1
		part[i] = s.nodes[q[row&2+column>>1]].quad[row&1*2+column&1]
	}
	return part
}
