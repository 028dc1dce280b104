//go:build amd64 && !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"colony/core/life/internal/grid"
)

// hasWide says that there is the AVX-512 of Ice Lake and Zen 4.
var hasWide = vectorised && cpu.X86.HasAVX512F &&
	cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2

// wideBlock is vectorBlock with AVX-512.
//
//go:noescape
func wideBlock(how form, next, cells *grid.Block, around *[9]uint32, table *outcomes) (anywhere, top, bottom uint64)

// wideMap is wideBlock for any rule of two states.
//
//go:noescape
func wideMap(next, cells *grid.Block, around *[9]uint32, table *Map) (anywhere, top, bottom uint64)
