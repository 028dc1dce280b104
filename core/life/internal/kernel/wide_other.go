//go:build !amd64 || purego

package kernel

import "colony/core/life/internal/grid"

const (
	hasWide = false
	noWide  = "kernel: this processor has no AVX-512"
)

func wideBlock(form, *grid.Block, *grid.Block, *[9]uint32, *outcomes) (anywhere, top, bottom uint64) {
	panic(noWide)
}

func wideMap(_, _ *grid.Block, _ *[9]uint32, _ *Map) (anywhere, top, bottom uint64) { panic(noWide) }
