//go:build !linux

package bulk

const hasHugePages = false

func preferHugePages([]byte) {}

func discard([]byte) {}
