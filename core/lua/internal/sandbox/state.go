package sandbox

import (
	"context"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/stdlib"
	"colony/core/message"
)

// maxValues bounds the stack, in all calls together.
const maxValues = 8000

// State is one goroutine's copy of a program, with its own globals.
type State struct {
	*stdlib.Library
	program *Program
	vm      *glua.LState
	meter   meter
	memory  gauge
}

// NewState returns a state with the library open. Add to its globals, then call [State.Load].
func (p *Program) NewState() *State {
	s := &State{program: p, vm: glua.NewState(glua.Options{
		SkipOpenLibs: true, CallStackSize: stdlib.MaxCalls,
		RegistrySize: 512, RegistryGrowStep: 512, RegistryMaxSize: maxValues,
	})}
	s.meter = meter{Context: context.Background(), state: s, fuel: stepsPerSlice}
	s.Library = stdlib.Open(s.vm, stdlib.Host{Fuel: &s.meter.fuel, Check: s.meter.enforce, Print: p.record})
	s.vm.SetContext(&s.meter)
	p.adopt(s)
	return s
}

// VM returns the interpreter, for making values. Run the script only through a [Hook].
func (s *State) VM() *glua.LState { return s.vm }

// Load runs the top level of the script, which must set one of the given globals.
func (s *State) Load(globals ...string) error {
	top := &Hook{state: s, function: s.vm.NewFunctionFromProto(s.program.proto), budget: Long}
	if _, err := top.Call(s.Operators()...); err != nil {
		return err
	}
	if !s.fitsInMemory() {
		return s.program.source.errorAt(s.program.source.lastLine(), s.program.tooMuchMemory())
	}
	return s.checkNames(globals)
}

// Global returns the value of a global, without running any of the script.
func (s *State) Global(name string) glua.LValue { return s.vm.G.Global.RawGetString(name) }

func (s *State) errorHere(cause *message.Text) *Error {
	return s.program.source.errorAt(s.Line(), cause)
}
