package grid

// The size of a Leaf.
const (
	LeafLog   = 4
	LeafSide  = 1 << LeafLog
	LeafBytes = LeafSide * 2
)

// Leaf is one plane of 16×16 cells. Word i holds rows i, i+4, i+8 and i+12, for the same reason
// that a Block interleaves its rows.
type Leaf [4]uint64

// Row returns row y in the low 16 bits.
func (l *Leaf) Row(y int) uint64 { return l[y&3] >> (y & 12 << 2) & 0xffff }

// SetRow replaces row y with the low 16 bits of row.
func (l *Leaf) SetRow(y int, row uint64) {
	shift := y & 12 << 2
	l[y&3] = l[y&3]&^(0xffff<<shift) | row&0xffff<<shift
}

// AddRow sets in row y the bits that are set in row, which has at most 16.
func (l *Leaf) AddRow(y int, row uint64) { l[y&3] |= row << (y & 12 << 2) }
