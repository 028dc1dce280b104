package sandbox

import (
	"context"
	"time"

	"colony/core/message"
	"colony/internal/yield"
)

// Budget is how many steps one call may take. A step is an instruction, or its worth in the library.
type Budget int

// The budgets. A hook that runs at every position must be brief, or no search could keep its time.
const (
	Brief Budget = 100_000
	Long  Budget = 1 << 30 // as many as any call may take
)

const (
	// maxSteps bounds every budget.
	maxSteps      = 100_000_000
	stepsPerSlice = 256
	// Asking about memory takes a lock that all threads share, so it is done less often.
	slicesPerGauge = 4
)

// The watchdog is for a loop of the few instructions that can take thousands of times the usual, such
// as comparing the longest strings. A slice counts for no more than maxSlice, so that the time which
// a busy or sleeping machine spends elsewhere is not held against a script.
const (
	maxRunning = 20 * time.Second
	maxSlice   = 2 * time.Millisecond
)

// meter stops a script. The interpreter asks its context for Done before each instruction, which
// is the only hook it has, so the meter poses as that context.
type meter struct {
	context.Context
	state *State

	fuel    int // steps until the next check
	slices  int
	budget  int
	steps   int // of this call, up to the last check
	running time.Duration
	checked time.Time // zero until the first check of a call, which spares short calls the clock
}

var closed = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (m *meter) Done() <-chan struct{} {
	m.fuel--
	if m.fuel > 0 || m.check() {
		return nil
	}
	return closed
}

// Err is asked only once Done has given a closed channel.
func (m *meter) Err() error { return context.Canceled }

func (m *meter) start(budget Budget) {
	m.budget, m.running, m.checked = min(int(budget), m.state.program.Limits.Steps), 0, time.Time{}
	m.resetSteps()
}

// resetSteps counts from nothing. The slice goes on, so that many short calls still reach a check.
func (m *meter) resetSteps() { m.steps = m.fuel - stepsPerSlice }

// spent returns the steps since they were reset.
func (m *meter) spent() int { return m.steps + stepsPerSlice - m.fuel }

// enforce stops the script from within a Go function, if it must.
func (m *meter) enforce() {
	if !m.check() {
		m.state.Raise("stopped")
	}
}

// check reports whether the script may go on.
func (m *meter) check() bool {
	overrun := &m.state.program.overrun
	if overrun.Load() == nil {
		if reason := m.reasonToStop(); reason != nil {
			overrun.CompareAndSwap(nil, reason)
		}
	}
	if overrun.Load() != nil {
		m.fuel = 0
		return false
	}
	m.steps, m.fuel = m.spent(), stepsPerSlice
	return true
}

func (m *meter) reasonToStop() *Error {
	now := m.state.program.Limits.Now()
	if !m.checked.IsZero() {
		m.running += min(now.Sub(m.checked), maxSlice)
	}
	// Short calls never wait, as the window makes some while it handles a tap.
	m.checked = now
	if m.running > maxSlice && yield.ToBrowser() {
		m.checked = m.state.program.Limits.Now()
	}
	m.slices++
	switch s := m.state; {
	case m.spent() > m.budget:
		return s.errorHere(message.New("stopped after %d steps in one call: is there an endless loop?", m.budget))
	case m.running > maxRunning:
		return s.errorHere(message.New("stopped for taking too long over its steps: is there an endless loop?"))
	case (m.slices%slicesPerGauge == 0 || m.fuel < 0) && s.memory.due(s.program.Limits.Memory):
		if !s.fitsInMemory() {
			return s.errorHere(s.program.tooMuchMemory())
		}
	}
	return nil
}
