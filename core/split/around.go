package split

// aroundTable finds the neighbours of a whole set with one look-up for each eight cells.
type aroundTable struct {
	small *[8][256]uint64 // for fields of one word, a quarter of the size and of the work
	large *[16][256]Set
}

func newAroundTable(neighbours *[MaxCells]Set, cells int) aroundTable {
	if cells <= 64 {
		table := new([8][256]uint64)
		for c, next := range neighbours[:cells] {
			row, bit := &table[c/8], 1<<(c%8)
			for lower := range bit {
				row[bit|lower] = row[lower] | next.lo
			}
		}
		return aroundTable{small: table}
	}
	table := new([16][256]Set)
	for c, next := range neighbours[:cells] {
		row, bit := &table[c/8], 1<<(c%8)
		for lower := range bit {
			row[bit|lower] = row[lower].Or(next)
		}
	}
	return aroundTable{large: table}
}

func (a *aroundTable) of(s Set) Set {
	if t, w := a.small, s.lo; t != nil {
		return Set{lo: t[0][byte(w)] | t[1][byte(w>>8)] | t[2][byte(w>>16)] | t[3][byte(w>>24)] |
			t[4][byte(w>>32)] | t[5][byte(w>>40)] | t[6][byte(w>>48)] | t[7][byte(w>>56)]}
	}
	var found Set
	for i := range 8 {
		found = found.Or(a.large[i][byte(s.lo)]).Or(a.large[8+i][byte(s.hi)])
		s = Set{s.lo >> 8, s.hi >> 8}
	}
	return found
}
