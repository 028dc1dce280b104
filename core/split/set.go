package split

import "math/bits"

// Cell is the index of a hex in its field. Cells are in reading order.
type Cell uint8

// MaxCells is the size of the largest field.
const MaxCells = 128

// Set is a bitboard of cells. Two named words, unlike an array, stay in registers.
type Set struct{ lo, hi uint64 }

// Only returns the set of the one cell c.
func Only(c Cell) Set {
	bit, inHigh := uint64(1)<<(c%64), -uint64(c/64%2)
	return Set{bit &^ inHigh, bit & inHigh}
}

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// Without returns the cells of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Empty reports whether s has no cell.
func (s Set) Empty() bool { return s.lo|s.hi == 0 }

// Meets reports whether the sets share a cell.
func (s Set) Meets(t Set) bool { return s.lo&t.lo|s.hi&t.hi != 0 }

// Has reports whether c is in s.
func (s Set) Has(c Cell) bool { return s.Meets(Only(c)) }

// Len returns the number of cells.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// First returns the lowest cell of a set that is not empty.
func (s Set) First() Cell {
	if s.lo != 0 {
		return Cell(bits.TrailingZeros64(s.lo))
	}
	return Cell(64 + bits.TrailingZeros64(s.hi))
}

// Rest returns s without its first cell.
func (s Set) Rest() Set {
	below := s.minusOne()
	return s.And(below)
}

// All yields the cells in order: for c := range s.All.
func (s Set) All(yield func(Cell) bool) {
	for ; !s.Empty() && yield(s.First()); s = s.Rest() {
		continue
	}
}

// Hash returns a well-mixed fingerprint of the set.
func (s Set) Hash() uint64 { return mix(s.lo ^ mix(s.hi)) }

func (s Set) last() Cell {
	if s.hi != 0 {
		return Cell(63 + bits.Len64(s.hi))
	}
	return Cell(bits.Len64(s.lo) - 1)
}

func (s Set) minusOne() Set {
	lo, borrow := bits.Sub64(s.lo, 1, 0)
	return Set{lo, s.hi - borrow}
}

// belowFirst returns every cell before the first of s, and all cells if s is empty.
func (s Set) belowFirst() Set { return s.minusOne().Without(s) }

// aboveLast returns every cell after the last of s, and all cells if s is empty.
func (s Set) aboveLast() Set {
	const all = ^uint64(0)
	if s.hi != 0 {
		return Set{0, all << uint(bits.Len64(s.hi))}
	}
	return Set{all << uint(bits.Len64(s.lo)), all}
}

// mix is the finaliser of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
