//go:build (amd64 || arm64) && !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"colony/core/life/internal/circuit"
	"colony/core/life/internal/grid"
)

//go:generate go -C gen run . -out ../vector_amd64.s -neon ../vector_arm64.s

var vectorised = cpu.X86.HasAVX2 || cpu.ARM64.HasASIMD

// vectorBlock is Stepper.Block for the forms that count. It returns the columns
// that changed anywhere in the block, in its top row and in its bottom row.
//
//go:noescape
func vectorBlock(how form, next, cells *grid.Block, around *[9]uint32, table *outcomes) (anywhere, top, bottom uint64)

// vectorLeaves is Stepper.Leaves for one square under the same rules.
//
//go:noescape
func vectorLeaves(how form, middle, cells *grid.Leaf, quad *[4]uint32, table *outcomes, generations int)

// vectorSpread is spread. The blocks of one plane lie stride bytes apart.
//
//go:noescape
func vectorSpread(wires *uint64, cells *grid.Block, around *[9]uint32, stride int)

// vectorGates is Program.Run, for one gate or more.
//
//go:noescape
func vectorGates(memory *uint64, gates *circuit.Gate, count int)

// vectorReplace is replace.
//
//go:noescape
func vectorReplace(old, next *grid.Block) (changed uint64)
