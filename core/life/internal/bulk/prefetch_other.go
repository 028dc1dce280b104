//go:build (!amd64 && !arm64) || purego

package bulk

// Prefetch does nothing where there is no instruction for it.
func Prefetch[T any]([]T, []uint32, uint32) {}
