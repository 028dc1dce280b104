package lua

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/rewrite"
)

// newOperators returns the functions that a rewritten script calls.
func (s *State) newOperators() (operators [rewrite.Operators]glua.LValue) {
	for i, f := range [rewrite.Operators]glua.LGFunction{
		rewrite.Concat: s.concat, rewrite.Modulo: s.modulo, rewrite.Store: s.store,
		rewrite.Append: s.appendValues, rewrite.Count: s.count,
	} {
		operators[i] = s.vm.NewFunction(f)
	}
	return operators
}

// concat is the operator "..".
func (s *State) concat(vm *glua.LState) int {
	a, b := vm.Get(1), vm.Get(2)
	left, leftOK := toText(a)
	if right, ok := toText(b); ok && leftOK {
		return push(vm, s.text(left+right))
	}
	for _, v := range []glua.LValue{a, b} {
		if method := vm.GetMetaField(v, "__concat"); method != glua.LNil {
			return push(vm, apply(vm, method, a, b))
		}
	}
	if leftOK {
		a = b
	}
	vm.RaiseError("attempt to join %s to a string", describe(a))
	return 0
}

// modulo is the operator "%".
func (s *State) modulo(vm *glua.LState) int {
	s.meter.fuel += 2 // a script pays for the operator, not for the instructions of this call
	if a, ok := vm.Get(1).(glua.LNumber); ok {
		if b, ok := vm.Get(2).(glua.LNumber); ok {
			vm.Push(boxedFloat(floorModulo(float64(a), float64(b))))
			return 1
		}
	}
	return arithmetic(vm, "__mod", floorModulo)
}

// floorModulo is the manual's formula. The conversion keeps Go from fusing two operations into one.
func floorModulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// arithmetic applies an operator to the first two arguments, by section 2.8 of the manual.
func arithmetic(vm *glua.LState, event string, operate func(a, b float64) float64) int {
	a, b := vm.Get(1), vm.Get(2)
	x, isNumber := toNumber(a)
	if y, ok := toNumber(b); ok && isNumber {
		return push(vm, boxedFloat(operate(x, y)))
	}
	for _, v := range []glua.LValue{a, b} {
		if method := vm.GetMetaField(v, event); method != glua.LNil && v.Type() != glua.LTString {
			return push(vm, apply(vm, method, a, b))
		}
	}
	if isNumber {
		a = b
	}
	vm.RaiseError("attempt to do arithmetic on %s", describe(a))
	return 0
}

// stringMetatable has strings do arithmetic through metamethods, which the interpreter tries before
// its own conversion. Arithmetic on numbers stays as fast as it was.
func (s *State) stringMetatable(methods *glua.LTable) *glua.LTable {
	metatable := s.vm.NewTable()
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
		metatable.RawSetString(event, s.vm.NewFunction(func(vm *glua.LState) int {
			vm.Push(vm.Get(1)) // the second operand of __unm
			return arithmetic(vm, event, operate)
		}))
	}
	return metatable
}
