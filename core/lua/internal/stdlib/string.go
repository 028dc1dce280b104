package stdlib

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/message"
)

// A string is bytes. The interpreter's functions take it for UTF-8.

func stringLength(vm *glua.LState) int { return Push(vm, Int(len(textArg(vm, 1)))) }

// substring returns the bytes from first to last, which count from 1 or back from -1.
func substring(text string, first, last int) string {
	first, last = max(fromEnd(first, len(text)), 1), min(fromEnd(last, len(text)), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func stringSub(vm *glua.LState) int {
	return Push(vm, glua.LString(substring(textArg(vm, 1), intArg(vm, 2), optionalInt(vm, 3, -1))))
}

func stringByte(vm *glua.LState) int {
	first := optionalInt(vm, 2, 1)
	part := substring(textArg(vm, 1), first, optionalInt(vm, 3, first))
	for _, c := range []byte(part) {
		vm.Push(Int(int(c)))
	}
	return len(part)
}

func (l *Library) stringChar(vm *glua.LState) int {
	text := make([]byte, vm.GetTop())
	for i := range text {
		code := intArg(vm, i+1)
		text[i] = byte(code)
		if int(text[i]) != code {
			l.argError(i+1, message.New("it is out of range"))
		}
	}
	return Push(vm, glua.LString(text))
}

func stringReverse(vm *glua.LState) int {
	text := []byte(textArg(vm, 1))
	slices.Reverse(text)
	return Push(vm, glua.LString(text))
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
		return Push(vm, glua.LString(text))
	}
}

func (l *Library) stringRepeat(vm *glua.LState) int {
	text, times := textArg(vm, 1), max(0, min(intArg(vm, 2), maxString+1))
	l.needText(len(text) * times)
	return Push(vm, glua.LString(strings.Repeat(text, times)))
}
