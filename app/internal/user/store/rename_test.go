package store

import (
	"os"
	"testing"
	"time"
)

func TestARenameIsRetriedOnlyWhileTheFileIsInUse(t *testing.T) {
	for _, c := range []struct {
		cause           error
		failures, tries int
	}{{errSharingViolation, 3, 4}, {errAccessDenied, 1, 2}, {errAccessDenied, 99, 11}, {os.ErrNotExist, 99, 1}} {
		tries := 0
		err := retryWhileInUse(func() error {
			tries++
			if tries > c.failures {
				return nil
			}
			return &os.LinkError{Op: "rename", Err: c.cause}
		}, func(time.Duration) {})
		if tries != c.tries || (err == nil) != (c.tries > c.failures) {
			t.Errorf("%d times %v: %d tries and %v, want %d tries", c.failures, c.cause, tries, err, c.tries)
		}
	}
}
