package hashlife

import (
	"math/bits"

	"colony/core/life/internal/bulk"
	"colony/core/life/internal/grid"
)

// index is a hash table of buckets, each overflowing into the next. A slot holds a number in the
// bits that mask selects, and more of the hash in the rest, so a search seldom has to fetch a square
// that is not the one sought.
type index struct {
	buckets []bucket
	mask    uint32 // one less than the number of slots
}

// bucket is filled from its first slot. An empty slot is 0.
type bucket [bucketSlots]uint32

const bucketSlots = 4

func newIndex(slots int) index {
	return index{bulk.Make[bucket](slots / bucketSlots), uint32(slots - 1)}
}

func (x *index) bytes() int64 { return 4 * (int64(x.mask) + 1) }

// overloaded reports whether n entries are too many.
func (x *index) overloaded(n int) bool { return n > len(x.buckets)*(bucketSlots-1) }

// reset empties the index and sizes it for n entries.
func (x *index) reset(n int) {
	slots := max(32, 1<<bits.Len(uint(n+n/2)))
	if slots == int(x.mask)+1 {
		clear(x.buckets)
		return
	}
	bulk.Release(x.buckets)
	*x = newIndex(slots)
}

// slot returns the slot to try after so many others.
func (x *index) slot(hash, tried uint32) *uint32 {
	at := (hash*bucketSlots + tried) & x.mask
	return &x.buckets[at/bucketSlots][at%bucketSlots]
}

func (x *index) insert(hash, n uint32) {
	for at := hash * bucketSlots; ; at += bucketSlots {
		if b := &x.buckets[at&x.mask/bucketSlots]; b[3] == 0 {
			b[(nonZero(b[0])+nonZero(b[1])+nonZero(b[2]))%bucketSlots] = hash&^x.mask | n
			return
		}
	}
}

// nonZero returns 1 or 0 without a branch, for where one could not be predicted.
func nonZero(x uint32) uint { return uint(-uint64(x) >> 63) }

// halves returns a quad as two words.
func halves(q *quad) (north, south uint64) {
	return uint64(q[nw]) | uint64(q[ne])<<32, uint64(q[sw]) | uint64(q[se])<<32
}

func hashQuad(q *quad) uint32 { return mix(halves(q)) }

func hashLeaf(leaf []grid.Leaf) (hash uint32) {
	for i := range leaf {
		l := &leaf[i]
		hash = mix(l[0]+uint64(hash), l[1]) + bits.RotateLeft32(mix(l[2], l[3]), 13)
	}
	return hash
}

func mix(a, b uint64) uint32 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return uint32((high ^ low) * 0x9fb21c651e98df25 >> 32)
}
