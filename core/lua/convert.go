package lua

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/numeral"
)

// The interpreter's own conversions read "010" as 8, write 17 digits, and refuse "1" as an index.

// toNumber returns a number, or the one that a string spells.
func toNumber(v glua.LValue) (float64, bool) {
	switch v := v.(type) {
	case glua.LNumber:
		return float64(v), true
	case glua.LString:
		return numeral.Parse(string(v))
	}
	return 0, false
}

// toText returns a string, or the text of a number.
func toText(v glua.LValue) (string, bool) {
	switch v := v.(type) {
	case glua.LString:
		return string(v), true
	case glua.LNumber:
		return numeral.Format(float64(v)), true
	}
	return "", false
}

// display returns what tostring makes of any value.
func display(vm *glua.LState, v glua.LValue) glua.LValue {
	if n, ok := v.(glua.LNumber); ok {
		return glua.LString(numeral.Format(float64(n)))
	}
	return vm.ToStringMeta(v)
}

func numberArg(vm *glua.LState, arg int) float64 {
	n, ok := toNumber(vm.Get(arg))
	if !ok {
		vm.TypeError(arg, glua.LTNumber)
	}
	return n
}

// intArg drops the fraction. It keeps within 32 bits, with room to add, on every platform.
func intArg(vm *glua.LState, arg int) int {
	const limit = 1 << 30
	n := numberArg(vm, arg)
	if math.IsNaN(n) {
		return 0
	}
	return int(max(-limit, min(n, limit)))
}

func optionalInt(vm *glua.LState, arg, otherwise int) int {
	if vm.Get(arg) == glua.LNil {
		return otherwise
	}
	return intArg(vm, arg)
}

func textArg(vm *glua.LState, arg int) string {
	text, ok := toText(vm.Get(arg))
	if !ok {
		vm.TypeError(arg, glua.LTString)
	}
	return text
}

func baseToString(vm *glua.LState) int { return push(vm, display(vm, vm.CheckAny(1))) }

func baseToNumber(vm *glua.LState) int {
	n, ok := toNumber(vm.CheckAny(1))
	if base := optionalInt(vm, 2, 10); base < 2 || base > 36 {
		vm.ArgError(2, "it is out of range")
	} else if base != 10 {
		n, ok = numeral.ParseWhole(textArg(vm, 1), base)
	}
	if !ok {
		return push(vm, glua.LNil)
	}
	return push(vm, glua.LNumber(n))
}

var smallNumbers = func() (numbers [256]glua.LValue) {
	for n := range numbers {
		numbers[n] = glua.LNumber(n)
	}
	return numbers
}()

// boxed returns a number as a value, without allocating if it is small.
func boxed(n int) glua.LValue {
	if n >= 0 && n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return glua.LNumber(n)
}

func boxedFloat(n float64) glua.LValue {
	if n > 0 && n < float64(len(smallNumbers)) && float64(int(n)) == n {
		return smallNumbers[int(n)]
	}
	return glua.LNumber(n)
}
