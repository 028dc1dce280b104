package hashlife

import (
	"slices"

	"colony/core/life/internal/bulk"
)

// joinAll stores in ids the node for each of the quads.
//
// A look-up misses the cache twice: in the index, and at the node. So it has three stages, which work
// on different chunks of the quads, and each asks for the memory that the next will need. The stages
// are short loops without branches, and are not inlined, so that each has the registers to itself.
func (s *store) joinAll(ids []id, quads []quad) {
	const chunk = 32
	if len(s.hashes) < len(quads) {
		s.hashes, s.missed = make([]uint32, 2*len(quads)), make([]uint32, 2*len(quads))
	}
	if len(quads) <= chunk { // the processor overlaps so few misses by itself
		hashAll(s.hashes, quads)
		s.nodeIndex.guess(ids, s.hashes[:len(quads)])
		s.findMissed(ids, quads, wrongGuesses(s.missed, 0, s.nodes, ids[:len(quads)], quads))
		return
	}
	missed := 0
	for at := 0; at < len(quads)+2*chunk; at += chunk {
		if from, to := at, min(at+chunk, len(quads)); from < to {
			hashAll(s.hashes[from:to], quads[from:to])
			bulk.Prefetch(s.nodeIndex.buckets, s.hashes[from:to], s.nodeIndex.mask/bucketSlots)
		}
		if from, to := at-chunk, min(at, len(quads)); 0 <= from && from < to {
			s.nodeIndex.guess(ids[from:to], s.hashes[from:to])
			bulk.Prefetch(s.nodes, ids[from:to], ^id(0))
		}
		if from, to := at-2*chunk, min(at-chunk, len(quads)); 0 <= from && from < to {
			missed += wrongGuesses(s.missed[missed:], from, s.nodes, ids[from:to], quads[from:to])
		}
	}
	s.findMissed(ids, quads, missed)
}

func (s *store) findMissed(ids []id, quads []quad, count int) {
	for _, i := range s.missed[:count] {
		ids[i] = s.find(&quads[i], s.hashes[i])
	}
}

//go:noinline
func hashAll(hashes []uint32, quads []quad) {
	hashes = hashes[:len(quads)]
	for i := range quads {
		hashes[i] = hashQuad(&quads[i])
	}
}

// fetch brings the first bucket of each hash into the cache, and waits for them. A processor drops
// some of a long run of mere prefetches.
//
//go:noinline
func (x *index) fetch(hashes []uint32) (sum uint32) { // the sum is what keeps the loads
	buckets, mask := x.buckets, x.mask
	for _, hash := range hashes {
		sum += buckets[hash&(mask/bucketSlots)][0]
	}
	return sum
}

// guess stores for each hash the number in its first bucket that most likely has it, or 0.
//
//go:noinline
func (x *index) guess(numbers, hashes []uint32) {
	buckets, mask := x.buckets, x.mask
	numbers = numbers[:len(hashes)]
	for i, hash := range hashes {
		b, tag := &buckets[hash&(mask/bucketSlots)], hash&^mask
		n := min(b[0]^tag, b[1]^tag, b[2]^tag, b[3]^tag)
		if n > mask {
			n = 0
		}
		numbers[i] = n
	}
}

// wrongGuesses lists the positions, counted from first, at which a node does not have its quad, and counts them.
//
//go:noinline
func wrongGuesses(positions []uint32, first int, nodes []node, ids []id, quads []quad) (count int) {
	quads = quads[:len(ids)]
	for i, n := range ids {
		north, south := halves(&nodes[n].quad)
		wantNorth, wantSouth := halves(&quads[i])
		difference := (north ^ wantNorth) | (south ^ wantSouth)
		positions[count] = uint32(first + i)
		count += int((difference | -difference) >> 63)
	}
	return count
}

// resize returns s with the given length. Any new elements are arbitrary.
func resize[T any](s []T, length int) []T {
	if cap(s) < length {
		s = slices.Grow(s, length)
	}
	return s[:length]
}
