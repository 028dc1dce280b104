package game

import (
	"context"

	"colony/app/internal/ui/shell"
)

// task is work in the background of a screen. Nothing that it posts arrives once it is stopped.
type task struct{ cancel context.CancelFunc }

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// start stops what was running. The work is given the way to the UI thread.
func (t *task) start(s *shell.Shell, work func(ctx context.Context, post func(func())) error) {
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	post := func(f func()) {
		s.Do(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	}
	go func() {
		if err := work(ctx, post); err != nil {
			post(func() { s.Fail(tr.T("The analysis stopped"), err) })
		}
	}()
}
