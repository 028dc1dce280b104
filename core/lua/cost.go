package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const (
	// callSteps is the cost of a call into the library. Some calls may scan a whole table.
	callSteps = 32
	// maxString is the length of the longest string. It also bounds the time of comparing two.
	maxString = 16 << 10
)

// Spend counts the work of a Go function that a script called, and stops the script if it must.
func (s *State) Spend(steps int) {
	if s.meter.fuel -= steps; s.meter.fuel <= 0 && !s.meter.check() {
		s.vm.RaiseError("stopped")
	}
}

// breakLimit raises an error that pcall does not catch.
func (s *State) breakLimit(format string, limit int) {
	s.fatal = true
	s.vm.RaiseError(format, limit)
}

// counted makes a function pay for its call and its results.
func (s *State) counted(f glua.LGFunction) glua.LGFunction {
	return func(vm *glua.LState) int {
		results := f(vm)
		s.Spend(callSteps + results)
		for i := 1; i <= results; i++ {
			if text, ok := vm.Get(-i).(glua.LString); ok {
				// A copy, since a part of a string would keep the whole alive, unmeasured.
				vm.Replace(-i, s.text(strings.Clone(string(text))))
			}
		}
		return results
	}
}

// count returns its arguments, having paid for storing them or for using the first as an index.
func (s *State) count(vm *glua.LState) int {
	s.meter.fuel -= vm.GetTop() / 8
	if index, ok := wholeNumber(vm.Get(1), 1, maxList-1); ok {
		s.meter.fuel -= fillSteps(index)
	}
	return vm.GetTop()
}

// fillSteps is the cost of filling a list with nil up to an index.
func fillSteps(index int) int { return index / 256 }

// needText stops the script unless it may make a string of that length.
func (s *State) needText(length int) {
	if length > maxString {
		s.breakLimit("a string may be at most %d KB long", maxString>>10)
	}
}

// text pays for a new string.
func (s *State) text(text string) glua.LString {
	s.needText(len(text))
	s.Spend(len(text) / 64)
	return glua.LString(text)
}

// write adds to a string in the making.
func (s *State) write(b *strings.Builder, text string) {
	s.needText(b.Len() + len(text))
	s.Spend(1)
	b.WriteString(text)
}
