//go:build !js

package interrupt

import (
	"os"
	"os/signal"
	"syscall"
)

// underNohup is read at the start, since listening to a signal ends its being ignored.
var underNohup = signal.Ignored(syscall.SIGHUP)

func terminations() []os.Signal {
	if underNohup {
		return []os.Signal{syscall.SIGTERM}
	}
	return []os.Signal{syscall.SIGTERM, syscall.SIGHUP}
}

// SurviveBrokenPipe makes a write to a closed standard output fail, where it would end the program,
// until stop is called. Ctrl-C also ends the other commands of a pipeline.
func SurviveBrokenPipe() (stop func()) {
	ignored := make(chan os.Signal, 1)
	signal.Notify(ignored, syscall.SIGPIPE)
	return func() { signal.Stop(ignored) }
}
