// Package lab is a Life simulation in progress: a field, its timeline and its stored drawing.
//
// An Editor belongs to one goroutine. It has a part for each job: Viewport, Clock, History, Tools, Selection,
// Explainer and Labels. A Lab runs an editor in the background: a window sends it work with Do, never waits
// for it, and draws the Snapshot that comes back.
package lab

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"colony/internal/yield"
)

// Lab runs an editor on a goroutine of its own, which sleeps whenever nothing is to be done.
type Lab struct {
	changed  func()
	snapshot atomic.Pointer[Snapshot]
	wake     chan struct{}
	done     chan struct{}

	mu        sync.Mutex
	jobs      []func(*Editor)
	interrupt context.CancelFunc
	closed    bool
}

// Start takes over an editor. It calls changed, from the background, after each new snapshot.
func Start(e *Editor, changed func()) *Lab {
	l := &Lab{changed: changed, wake: make(chan struct{}, 1), done: make(chan struct{}), interrupt: func() {}}
	l.snapshot.Store(e.Snapshot())
	go l.run(e)
	return l
}

// Snapshot returns the latest state of the editor.
func (l *Lab) Snapshot() *Snapshot { return l.snapshot.Load() }

// Do has a job done on the editor, after those before it. A step in progress makes way, and goes on
// afterwards unless the job has stopped it.
func (l *Lab) Do(job func(*Editor)) {
	l.signal(func() {
		if !l.closed {
			l.jobs = append(l.jobs, job)
		}
	})
}

// Close does the jobs that are waiting, and returns when the simulation has ended.
func (l *Lab) Close() {
	l.signal(func() { l.closed = true })
	<-l.done
}

func (l *Lab) signal(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
	l.interrupt()
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// take returns the waiting jobs, and a context that ends when there are more.
func (l *Lab) take() (ctx context.Context, jobs []func(*Editor), closed bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	select {
	case <-l.wake:
	default:
	}
	ctx, l.interrupt = context.WithCancel(context.Background())
	jobs, l.jobs = l.jobs, nil
	return ctx, jobs, l.closed
}

func (l *Lab) run(e *Editor) {
	defer close(l.done)
	for {
		ctx, jobs, closed := l.take()
		for _, job := range jobs {
			job(e)
		}
		if closed {
			return
		}
		if len(jobs) == 0 {
			e.Clock.work(ctx)
		} else { // what they did must show soon, even if a leap of HashLife has to begin again
			soon, cancel := context.WithTimeout(ctx, slice)
			e.Clock.work(soon)
			cancel()
		}
		l.publish(ctx, e)
		yield.ToBrowser()

		var alarm <-chan time.Time
		if due, ok := e.Clock.nextWork(); ok {
			alarm = time.After(time.Until(due))
		}
		select {
		case <-l.wake:
		case <-alarm:
		}
	}
}

// publish shows the editor with its forecast, or first without it if that takes long. Labels and counts come last.
func (l *Lab) publish(ctx context.Context, e *Editor) {
	show := func() {
		l.snapshot.Store(e.Snapshot())
		l.changed()
	}
	soon, cancel := context.WithTimeout(ctx, slice)
	defer cancel()
	e.Explainer.update(soon)
	show()
	if _, busy := e.Clock.nextWork(); busy {
		return
	}
	updates := []func(context.Context) bool{e.Explainer.update, e.Labels.update}
	if !e.Clock.held() {
		updates = append(updates, e.field.fillCounts)
	}
	for _, update := range updates {
		if updated := update(ctx); updated {
			show()
		}
	}
}
