//go:build (!amd64 && !arm64) || purego

package kernel

import (
	"colony/core/life/internal/circuit"
	"colony/core/life/internal/grid"
)

const (
	vectorised = false
	noVectors  = "kernel: this processor has no vector code"
)

func vectorBlock(form, *grid.Block, *grid.Block, *[9]uint32, *outcomes) (anywhere, top, bottom uint64) {
	panic(noVectors)
}

func vectorLeaves(form, *grid.Leaf, *grid.Leaf, *[4]uint32, *outcomes, int) {
	panic(noVectors)
}

func vectorSpread(*uint64, *grid.Block, *[9]uint32, int) { panic(noVectors) }

func vectorGates(*uint64, *circuit.Gate, int) { panic(noVectors) }

func vectorReplace(_, _ *grid.Block) uint64 { panic(noVectors) }
