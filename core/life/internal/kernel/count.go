package kernel

import "colony/core/life/internal/grid"

// outcomes holds, for each number of neighbours, words of all ones or all zeros: whether an empty
// cell is born, and whether a living cell fares otherwise. Each is as wide as a vector.
type outcomes [9]struct{ born, differs [4]uint64 }

func counting(how form, c Counts) *function {
	f := &function{form: how}
	for count := range f.outcomes {
		born, differs := -uint64(c.Birth>>count&1), -uint64((c.Birth^c.Survival)>>count&1)
		f.outcomes[count].born = [4]uint64{born, born, born, born}
		f.outcomes[count].differs = [4]uint64{differs, differs, differs, differs}
	}
	return f
}

// row is 64 cells, with the west and east neighbour of each in the same bit of another word.
type row struct{ west, self, east uint64 }

// apply computes next[y] from rows[y], rows[y+1] and rows[y+2], for the forms that count.
func (f *function) apply(next []uint64, rows []row) {
	switch f.form {
	case formConway:
		conway(next, rows)
	case formHexFloor:
		for y := range next {
			a, m, b := rows[y], rows[y+1], rows[y+2]
			ones, carry := add(a.west^a.self, m.west^m.east, b.self^b.east)
			twos, fours := add(a.west&a.self, m.west&m.east, b.self&b.east)
			next[y] = choose(ones, m.self&^(carry|twos), carry^twos) &^ fours
		}
	default:
		f.count(next, rows)
	}
}

func conway(next []uint64, rows []row) {
	above1, above2 := add(rows[0].west, rows[0].self, rows[0].east)
	m := rows[1]
	middle1, middle2 := add(m.west, m.self, m.east)
	for y, b := range rows[2:][:len(next)] {
		below1, below2 := add(b.west, b.self, b.east)
		ones, carry := add(above1, m.west^m.east, below1)
		twos, fours := add(above2, m.west&m.east, below2)
		next[y] = (ones | m.self) & (carry ^ twos) &^ fours
		above1, above2, middle1, middle2, m = middle1, middle2, below1, below2, b
	}
}

func (f *function) count(next []uint64, rows []row) {
	leaning, corners := ^uint64(0), ^uint64(0) // north-west and south-east; the other two
	if f.form != formMoore {
		corners = 0
	}
	if f.form == formVonNeumann {
		leaning = 0
	}
	for y := range next {
		a, m, b := rows[y], rows[y+1], rows[y+2]
		above1, above2 := add(a.west&leaning, a.self, a.east&corners)
		below1, below2 := add(b.west&corners, b.self, b.east&leaning)
		ones, carry := add(above1, m.west^m.east, below1)
		pairs, quads := add(above2, m.west&m.east, below2)
		twos, fours, eights := pairs^carry, quads^pairs&carry, quads&pairs&carry

		with := func(n int) uint64 { return f.outcomes[n].born[0] ^ f.outcomes[n].differs[0]&m.self }
		low := choose(twos, choose(ones, with(3), with(2)), choose(ones, with(1), with(0)))
		high := choose(twos, choose(ones, with(7), with(6)), choose(ones, with(5), with(4)))
		next[y] = choose(eights, with(8), choose(fours, high, low))
	}
}

// add adds three bits in each of 64 places.
func add(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// choose takes each bit from yes where selector is set, and otherwise from no.
func choose(selector, yes, no uint64) uint64 { return no ^ (yes^no)&selector }

// countBlock computes the block after the middle one of nine, without vector code.
func (f *function) countBlock(next *grid.Block, block func(place int) *grid.Block) {
	var rows [grid.BlockSide + 2]row
	rows[0] = rowBetween(block(0), block(1), block(2), grid.BlockSide-1)
	west, centre, east := block(3), block(4), block(5)
	for y := range grid.BlockSide {
		rows[y+1] = rowBetween(west, centre, east, y)
	}
	rows[grid.BlockSide+1] = rowBetween(block(6), block(7), block(8), 0)
	var words [grid.BlockSide]uint64
	f.apply(words[:], rows[:])
	for y, word := range &words {
		*next.Row(y) = word
	}
}

func rowBetween(west, centre, east *grid.Block, y int) row {
	self := *centre.Row(y)
	return row{self<<1 | *west.Row(y)>>63, self, self>>1 | *east.Row(y)<<63}
}
