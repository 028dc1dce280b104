//go:build (amd64 || arm64) && !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"colony/core/life/internal/grid"
)

//go:generate go -C gen run . -out ../vector_amd64.s -neon ../vector_arm64.s

var vectorised = cpu.X86.HasAVX2 || cpu.ARM64.HasASIMD

// vectorBlock is Stepper.Block for two states and any form but formCircuit. It returns the columns
// that changed anywhere in the block, in its top row and in its bottom row.
//
//go:noescape
func vectorBlock(how form, next, cells *grid.Block, around *[9]uint32, table *outcomes) (anywhere, top, bottom uint64)

// vectorLeaves is Stepper.Leaves for the same rules.
//
//go:noescape
func vectorLeaves(how form, middle, cells *grid.Leaf, quad *[4]uint32, table *outcomes, generations int)

// vectorGates computes the outputs of one or more gates, for the given rows or a few more.
//
//go:noescape
func vectorGates(outputs, wires *wire, gates *gate, count, rows int)
