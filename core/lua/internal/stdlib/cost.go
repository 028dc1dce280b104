package stdlib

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
func (l *Library) Spend(steps int) {
	*l.host.Fuel -= steps
	if *l.host.Fuel <= 0 {
		l.host.Check()
	}
}

// breakLimit raises an error that pcall does not catch.
func (l *Library) breakLimit(key string, limit int) {
	l.fatal = true
	l.Raise(key, limit)
}

// Counted makes a function pay for its call and its results.
func (l *Library) Counted(f glua.LGFunction) glua.LGFunction {
	return func(vm *glua.LState) int {
		results := f(vm)
		l.Spend(callSteps + results)
		for i := 1; i <= results; i++ {
			if text, ok := vm.Get(-i).(glua.LString); ok {
				// A copy, since a part of a string would keep the whole alive, unmeasured.
				vm.Replace(-i, l.text(strings.Clone(string(text))))
			}
		}
		return results
	}
}

// count returns its arguments, having paid for storing them or for using the first as an index.
func (l *Library) count(vm *glua.LState) int {
	*l.host.Fuel -= vm.GetTop() / 8
	if index, ok := WholeNumber(vm.Get(1), 1, maxList-1); ok {
		*l.host.Fuel -= fillSteps(index)
	}
	return vm.GetTop()
}

// fillSteps is the cost of filling a list with nil up to an index.
func fillSteps(index int) int { return index / 256 }

// needText stops the script unless it may make a string of that length.
func (l *Library) needText(length int) {
	if length > maxString {
		l.breakLimit("a string may be at most %d KB long", maxString>>10)
	}
}

// text pays for a new string.
func (l *Library) text(text string) glua.LString {
	l.needText(len(text))
	l.Spend(len(text) / 64)
	return glua.LString(text)
}

// write adds to a string in the making.
func (l *Library) write(b *strings.Builder, text string) {
	l.needText(b.Len() + len(text))
	l.Spend(1)
	b.WriteString(text)
}
