package kernel

import (
	"colony/core/life/internal/circuit"
	"colony/core/life/internal/grid"
)

// Stepper is a Kernel with the working space that one goroutine needs to run it.
type Stepper struct {
	*Kernel
	vector    bool // use vector code where there is any
	wide      bool // and AVX-512
	functions [2]*function
	memory    [2]circuit.Memory // by phase
	lookup    *lookup
	small     *smallStepper
	next      grid.Planes // the result of a function that is no circuit
	packed    grid.Planes // squares of leaves, four to a block
}

// NewStepper returns a Stepper that uses vector code where it can.
func (k *Kernel) NewStepper() *Stepper {
	s := &Stepper{
		Kernel: k, vector: vectorised, wide: hasWide, functions: k.phases(),
		next: make(grid.Planes, k.Planes()), packed: make(grid.Planes, k.Planes()),
	}
	for phase, f := range s.functions {
		switch {
		case phase == 1 && f == s.functions[0]:
			s.memory[1] = s.memory[0]
		case f.form == formCircuit:
			s.memory[phase] = f.program.NewMemory()
		case f.form == formLookup:
			s.lookup = &lookup{tree: f.tree}
		}
	}
	return s
}

// Block computes the generation after that of one block, whose parity is phase. The block and its
// eight neighbours are given by their numbers in cells. The result replaces next, and Block
// returns which blocks can see a difference between the two.
func (s *Stepper) Block(next grid.Planes, cells []grid.Block, around *[9]uint32, phase int) grid.Sides {
	f := s.functions[phase&1]
	switch {
	case s.wide && f.counts():
		return grid.Touched(wideBlock(f.form, &next[0], &cells[0], around, &f.outcomes))
	case f.form == formMap:
		return grid.Touched(wideMap(&next[0], &cells[0], around, &f.truth))
	case s.vector && f.counts():
		return grid.Touched(vectorBlock(f.form, &next[0], &cells[0], around, &f.outcomes))
	}
	memory := s.memory[phase&1]
	switch f.form {
	case formCircuit:
		s.runCircuit(f.program, memory, cells, around)
	case formLookup:
		s.lookup.block(s.next, cells, around)
	default:
		f.countBlock(&s.next[0], func(place int) *grid.Block { return &cells[around[place]] })
	}
	var anywhere, top, bottom uint64
	for plane := range next {
		old, result := &next[plane], &s.next[plane]
		if f.form == formCircuit {
			result = f.program.Output(memory, plane)
		}
		top |= *old.Row(0) ^ *result.Row(0)
		bottom |= *old.Row(grid.BlockSide - 1) ^ *result.Row(grid.BlockSide - 1)
		if s.vector {
			anywhere |= vectorReplace(old, result)
		} else {
			anywhere |= replace(old, result)
		}
	}
	return grid.Touched(anywhere, top, bottom)
}

func (s *Stepper) runCircuit(program *circuit.Program, memory circuit.Memory, cells []grid.Block, around *[9]uint32) {
	planes := len(s.next)
	for plane := range planes {
		if inputs := memory.Inputs(plane); s.vector {
			vectorSpread(&inputs[0], &cells[plane], around, planes*grid.BlockBytes)
		} else {
			spread(inputs[:], func(place int) *grid.Block { return &cells[int(around[place])*planes+plane] })
		}
	}
	if s.vector && len(program.Gates) > 0 {
		vectorGates(&memory[0], &program.Gates[0], len(program.Gates))
	} else {
		program.Run(memory)
	}
}

// spread fills three wires with one plane of the cells to the west, the cells themselves, and those to the east.
func spread(wires []uint64, block func(place int) *grid.Block) {
	const words = len(circuit.Wire{})
	west, self, east := (*circuit.Wire)(wires), (*circuit.Wire)(wires[words:]), (*circuit.Wire)(wires[2*words:])
	for column, wire := range [...]*circuit.Wire{west, self, east} {
		b := block(3 + column)
		wire[0] = *block(column).Row(grid.BlockSide - 1)
		copy(wire[1:circuit.Margin], b[grid.BlockSide-circuit.Margin:])
		copy(wire[circuit.Margin:], b[:])
		copy(wire[words-circuit.Margin:], b[1:circuit.Margin])
		wire[words-1] = *block(6 + column).Row(0)
	}
	for i, word := range self {
		west[i], east[i] = word<<1|west[i]>>63, word>>1|east[i]<<63
	}
}

// replace copies next over old, and returns the columns in which they differed.
func replace(old, next *grid.Block) (changed uint64) {
	for i, word := range next {
		changed |= old[i] ^ word
		old[i] = word
	}
	return changed
}

// Next steps one cell, at the cost of a whole block.
func (k *Kernel) Next(square *[9]uint8) uint8 {
	cells := make(grid.Planes, k.Planes())
	for place, state := range square {
		cells.Paint(place/3, 1<<(place%3), state)
	}
	next := make(grid.Planes, len(cells))
	k.NewStepper().Block(next, cells, new([9]uint32), 0)
	return next.State(1, 1)
}
