// Package lab is a Life simulation in progress: its clock, history, tools and camera.
//
// A Bench holds all of that and belongs to one goroutine. A Lab runs a bench in the background: a
// window sends it work with Do, never waits for it, and draws the Snapshot that comes back.
package lab

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Lab runs a bench on a goroutine of its own, which sleeps whenever nothing is to be done.
type Lab struct {
	changed  func()
	snapshot atomic.Pointer[Snapshot]
	wake     chan struct{}
	done     chan struct{}

	mu        sync.Mutex
	jobs      []func(*Bench)
	interrupt context.CancelFunc
	closed    bool
}

// Start takes over a bench. It calls changed, from the background, after each new snapshot.
func Start(b *Bench, changed func()) *Lab {
	l := &Lab{changed: changed, wake: make(chan struct{}, 1), done: make(chan struct{}), interrupt: func() {}}
	l.snapshot.Store(b.Snapshot())
	go l.run(b)
	return l
}

// Snapshot returns the latest state of the bench.
func (l *Lab) Snapshot() *Snapshot { return l.snapshot.Load() }

// Do has a job done on the bench, after those before it. A step in progress makes way, and goes on
// afterwards unless the job has stopped it.
func (l *Lab) Do(job func(*Bench)) {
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
func (l *Lab) take() (ctx context.Context, jobs []func(*Bench), closed bool) {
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

func (l *Lab) run(b *Bench) {
	defer close(l.done)
	for {
		ctx, jobs, closed := l.take()
		for _, job := range jobs {
			job(b)
		}
		if closed {
			return
		}
		if len(jobs) == 0 {
			b.work(ctx)
		} else { // what they did must show soon, even if a leap of HashLife has to begin again
			soon, cancel := context.WithTimeout(ctx, slice)
			b.work(soon)
			cancel()
		}
		l.publish(ctx, b)
		breathe()

		var alarm <-chan time.Time
		if due, ok := b.nextWork(); ok {
			alarm = time.After(time.Until(due))
		}
		select {
		case <-l.wake:
		case <-alarm:
		}
	}
}

// publish shows the bench with its forecast, or first without it if that takes long.
func (l *Lab) publish(ctx context.Context, b *Bench) {
	show := func() {
		l.snapshot.Store(b.Snapshot())
		l.changed()
	}
	soon, cancel := context.WithTimeout(ctx, slice)
	defer cancel()
	b.foresee(soon)
	show()
	if _, busy := b.nextWork(); !busy && b.foresee(ctx) {
		show()
	}
}
