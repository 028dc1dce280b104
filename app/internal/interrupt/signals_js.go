package interrupt

import (
	"os"
	"syscall"
)

func terminations() []os.Signal { return []os.Signal{syscall.SIGTERM} }

// SurviveBrokenPipe does nothing in a browser.
func SurviveBrokenPipe() (stop func()) { return func() {} }
