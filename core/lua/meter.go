package lua

import (
	"context"
	"fmt"
	"time"
)

// Budget is how many steps one call may take. A step is an instruction, or its worth in the library.
type Budget int

// The budgets. A hook that runs at every position must be brief, or no search could keep its time.
const (
	Brief Budget = 100_000
	Long  Budget = 1 << 30 // the time runs out first
)

const (
	maxTime       = time.Second
	stepsPerSlice = 256
	// Asking about memory takes a lock that all threads share, so it is done less often.
	slicesPerGauge = 4
	// maxStall is the most that one slice counts for. A longer one means that the machine was asleep.
	maxStall = 400 * time.Millisecond
)

// meter stops a script. The interpreter asks its context for Done before each instruction, which
// is the only hook it has, so the meter poses as that context.
type meter struct {
	context.Context
	state *State

	fuel    int // steps until the next check
	slices  int
	budget  Budget
	steps   int
	elapsed time.Duration
	checked time.Time // zero until the first check of a call, which spares short calls the clock
}

var closed = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (m *meter) Done() <-chan struct{} {
	if m.fuel--; m.fuel > 0 || m.check() {
		return nil
	}
	return closed
}

// Err is asked only once Done has given a closed channel.
func (m *meter) Err() error { return context.Canceled }

func (m *meter) start(budget Budget) {
	m.budget, m.steps, m.elapsed, m.checked = budget, 0, 0, time.Time{}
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
	m.fuel = stepsPerSlice
	return true
}

func (m *meter) reasonToStop() *Error {
	now := time.Now()
	if !m.checked.IsZero() {
		m.elapsed += min(now.Sub(m.checked), maxStall)
		m.steps += stepsPerSlice - m.fuel
	}
	m.checked = now
	m.slices++
	switch s := m.state; {
	case m.steps > int(m.budget):
		return s.errorHere(fmt.Sprintf("stopped after %d steps in one call: is there an endless loop?", m.budget))
	case m.elapsed > maxTime:
		return s.errorHere("stopped after running for a second: is there an endless loop?")
	case (m.slices%slicesPerGauge == 0 || m.fuel < 0) && s.memory.due(s.program.allowance) && !s.fitsInMemory():
		return s.errorHere(s.program.tooMuchMemory())
	}
	return nil
}

// Spend counts the work of a Go function that a script called, and stops the script if it must.
func (s *State) Spend(steps int) {
	if s.meter.fuel -= steps; s.meter.fuel <= 0 && !s.meter.check() {
		s.vm.RaiseError("stopped")
	}
}
