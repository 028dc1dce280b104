package stdlib

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/numeral"
	"colony/core/message"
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

// ToText returns a string, or the text of a number.
func ToText(v glua.LValue) (string, bool) {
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
	text, ok := ToText(vm.Get(arg))
	if !ok {
		vm.TypeError(arg, glua.LTString)
	}
	return text
}

func baseToString(vm *glua.LState) int { return Push(vm, display(vm, vm.CheckAny(1))) }

func (l *Library) baseToNumber(vm *glua.LState) int {
	n, ok := toNumber(vm.CheckAny(1))
	if base := optionalInt(vm, 2, 10); base < 2 || base > 36 {
		l.argError(2, message.New("it is out of range"))
	} else if base != 10 {
		n, ok = numeral.ParseWhole(textArg(vm, 1), base)
	}
	if !ok {
		return Push(vm, glua.LNil)
	}
	return Push(vm, glua.LNumber(n))
}

var smallNumbers = func() (numbers [256]glua.LValue) {
	for n := range numbers {
		numbers[n] = glua.LNumber(n)
	}
	return numbers
}()

// Int returns a number as a value, without allocating if it is small.
func Int(n int) glua.LValue {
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

// Describe names a value for a message.
func Describe(v glua.LValue) *message.Text {
	switch v := v.(type) {
	case glua.LString:
		return message.New("the string %.40q", string(v))
	case glua.LNumber, glua.LBool, *glua.LNilType:
		return message.New("%s", v.String())
	}
	return &message.Text{Key: "a " + v.Type().String()}
}

// WholeNumber returns the value as an int, if it is a whole number in the range.
func WholeNumber(v glua.LValue, least, most int) (int, bool) {
	n, ok := v.(glua.LNumber)
	if !ok || !(n >= glua.LNumber(least) && n <= glua.LNumber(most)) {
		return 0, false
	}
	return int(n), glua.LNumber(int(n)) == n
}
