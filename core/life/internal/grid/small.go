package grid

// SmallLog is the log of the side of a small leaf.
const SmallLog = 2

// Four is 2×2 cells in reading order, a byte for the state of each.
type Four uint32

// SmallLeaf returns 4×4 cells in the room of a Leaf: the northern quarters in the first word, and
// the southern in the second.
func SmallLeaf(nw, ne, sw, se Four) Leaf {
	return Leaf{uint64(nw) | uint64(ne)<<32, uint64(sw) | uint64(se)<<32}
}

// Quarter returns one quarter of a small leaf, counted in reading order.
func (l *Leaf) Quarter(i int) Four { return Four(l[i>>1&1] >> (i & 1 * 32)) }

// lowBits has the lowest bit of each byte.
const lowBits = 0x0101010101010101

// Spread puts each of the lowest eight bits in a byte of its own.
func Spread(bits uint64) uint64 {
	return (bits&0xff*lowBits&0x8040201008040201 + 0x7f*lowBits) >> 7 & lowBits
}

// Gather undoes Spread. It takes the lowest bit of each byte.
func Gather(bytes uint64) uint64 { return bytes & lowBits * 0x0102040810204080 >> 56 }
