//go:build !linux

package bulk

const hasHugePages = false

// Growth is a good factor by which to grow an array of a few megabytes.
const Growth = 4

func preferHugePages([]byte) {}

func discard([]byte) {}
