// Package bulk allocates large arrays. They are ordinary Go slices, but where the
// system allows they sit on huge pages, and hand their memory back as soon as they are outgrown.
// The elements must hold no pointers.
package bulk

import "unsafe"

const hugePage = 2 << 20

// Make returns n zero elements.
func Make[T any](n int) []T {
	var element T
	size := int(unsafe.Sizeof(element))
	if !hasHugePages || n*size < hugePage {
		return make([]T, n)
	}
	// The array begins within a few bytes of a huge page's start. The room around it is never touched.
	s := make([]T, n+hugePage/size+2)
	preferHugePages(bytesOf(s))
	first := (int(-uintptr(unsafe.Pointer(&s[0]))%hugePage) + size - 1) / size
	return s[first : first+n : first+n]
}

// Grow returns the elements of s in an array of the given capacity. s must not be used again.
func Grow[T any](s []T, capacity int) []T {
	grown := Make[T](capacity)[:len(s)]
	// Moving a piece at a time, the two arrays are never both in memory.
	const piece = 1 << 16
	for start := 0; start < len(s); start += piece {
		end := min(start+piece, len(s))
		copy(grown[start:], s[start:end])
		Release(s[:end])
	}
	return grown
}

// Release gives up the memory of s, whose contents are lost.
func Release[T any](s []T) { discard(bytesOf(s)) }

// bytesOf returns the whole huge pages that lie within s.
func bytesOf[T any](s []T) []byte {
	start := unsafe.Pointer(unsafe.SliceData(s))
	size := uintptr(len(s)) * unsafe.Sizeof(s[0])
	skip := -uintptr(start) % hugePage
	if size < skip+hugePage {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Add(start, skip)), (size-skip)&^(hugePage-1))
}
