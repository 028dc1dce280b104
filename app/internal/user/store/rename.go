package store

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// rename is os.Rename, but on Windows waits for a virus scanner or another reader to let go of either file.
func rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return retryWhileInUse(func() error { return os.Rename(from, to) }, time.Sleep)
}

// Windows's codes for a file that another process has open.
const (
	errAccessDenied     = syscall.Errno(5)
	errSharingViolation = syscall.Errno(32)
)

// retryWhileInUse gives up after pauses of about a second in all.
func retryWhileInUse(try func() error, sleep func(time.Duration)) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		if inUse := errors.Is(err, errAccessDenied) || errors.Is(err, errSharingViolation); !inUse || pause > time.Second {
			return err
		}
		sleep(pause)
	}
}
