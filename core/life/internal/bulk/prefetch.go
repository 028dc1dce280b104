//go:build (amd64 || arm64) && !purego

package bulk

import "unsafe"

// Prefetch starts to bring into the cache the elements of s at some positions, each taken under a
// mask. It does not wait for them.
func Prefetch[T any](s []T, positions []uint32, mask uint32) {
	if len(positions) > 0 {
		prefetch(unsafe.Pointer(unsafe.SliceData(s)), unsafe.Sizeof(s[0]), &positions[0], len(positions), uint64(mask))
	}
}

// prefetch asks for both ends of each element, since one may lie across two cache lines.
//
//go:noescape
func prefetch(base unsafe.Pointer, size uintptr, positions *uint32, count int, mask uint64)
