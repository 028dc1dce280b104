package split

import "math/bits"

// An evaluation spends most of its time finding the neighbours of whole sets, so that takes one
// look-up for each eight cells. The standard field fits one word and has a table of its own, a
// quarter of the size and half of the work.
type (
	smallTable [8][256]uint64
	largeTable [16][256]Set
)

func (f *Field) tabulateNeighbours() {
	if f.Len() <= 64 {
		f.small = new(smallTable)
	} else {
		f.large = new(largeTable)
	}
	for c, next := range f.neighbours[:f.Len()] {
		row, bit := c/8, 1<<(c%8)
		for lower := range bit {
			if f.small != nil {
				f.small[row][bit|lower] = f.small[row][lower] | next.lo
			} else {
				f.large[row][bit|lower] = f.large[row][lower].Or(next)
			}
		}
	}
}

func (t *smallTable) around(w uint64) uint64 {
	return (t[0][byte(w)] | t[1][byte(w>>8)]) | (t[2][byte(w>>16)] | t[3][byte(w>>24)]) |
		((t[4][byte(w>>32)] | t[5][byte(w>>40)]) | (t[6][byte(w>>48)] | t[7][w>>56]))
}

// around skips the empty bytes, which on a large field are most of them.
func (t *largeTable) around(s Set) (found Set) {
	for w := s.lo; w != 0; {
		shift := bits.TrailingZeros64(w) & 56
		found, w = found.Or(t[shift/8][byte(w>>shift)]), w&^(0xff<<shift)
	}
	for w := s.hi; w != 0; {
		shift := bits.TrailingZeros64(w) & 56
		found, w = found.Or(t[8+shift/8][byte(w>>shift)]), w&^(0xff<<shift)
	}
	return found
}

// Around returns the cells that are next to any cell of s.
func (f *Field) Around(s Set) Set {
	if f.small != nil {
		return Set{lo: f.small.around(s.lo)}
	}
	return f.large.around(s)
}

// Flood returns start and every cell of through that can be reached from it by way of through.
func (f *Field) Flood(start, through Set) Set { return f.flood(start, through, MaxCells) }

// Room counts the cells of through that can be reached from c by way of through, but not past enough.
func (f *Field) Room(c Cell, through Set, enough int) int {
	return min(enough, f.flood(f.Neighbours(c).And(through), through, enough).Len())
}

// flood may stop as soon as it has enough cells.
func (f *Field) flood(wet, through Set, enough int) Set {
	if t := f.small; t != nil {
		w := wet.lo
		for before := uint64(0); w != before && bits.OnesCount64(w) < enough; {
			before, w = w, w|t.around(w)&through.lo
		}
		return Set{lo: w}
	}
	for front := wet; !front.Empty() && wet.Len() < enough; wet = wet.Or(front) {
		front = f.large.around(front).And(through).Without(wet)
	}
	return wet
}
