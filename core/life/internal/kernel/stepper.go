package kernel

import "colony/core/life/internal/grid"

// Stepper is a Kernel with the working space that one goroutine needs to run it.
type Stepper struct {
	*Kernel
	vector bool // use vector code where there is any
	counts bool // the rule has two states and only counts, so that vector code can do the whole step
	planes []plane
	alive  []plane // for Generations: one plane of the cells in state 1
	wires  []wire
}

// plane is one bit of the states of some rows, before and after a step.
type plane struct {
	rows [grid.BlockSide + 2]row
	next [grid.BlockSide]uint64
}

// NewStepper returns a Stepper that uses vector code where it can.
func (k *Kernel) NewStepper() *Stepper {
	s := &Stepper{Kernel: k, vector: vectorised, planes: make([]plane, k.Planes()), alive: make([]plane, 1)}
	switch even, odd := k.phases[0], k.phases[1]; {
	case k.circuit != nil:
		s.wires = make([]wire, k.circuit.wires())
	case k.table != nil:
	case even.form == formCircuit:
		s.wires = make([]wire, max(even.circuit.wires(), odd.circuit.wires()))
	default:
		s.counts = k.states == 2
	}
	if s.wires != nil {
		for y := range s.wires[wireOn] {
			s.wires[wireOn][y] = ^uint64(0)
		}
	}
	return s
}

// Block computes the generation after that of one block, whose parity is phase. The block and its
// eight neighbours are given by their numbers in cells. The result replaces next, and Block
// returns which blocks can see a difference between the two.
func (s *Stepper) Block(next grid.Planes, cells []grid.Block, around *[9]uint32, phase int) grid.Sides {
	if s.vector && s.counts {
		f := s.phases[phase&1]
		return grid.Touched(vectorBlock(f.form, &next[0], &cells[0], around, &f.outcomes))
	}
	for p := range s.planes {
		block := func(place int) *grid.Block { return &cells[int(around[place])*len(s.planes)+p] }
		rows := &s.planes[p].rows
		rows[0] = rowBetween(block(0), block(1), block(2), grid.BlockSide-1)
		west, centre, east := block(3), block(4), block(5)
		for y := range grid.BlockSide {
			rows[y+1] = rowBetween(west, centre, east, y)
		}
		rows[grid.BlockSide+1] = rowBetween(block(6), block(7), block(8), 0)
	}
	s.step(grid.BlockSide, phase)

	var anywhere, top, bottom uint64
	for p := range s.planes {
		block, rows := &next[p], &s.planes[p].next
		top |= *block.Row(0) ^ rows[0]
		bottom |= *block.Row(grid.BlockSide - 1) ^ rows[grid.BlockSide-1]
		for y, word := range rows {
			anywhere |= *block.Row(y) ^ word
			*block.Row(y) = word
		}
	}
	return grid.Touched(anywhere, top, bottom)
}

func rowBetween(west, centre, east *grid.Block, y int) row {
	self := *centre.Row(y)
	return row{self<<1 | *west.Row(y)>>63, self, self>>1 | *east.Row(y)<<63}
}

// Leaves computes the middle of a square of four leaves, from 1 to 8 generations later. The four
// are given by their numbers in cells, in reading order, and phase is their generation's parity.
func (s *Stepper) Leaves(middle, cells []grid.Leaf, quad *[4]uint32, generations, phase int) {
	if s.vector && s.counts && !s.Alternates() {
		f := s.phases[0]
		vectorLeaves(f.form, &middle[0], &cells[0], quad, &f.outcomes, generations)
		return
	}
	const side = grid.LeafSide
	n := side + 2*generations // the rows that can reach the middle
	for p := range s.planes {
		leaf := func(i int) *grid.Leaf { return &cells[int(quad[i])*len(s.planes)+p] }
		for i := range n {
			y := side/2 - generations + i
			s.planes[p].next[i] = leaf(y/side*2).Row(y) | leaf(y/side*2+1).Row(y)<<side
		}
	}
	for g := range generations {
		for p := range s.planes {
			for y, word := range s.planes[p].next[:n] {
				word &= 1<<(2*side-g) - 1<<g // the columns that can still reach the middle
				s.planes[p].rows[y] = row{word << 1, word, word >> 1}
			}
		}
		n -= 2
		s.step(n, phase+g)
	}
	for p := range s.planes {
		for y, word := range s.planes[p].next[:side] {
			middle[p].SetRow(y, word>>(side/2))
		}
	}
}

// step computes n rows of every plane.
func (s *Stepper) step(n, phase int) {
	switch {
	case s.circuit != nil:
		s.circuit.run(s.planes, n, s.wires, s.vector)
	case s.table != nil:
		s.table.apply(s.planes, n)
	case s.states == 2:
		s.apply(s.phases[phase&1], s.planes, n)
	default:
		s.stepGenerations(n)
	}
}

// apply computes n rows of a single plane.
func (s *Stepper) apply(f *function, single []plane, n int) {
	if f.form == formCircuit {
		f.circuit.run(single, n, s.wires, s.vector)
	} else {
		f.apply(single[0].next[:n], single[0].rows[:])
	}
}

func (s *Stepper) stepGenerations(n int) {
	for y := range n + 2 {
		alive := s.planes[0].rows[y]
		for p := 1; p < len(s.planes); p++ {
			r := s.planes[p].rows[y]
			alive = row{alive.west &^ r.west, alive.self &^ r.self, alive.east &^ r.east}
		}
		s.alive[0].rows[y] = alive
	}
	s.apply(s.phases[0], s.alive, n)

	for y, lives := range s.alive[0].next[:n] {
		occupied, oldest := uint64(0), ^uint64(0)
		for p := range s.planes {
			word := s.planes[p].rows[y+1].self
			occupied |= word
			oldest &= word ^ (uint64((s.states-1)>>p&1) - 1)
		}
		// Add one to the state of each cell that is born or ages.
		carry := lives&^occupied | occupied&^(lives&s.alive[0].rows[y+1].self)
		for p := range s.planes {
			word := s.planes[p].rows[y+1].self
			s.planes[p].next[y] = (word ^ carry) &^ oldest
			carry &= word
		}
	}
}
