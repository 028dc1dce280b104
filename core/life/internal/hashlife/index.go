package hashlife

import (
	"math/bits"

	"colony/core/internal/bulk"
	"colony/core/life/internal/grid"
)

// index is a hash table with linear probing, which begins at a multiple of bucket. A slot holds a
// number in the bits that mask selects, and more of the hash in the rest, so a probe seldom has to
// fetch a square that is not the one sought.
type index struct {
	slots []uint32
	mask  uint32
}

const bucket = 4

func newIndex(size int) index { return index{bulk.Make[uint32](size), uint32(size - 1)} }

// crowded reports whether n entries are too many.
func (x *index) crowded(n int) bool { return n > len(x.slots)/4*3 }

// reset empties the index and sizes it for n entries.
func (x *index) reset(n int) {
	size := max(32, 1<<bits.Len(uint(n+n/2)))
	if size == len(x.slots) {
		clear(x.slots)
		return
	}
	bulk.Release(x.slots)
	*x = newIndex(size)
}

func (x *index) start(hash uint32) uint32 { return hash & x.mask &^ (bucket - 1) }

func (x *index) insert(hash, n uint32) {
	at := x.start(hash)
	for x.slots[at] != 0 {
		at = (at + 1) & x.mask
	}
	x.slots[at] = hash&^x.mask | n
}

// guess stores for each hash the number that most likely has it, or 0. It looks only at the first
// bucket, and has no branch that depends on what it finds.
func (x *index) guess(numbers, hashes []uint32) {
	slots, mask := x.slots, x.mask
	numbers = numbers[:len(hashes)]
	for i, hash := range hashes {
		b, tag := (*[bucket]uint32)(slots[hash&mask&^(bucket-1):]), hash&^mask
		n := min(b[0]^tag, b[1]^tag, b[2]^tag, b[3]^tag)
		if n > mask {
			n = 0
		}
		numbers[i] = n
	}
}

func hashQuad(q *quad) uint32 {
	return mix(uint64(q[nw])|uint64(q[ne])<<32, uint64(q[sw])|uint64(q[se])<<32)
}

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
