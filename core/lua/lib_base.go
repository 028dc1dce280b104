package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

func baseType(vm *glua.LState) int { return push(vm, glua.LString(vm.CheckAny(1).Type().String())) }

func baseRawEqual(vm *glua.LState) int { return push(vm, glua.LBool(vm.CheckAny(1) == vm.CheckAny(2))) }

func baseRawGet(vm *glua.LState) int { return push(vm, vm.CheckTable(1).RawGet(vm.CheckAny(2))) }

func (s *State) baseRawSet(vm *glua.LState) int {
	s.rawSet(vm.CheckTable(1), vm.CheckAny(2), vm.CheckAny(3))
	return push(vm, vm.Get(1))
}

func (s *State) baseGetMetatable(vm *glua.LState) int {
	if metatable := vm.GetMetatable(vm.CheckAny(1)); metatable != s.longList {
		return push(vm, metatable)
	}
	return push(vm, glua.LNil)
}

func (s *State) baseSetMetatable(vm *glua.LState) int {
	t := vm.CheckTable(1)
	vm.CheckTypes(2, glua.LTNil, glua.LTTable)
	if vm.GetMetaField(t, "__metatable") != glua.LNil {
		vm.RaiseError("cannot change a protected metatable")
	}
	t.Metatable = vm.CheckAny(2)
	s.checkLength(t)
	return push(vm, t)
}

func baseSelect(vm *glua.LState) int {
	values := vm.GetTop() - 1
	if text, ok := vm.Get(1).(glua.LString); ok && strings.HasPrefix(string(text), "#") {
		return push(vm, boxed(values))
	}
	first := fromEnd(intArg(vm, 1), values)
	if first < 1 {
		vm.ArgError(1, "it is out of range")
	}
	return max(0, values-first+1)
}

func baseUnpack(vm *glua.LState) int {
	t := vm.CheckTable(1)
	first, last := optionalInt(vm, 2, 1), optionalInt(vm, 3, length(t))
	for i := first; i <= last; i++ {
		vm.Push(item(t, i))
	}
	return max(0, last-first+1)
}

// fromEnd turns a negative index into the one that it means among so many items.
func fromEnd(index, items int) int {
	if index < 0 {
		return index + items + 1
	}
	return index
}
