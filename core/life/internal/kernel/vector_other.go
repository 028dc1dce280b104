//go:build (!amd64 && !arm64) || purego

package kernel

import "colony/core/life/internal/grid"

const vectorised = false

func vectorBlock(form, *grid.Block, *grid.Block, *[9]uint32, *outcomes) (anywhere, top, bottom uint64) {
	panic("kernel: this processor has no vector code")
}

func vectorLeaves(form, *grid.Leaf, *grid.Leaf, *[4]uint32, *outcomes, int) {
	panic("kernel: this processor has no vector code")
}

func vectorGates(*wire, *wire, *gate, int, int) { panic("kernel: this processor has no vector code") }
