// Package budget tells the parts of a search when to stop.
package budget

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"colony/internal/yield"
)

// Budget is an allowance of time and nodes, shared by the threads that think about one move.
type Budget struct {
	*account
	deadline time.Time // zero for none
	maxNodes int64     // 0 for no limit
}

// account is what a budget and its parts have in common.
type account struct {
	done    <-chan struct{}
	clock   Clock // nil for the real one
	nodes   atomic.Int64
	failure atomic.Pointer[error]
}

// Clock tells the time after so many nodes.
type Clock func(nodes int64) time.Time

type clockKey struct{}

// WithClock makes the budgets of a context ask the clock, which lets a test of deadlines be exact.
func WithClock(ctx context.Context, clock Clock) context.Context {
	return context.WithValue(ctx, clockKey{}, clock)
}

func (a *account) now() time.Time {
	if a.clock != nil {
		return a.clock(a.nodes.Load())
	}
	return time.Now()
}

// New returns a budget that ends with the context, after the time or after the nodes.
// A limit of 0 is no limit.
func New(ctx context.Context, limit time.Duration, nodes int64) Budget {
	b := Budget{account: &account{done: ctx.Done()}, maxNodes: nodes}
	b.clock, _ = ctx.Value(clockKey{}).(Clock)
	if limit > 0 {
		b.deadline = b.now().Add(limit)
	}
	return b
}

// Part returns a budget for a share of what is left. What it spends, b has spent too.
func (b Budget) Part(share float64) Budget {
	if !b.deadline.IsZero() {
		now := b.now()
		b.deadline = now.Add(time.Duration(share * float64(b.deadline.Sub(now))))
	}
	if spent := b.Nodes(); b.maxNodes > spent {
		b.maxNodes = spent + 1 + int64(share*float64(b.maxNodes-spent-1))
	}
	return b
}

// Bounded returns b if it has a limit, and otherwise a budget of about half a second's nodes. It is for work
// that would not end by itself.
func (b Budget) Bounded() Budget {
	const nodes = 200_000
	if b.deadline.IsZero() && b.maxNodes == 0 {
		b.maxNodes = b.Nodes() + nodes
	}
	return b
}

// Unlimited returns a budget that ends only with b's context, or a failure.
func (b Budget) Unlimited() Budget { return Budget{account: b.account} }

// Nodes returns the number of positions visited so far.
func (b Budget) Nodes() int64 { return b.nodes.Load() }

// Spend counts visited positions.
func (b Budget) Spend(nodes int64) { b.nodes.Add(nodes) }

// Fail ends the budget and all its parts, unless err is nil. The first error is kept.
func (b Budget) Fail(err error) {
	if err != nil {
		kept := err // only this copy escapes, so a nil error costs nothing
		b.failure.CompareAndSwap(nil, &kept)
	}
}

// Err returns the error given to Fail.
func (b Budget) Err() error {
	if err := b.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// Spent reports whether it is time to stop.
func (b Budget) Spent() bool {
	yield.ToBrowser()
	select {
	case <-b.done:
		return true
	default:
	}
	return b.failure.Load() != nil ||
		b.maxNodes > 0 && b.Nodes() >= b.maxNodes ||
		!b.deadline.IsZero() && !b.now().Before(b.deadline)
}

// Meter is one thread's view of a budget. It asks the clock only now and then.
type Meter struct {
	Budget
	interval, unbilled int64
	stopped            bool
}

// Meter returns a meter that looks at the budget after every so many nodes.
func (b Budget) Meter(interval int) Meter { return Meter{Budget: b, interval: int64(interval)} }

// Tick counts a node and reports whether to stop.
func (m *Meter) Tick() bool { return m.Add(1) }

// Add counts other work, in nodes that would take as long, and reports whether to stop.
func (m *Meter) Add(nodes int64) bool {
	m.unbilled += nodes
	if m.unbilled >= m.interval {
		m.Settle()
	}
	return m.stopped
}

// Settle adds the nodes not yet counted to the budget, and looks whether that is spent.
func (m *Meter) Settle() {
	m.Spend(m.unbilled)
	m.unbilled, m.stopped = 0, m.Spent()
}

// Stopped reports whether the budget was spent when the meter last looked.
func (m *Meter) Stopped() bool { return m.stopped }

// Share does jobs 0 to jobs-1, in that order, on so many threads.
func Share(threads, jobs int, do func(thread, job int)) {
	var next atomic.Int64
	work := func(thread int) {
		for job := int(next.Add(1)) - 1; job < jobs; job = int(next.Add(1)) - 1 {
			do(thread, job)
		}
	}
	var helpers sync.WaitGroup
	for thread := 1; thread < min(threads, jobs); thread++ {
		helpers.Go(func() { work(thread) })
	}
	work(0)
	helpers.Wait()
}
