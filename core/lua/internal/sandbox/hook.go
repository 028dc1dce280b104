package sandbox

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/stdlib"
	"colony/core/message"
)

// Hook is a function of the script.
type Hook struct {
	state    *State
	name     string
	function *glua.LFunction
	budget   Budget
}

// Hook returns the global function of that name, or nil if there is none.
func (s *State) Hook(name string, budget Budget) (*Hook, error) {
	value := s.Global(name)
	if function, ok := value.(*glua.LFunction); ok {
		return &Hook{s, name, function, budget}, nil
	}
	if value != glua.LNil {
		return nil, s.program.Errorf(name, "%s must be a function, not %v", name, stdlib.Describe(value))
	}
	return nil, nil
}

// Call runs the hook within its limits and returns its first result.
func (h *Hook) Call(args ...glua.LValue) (glua.LValue, error) {
	h.state.meter.start(h.budget)
	return h.resume(args...)
}

// StartSeries prepares for calls of [Hook.Repeat].
func (h *Hook) StartSeries() { h.state.meter.start(h.budget) }

// Repeat is Call for one of a series. Each call has its own budget, but all share the watchdog.
// It also returns the steps that the call took.
func (h *Hook) Repeat(args ...glua.LValue) (result glua.LValue, steps int, err error) {
	h.state.meter.resetSteps()
	result, err = h.resume(args...)
	return result, h.state.meter.spent(), err
}

// Proto returns the hook's compiled code, or nil if it is a function of the library.
func (h *Hook) Proto() *glua.FunctionProto { return h.function.Proto }

// resume is Call with what the last call left of the limits.
func (h *Hook) resume(args ...glua.LValue) (result glua.LValue, err error) {
	s := h.state
	defer func() {
		// The interpreter can panic while it describes an error.
		if r := recover(); r != nil {
			result, err = glua.LNil, s.errorHere(message.New("the interpreter failed: %v", r))
		}
	}()
	s.ResetError(s.program.lines[h.name])
	s.vm.Push(h.function)
	for _, arg := range args {
		s.vm.Push(arg)
	}
	if err = s.vm.PCall(len(args), 1, nil); err == nil {
		result = s.vm.Get(-1)
		s.vm.Pop(1)
	}
	switch overrun := s.program.overrun.Load(); {
	case overrun != nil:
		return glua.LNil, overrun
	case err != nil:
		line, raised := s.LastError()
		return glua.LNil, s.program.source.runError(err, line, raised)
	}
	return result, nil
}

// MaxNumber bounds what a hook may return, so that sums and conversions are safe.
const MaxNumber = 1e9

// Number is [Hook.Finite] for a term of a sum.
func (h *Hook) Number(args ...glua.LValue) (float64, error) {
	n, err := h.Finite(args...)
	return max(-MaxNumber, min(n, MaxNumber)), err
}

// Finite calls a hook that must return a finite number.
func (h *Hook) Finite(args ...glua.LValue) (float64, error) {
	result, err := h.Call(args...)
	if err != nil {
		return 0, err
	}
	n, ok := result.(glua.LNumber)
	if !ok || math.IsNaN(float64(n)) || math.IsInf(float64(n), 0) {
		return 0, h.Refuse(result, "a finite number")
	}
	return float64(n), nil
}

// Refuse returns the error for a result that is not what the hook must return. That is given as the
// key and the arguments of a [message.Text].
func (h *Hook) Refuse(result glua.LValue, want string, args ...any) error {
	return h.state.program.Errorf(h.name, "%s must return %v, not %v",
		h.name, message.New(want, args...), stdlib.Describe(result))
}
