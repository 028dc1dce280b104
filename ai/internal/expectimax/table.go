package expectimax

import (
	"math/bits"
	"sync"
	"unsafe"

	"colony/core/split"
)

// mostEdges is the most steps that are looked at in a position below the root.
const mostEdges = 14

// node is a position that has been expanded. Its edges are in the order of the policy network, and are evaluated
// one by one as its visits grow.
type node struct {
	visits           int32
	copying          float32 // the chance that the first edge is played as a mirror image
	count, evaluated uint8
	generation       uint8
	edges            [mostEdges]edge
}

func (n *node) open() []edge { return n.edges[:n.evaluated] }

// table holds the nodes by the hashes of their positions. No node points to another, so transpositions share one,
// the tree outlives its move, and any node can make way for a new one.
type table struct {
	buckets    []bucket
	generation uint8
}

const bucketSize = 4

// bucket must be locked by whoever reads or changes its nodes.
type bucket struct {
	sync.Mutex
	keys  [bucketSize]uint64
	nodes [bucketSize]node
}

func newTable(bytes int) table {
	return table{buckets: make([]bucket, max(1, bytes/int(unsafe.Sizeof(bucket{}))))}
}

func (t *table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// find returns nil if the bucket has no node with the key.
func (b *bucket) find(key uint64) *node {
	for i, stored := range b.keys {
		if stored == key {
			return &b.nodes[i]
		}
	}
	return nil
}

// replace gives the key to the node with the fewest visits. Those of earlier searches count for less and less.
func (b *bucket) replace(key uint64, generation uint8) *node {
	victim, least := 0, int32(-1)
	for i := range b.nodes {
		if b.keys[i] == 0 {
			victim = i
			break
		}
		n := &b.nodes[i]
		if worth := n.visits >> (2 * min(generation-n.generation, 15)); least < 0 || worth < least {
			victim, least = i, worth
		}
	}
	b.keys[victim] = key
	return &b.nodes[victim]
}

// stepHash tells apart the same position after different steps.
func stepHash(s split.Step) uint64 {
	return (uint64(s.From)<<16 | uint64(s.To)<<8 | uint64(s.Pieces)) * 0x9e3779b97f4a7c15
}
