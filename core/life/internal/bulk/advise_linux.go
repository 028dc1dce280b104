package bulk

import "syscall"

const hasHugePages = true

// Growth is a good factor by which to grow an array of a few megabytes. Here, unused room takes no memory.
const Growth = 8

func preferHugePages(pages []byte) { advise(pages, syscall.MADV_HUGEPAGE) }

func discard(pages []byte) { advise(pages, syscall.MADV_DONTNEED) }

func advise(pages []byte, advice int) {
	if len(pages) > 0 {
		_ = syscall.Madvise(pages, advice) // advice that is refused costs only speed
	}
}
