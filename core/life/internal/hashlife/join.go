package hashlife

import "slices"

// joinAll stores in ids the node for each of the quads.
//
// A look-up misses the cache twice: in the index, and at the node. Taking each step for all the
// quads before the next, in short loops without branches, lets the processor wait for dozens of
// misses at once. The steps are not inlined, so that each has the registers to itself, and so that
// the loads whose only purpose is to fill the cache are not dropped.
func (s *store) joinAll(ids []id, quads []quad) {
	if len(s.hashes) < len(quads) {
		s.hashes, s.missed = make([]uint32, 2*len(quads)), make([]uint32, 2*len(quads))
	}
	ids, hashes := ids[:len(quads)], s.hashes[:len(quads)]
	hashAll(hashes, quads)
	s.nodeIndex.fetch(hashes)
	s.nodeIndex.guess(ids, hashes)
	fetchNodes(s.nodes, ids)
	for _, i := range s.missed[:wrongGuesses(s.missed, s.nodes, ids, quads)] {
		ids[i] = s.find(&quads[i], hashes[i])
	}
}

//go:noinline
func hashAll(hashes []uint32, quads []quad) {
	hashes = hashes[:len(quads)]
	for i := range quads {
		hashes[i] = hashQuad(&quads[i])
	}
}

// fetch brings the first bucket of each hash into the cache.
//
//go:noinline
func (x *index) fetch(hashes []uint32) (sum uint32) { //nolint:unparam // the sum is what keeps the loads
	buckets, mask := x.buckets, x.mask
	for _, hash := range hashes {
		sum += buckets[hash&mask/bucketSlots][0]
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
		b, tag := &buckets[hash&mask/bucketSlots], hash&^mask
		n := min(b[0]^tag, b[1]^tag, b[2]^tag, b[3]^tag)
		if n > mask {
			n = 0
		}
		numbers[i] = n
	}
}

// fetchNodes brings nodes into the cache, both ends of each, since one may lie across two lines.
//
//go:noinline
func fetchNodes(nodes []node, ids []id) (sum uint32) {
	for _, n := range ids {
		sum += nodes[n].quad[nw] + nodes[n].memo
	}
	return sum
}

// wrongGuesses lists the positions at which a node does not have its quad, and counts them.
//
//go:noinline
func wrongGuesses(positions []uint32, nodes []node, ids []id, quads []quad) (count uint64) {
	quads = quads[:len(ids)]
	for i, n := range ids {
		north, south := halves(&nodes[n].quad)
		wantNorth, wantSouth := halves(&quads[i])
		difference := (north ^ wantNorth) | (south ^ wantSouth)
		positions[count] = uint32(i)
		count += (difference | -difference) >> 63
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
