package stdlib

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/rewrite"
)

// newOperators returns the functions that a rewritten script calls.
func (l *Library) newOperators() (operators [rewrite.Operators]glua.LValue) {
	for i, f := range [rewrite.Operators]glua.LGFunction{
		rewrite.Concat: l.concat, rewrite.Modulo: l.modulo, rewrite.Store: l.store,
		rewrite.Append: l.appendValues, rewrite.Count: l.count,
	} {
		operators[i] = l.vm.NewFunction(f)
	}
	return operators
}

// concat is the operator "..".
func (l *Library) concat(vm *glua.LState) int {
	a, b := vm.Get(1), vm.Get(2)
	left, leftOK := ToText(a)
	if right, ok := ToText(b); ok && leftOK {
		return Push(vm, l.text(left+right))
	}
	for _, v := range []glua.LValue{a, b} {
		if method := vm.GetMetaField(v, "__concat"); method != glua.LNil {
			return Push(vm, apply(vm, method, a, b))
		}
	}
	if leftOK {
		a = b
	}
	l.Raise("attempt to join %v to a string", Describe(a))
	return 0
}

// modulo is the operator "%".
func (l *Library) modulo(vm *glua.LState) int {
	*l.host.Fuel += 2 // a script pays for the operator, not for the instructions of this call
	if a, ok := vm.Get(1).(glua.LNumber); ok {
		if b, ok := vm.Get(2).(glua.LNumber); ok {
			vm.Push(boxedFloat(floorModulo(float64(a), float64(b))))
			return 1
		}
	}
	return l.arithmetic(vm, "__mod", floorModulo)
}

// floorModulo is the manual's formula. The conversion keeps Go from fusing two operations into one.
func floorModulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// arithmetic applies an operator to the first two arguments, by section 2.8 of the manual.
func (l *Library) arithmetic(vm *glua.LState, event string, operate func(a, b float64) float64) int {
	a, b := vm.Get(1), vm.Get(2)
	x, isNumber := toNumber(a)
	if y, ok := toNumber(b); ok && isNumber {
		return Push(vm, boxedFloat(operate(x, y)))
	}
	for _, v := range []glua.LValue{a, b} {
		if method := vm.GetMetaField(v, event); method != glua.LNil && v.Type() != glua.LTString {
			return Push(vm, apply(vm, method, a, b))
		}
	}
	if isNumber {
		a = b
	}
	l.Raise("attempt to do arithmetic on %v", Describe(a))
	return 0
}

// stringMetatable has strings do arithmetic through metamethods, which the interpreter tries before
// its own conversion. Arithmetic on numbers stays as fast as it was.
func (l *Library) stringMetatable(methods *glua.LTable) *glua.LTable {
	metatable := l.vm.NewTable()
	metatable.RawSetString("__index", methods)
	for event, operate := range map[string]func(a, b float64) float64{
		"__add": func(a, b float64) float64 { return a + b },
		"__sub": func(a, b float64) float64 { return a - b },
		"__mul": func(a, b float64) float64 { return a * b },
		"__div": func(a, b float64) float64 { return a / b },
		"__mod": floorModulo,
		"__pow": math.Pow,
		"__unm": func(a, _ float64) float64 { return -a },
	} {
		metatable.RawSetString(event, l.vm.NewFunction(func(vm *glua.LState) int {
			vm.Push(vm.Get(1)) // the second operand of __unm
			return l.arithmetic(vm, event, operate)
		}))
	}
	return metatable
}
