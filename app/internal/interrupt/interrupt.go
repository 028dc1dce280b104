// Package interrupt turns the signals that ask the program to end into the end of a context.
package interrupt

import (
	"context"
	"os"
	"os/signal"
)

// Context returns a context that ends on Ctrl-C, SIGTERM or SIGHUP, so that work can be saved first.
// Until stop is called, only a second Ctrl-C ends the program: a terminal that closes may send SIGHUP twice.
func Context(parent context.Context) (ctx context.Context, stop context.CancelFunc) {
	ctx, stopOthers := signal.NotifyContext(parent, terminations()...)
	ctx, stopCtrlC := signal.NotifyContext(ctx, os.Interrupt)
	context.AfterFunc(ctx, stopCtrlC)
	return ctx, func() {
		stopCtrlC()
		stopOthers()
	}
}
