package lua

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/rewrite"

	"colony/core/spell"
)

const (
	maxCalls  = 200
	maxValues = 8000 // on the stack, in all calls together
)

// State is one goroutine's copy of a program, with its own globals.
type State struct {
	program   *Program
	vm        *glua.LState
	meter     meter
	memory    gauge
	random    *rand.Rand // nil in rules, which must give the same answer every time
	operators [rewrite.Operators]glua.LValue
	longList  *glua.LTable // the metatable of lists that go on past the interpreter's array

	errorLine int         // of the last call of error
	raised    glua.LValue // by that call
	fatal     bool        // the error that is being thrown must not be caught
}

// NewState returns a state with the library open. Add to its globals, then call [State.Load].
func (p *Program) NewState() *State {
	s := &State{program: p, vm: glua.NewState(glua.Options{
		SkipOpenLibs: true, CallStackSize: maxCalls,
		RegistrySize: 512, RegistryGrowStep: 512, RegistryMaxSize: maxValues,
	})}
	s.meter = meter{Context: context.Background(), state: s, fuel: stepsPerSlice}
	s.operators = s.newOperators()
	s.openLibrary()
	s.vm.SetContext(&s.meter)
	p.adopt(s)
	return s
}

// VM returns the interpreter, for making values. Run the script only through a [Hook].
func (s *State) VM() *glua.LState { return s.vm }

// Seed lets the script use math.random.
func (s *State) Seed(seed uint64) { s.random = rand.New(rand.NewPCG(seed, 0)) }

// Load runs the top level of the script, which must set one of the given globals.
func (s *State) Load(globals ...string) error {
	top := &Hook{state: s, function: s.vm.NewFunctionFromProto(s.program.proto), budget: Long}
	if _, err := top.Call(s.operators[:]...); err != nil {
		return err
	}
	if !s.fitsInMemory() {
		return s.program.source.errorAt(s.program.source.lastLine(), s.program.tooMuchMemory())
	}
	return s.checkNames(globals)
}

// checkNames catches the script that would silently do nothing, or less than its author thinks.
func (s *State) checkNames(known []string) error {
	for _, name := range slices.Sorted(maps.Keys(s.program.lines)) {
		kind := s.Global(name).Type()
		meant, ok := spell.Slip(name, known)
		if ok && s.program.lines[meant] == 0 && (kind == glua.LTFunction || kind == glua.LTTable) {
			return s.program.notAHook(name, meant)
		}
	}
	isSet := func(name string) bool {
		return s.Global(name) != glua.LNil && strings.Contains(s.program.source.Text, name)
	}
	if !slices.ContainsFunc(known, isSet) {
		return s.program.Errorf("", "the script sets none of %s (they must not be local)", strings.Join(known, ", "))
	}
	return nil
}

// Global returns the value of a global, without running any of the script.
func (s *State) Global(name string) glua.LValue { return s.vm.G.Global.RawGetString(name) }

// line returns the line that is running.
func (s *State) line() int {
	for level := range maxCalls {
		frame, ok := s.vm.GetStack(level)
		if !ok {
			break
		}
		if _, err := s.vm.GetInfo("l", frame, glua.LNil); err == nil && frame.CurrentLine > 0 {
			return frame.CurrentLine
		}
	}
	return 0
}

func (s *State) errorHere(message string) *Error { return s.program.source.errorAt(s.line(), message) }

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
		return nil, s.program.Errorf(name, "%s must be a function, not %s", name, describe(value))
	}
	return nil, nil
}

// Call runs the hook within its limits and returns its first result.
func (h *Hook) Call(args ...glua.LValue) (glua.LValue, error) {
	h.state.meter.start(h.budget)
	return h.resume(args...)
}

// resume is Call with what the last call left of the limits.
func (h *Hook) resume(args ...glua.LValue) (result glua.LValue, err error) {
	s := h.state
	defer func() {
		// The interpreter can panic while it describes an error.
		if r := recover(); r != nil {
			result, err = glua.LNil, s.errorHere(fmt.Sprint("the interpreter failed: ", r))
		}
	}()
	s.errorLine, s.raised, s.fatal = s.program.lines[h.name], nil, false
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
		return glua.LNil, s.program.source.runError(err, s.errorLine)
	}
	return result, nil
}

// maxNumber bounds what a hook may return, so that sums and conversions are safe.
const maxNumber = 1e9

// Number is [Hook.Finite] for a term of a sum.
func (h *Hook) Number(args ...glua.LValue) (float64, error) {
	n, err := h.Finite(args...)
	return max(-maxNumber, min(n, maxNumber)), err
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

// Refuse returns the error for a result that is not what the hook must return.
func (h *Hook) Refuse(result glua.LValue, want string) error {
	return h.state.program.Errorf(h.name, "%s must return %s, not %s", h.name, want, describe(result))
}

// wholeNumber returns the value as an int, if it is a whole number in the range.
func wholeNumber(v glua.LValue, least, most int) (int, bool) {
	n, ok := v.(glua.LNumber)
	if !ok || !(n >= glua.LNumber(least) && n <= glua.LNumber(most)) {
		return 0, false
	}
	return int(n), glua.LNumber(int(n)) == n
}
