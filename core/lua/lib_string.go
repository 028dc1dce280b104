package lua

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// A string is bytes. The interpreter's functions take it for UTF-8.

func stringLength(vm *glua.LState) int { return push(vm, boxed(len(textArg(vm, 1)))) }

// substring returns the bytes from first to last, which count from 1 or back from -1.
func substring(text string, first, last int) string {
	first, last = max(fromEnd(first, len(text)), 1), min(fromEnd(last, len(text)), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func stringSub(vm *glua.LState) int {
	return push(vm, glua.LString(substring(textArg(vm, 1), intArg(vm, 2), optionalInt(vm, 3, -1))))
}

func stringByte(vm *glua.LState) int {
	first := optionalInt(vm, 2, 1)
	part := substring(textArg(vm, 1), first, optionalInt(vm, 3, first))
	for _, c := range []byte(part) {
		vm.Push(boxed(int(c)))
	}
	return len(part)
}

func stringChar(vm *glua.LState) int {
	text := make([]byte, vm.GetTop())
	for i := range text {
		code := intArg(vm, i+1)
		if text[i] = byte(code); int(text[i]) != code {
			vm.ArgError(i+1, "it is out of range")
		}
	}
	return push(vm, glua.LString(text))
}

func stringReverse(vm *glua.LState) int {
	text := []byte(textArg(vm, 1))
	slices.Reverse(text)
	return push(vm, glua.LString(text))
}

// changeCase returns the function that turns the 26 letters from one into those from the other.
func changeCase(from, to byte) glua.LGFunction {
	return func(vm *glua.LState) int {
		text := []byte(textArg(vm, 1))
		for i, c := range text {
			if c-from < 26 {
				text[i] = c - from + to
			}
		}
		return push(vm, glua.LString(text))
	}
}

func (s *State) stringRepeat(vm *glua.LState) int {
	text, times := textArg(vm, 1), max(0, min(intArg(vm, 2), maxString+1))
	s.needText(len(text) * times)
	return push(vm, glua.LString(strings.Repeat(text, times)))
}
