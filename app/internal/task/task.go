// Package task runs work in the background, and drops the answers that are no longer wanted.
package task

import "context"

// Task is work whose answers go to one goroutine, its owner, until the task is stopped. The owner both stops it and
// takes the answers, so a stale one can never land. The zero value is a task that has been stopped.
type Task struct {
	ctx    context.Context
	cancel context.CancelFunc
	queue  func(func())
}

// New returns a running task. queue hands a function to the owner.
func New(queue func(func())) Task { return Task{ctx: context.Background(), queue: queue}.Sub() }

// Sub returns a task that stops when this one does, or sooner.
func (t Task) Sub() Task {
	t.ctx, t.cancel = context.WithCancel(t.ctx)
	return t
}

// Replace stops the task and puts the next in its place, which it also returns.
func (t *Task) Replace(next Task) Task {
	t.Stop()
	*t = next
	return next
}

// Stop ends the task's context, and drops all that it has posted or will post.
func (t Task) Stop() {
	if t.cancel != nil {
		t.cancel()
	}
}

// Running reports whether the task has yet to be stopped. The end of its work does not stop it.
func (t Task) Running() bool { return t.ctx != nil && t.ctx.Err() == nil }

// Context ends when the task is stopped.
func (t Task) Context() context.Context { return t.ctx }

// Post has the owner run f, unless the task is stopped by then. Any goroutine may call it.
func (t Task) Post(f func()) {
	if !t.Running() {
		return
	}
	t.queue(func() {
		if t.Running() {
			f()
		}
	})
}

// Go does work on a new goroutine, and posts what it returns to done.
func Go[T any](t Task, work func(context.Context) (T, error), done func(T, error)) {
	go func() {
		answer, err := work(t.ctx)
		t.Post(func() { done(answer, err) })
	}()
}

// Stream is [Go] for work that has many answers, which it posts as it finds them.
func Stream(t Task, work func(ctx context.Context, post func(func())) error, done func(error)) {
	go func() {
		err := work(t.ctx, t.Post)
		t.Post(func() { done(err) })
	}()
}
