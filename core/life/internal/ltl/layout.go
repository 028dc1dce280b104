package ltl

import (
	"math/bits"
	"slices"

	"colony/core/life/internal/grid"
)

// layout says how the sums of a patch are stored. A patch is the square that is computed at once.
//
// It is cut into upright strips, one for each lane of a word. So word x of a row stands for the
// cells x, x+strip, x+2×strip and so on, and the next cell of each is simply in the next word.
// Sums overflow their lanes, but they are only added and subtracted, and the counts that result fit.
type layout struct {
	*Rule
	side     int    // of a patch: a power of two, and large beside the range
	laneBits int    // enough for a count and one bit more
	lowBits  uint64 // the lowest of each lane
	strip    int
	margin   int // the blocks beside a patch that its cells can see

	slopes     []int // one table of sums for each
	stride     int   // the words in a row of a table
	tableWords int   // with its first row, which is empty
	terms      []term

	birth, survival []bounds
	least           int // no cell lives on with fewer living cells than this in sight
}

// term is two edges, as the places in the tables of the two sums to add and the two to subtract.
type term struct{ plus, minus [2]int }

// bounds are what to add to a count for the top bit of its lane to say that it has reached an
// interval, and that it has passed it.
type bounds struct{ reached, passed uint64 }

func newLayout(r *Rule) *layout {
	l := &layout{
		Rule: r, side: max(grid.BlockSide, 1<<bits.Len(uint(2*r.Range-1))),
		margin:   (r.Range + grid.BlockSide - 1) / grid.BlockSide,
		laneBits: max(8, 1<<bits.Len(uint(bits.Len(uint(r.Neighbours()+1))))),
	}
	l.lowBits, l.strip = ^uint64(0)/(1<<l.laneBits-1), l.side*l.laneBits/64
	l.stride = l.strip + 2*r.Range + 3 // one sum more than cells, and an empty word at each end
	l.tableWords = (l.rows() + 1) * l.stride

	var plus, minus []int
	for _, e := range r.edges(func(dy int) int { _, last := r.Span(dy); return last + 1 }) {
		before, end := l.ends(e)
		plus, minus = append(plus, end), append(minus, before)
	}
	for _, e := range r.edges(func(dy int) int { first, _ := r.Span(dy); return first }) {
		before, end := l.ends(e)
		plus, minus = append(plus, before), append(minus, end)
	}
	for i := 0; i < len(plus); i += 2 {
		var t term
		copy(t.plus[:], plus[i:])
		copy(t.minus[:], minus[i:])
		l.terms = append(l.terms, t)
	}
	l.birth, l.survival = l.boundsOf(r.Birth, 0), l.boundsOf(r.Survival, 1)
	l.least = r.Neighbours() + 1
	for _, i := range slices.Concat(r.Birth, r.Survival) {
		l.least = min(l.least, max(i.Least, 1))
	}
	return l
}

func (l *layout) rows() int { return l.side + 2*l.Range }

// ends returns where the running sum along an edge is found before the edge and at its end, for the
// patch's first cell.
func (l *layout) ends(e edge) (before, end int) {
	if !slices.Contains(l.slopes, e.slope) {
		l.slopes = append(l.slopes, e.slope)
	}
	at := func(dy int) int {
		return slices.Index(l.slopes, e.slope)*l.tableWords + (l.Range+dy+1)*l.stride +
			1 + l.Range + e.column + e.slope*(dy-e.top)
	}
	return at(e.top - 1), at(e.bottom)
}

// boundsOf allows for the cell itself, which the sums include.
func (l *layout) boundsOf(intervals []Interval, self int) (all []bounds) {
	top, most := uint64(1)<<(l.laneBits-1), l.Neighbours()
	for _, i := range intervals {
		if i.Least <= most {
			all = append(all, bounds{
				(top - uint64(i.Least+self)) * l.lowBits, (top - uint64(min(i.Most, most)+self+1)) * l.lowBits,
			})
		}
	}
	return all
}
