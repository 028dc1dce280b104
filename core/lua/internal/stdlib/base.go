package stdlib

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/message"
)

func baseType(vm *glua.LState) int { return Push(vm, glua.LString(vm.CheckAny(1).Type().String())) }

func baseRawEqual(vm *glua.LState) int { return Push(vm, glua.LBool(vm.CheckAny(1) == vm.CheckAny(2))) }

func baseRawGet(vm *glua.LState) int { return Push(vm, vm.CheckTable(1).RawGet(vm.CheckAny(2))) }

func (l *Library) baseRawSet(vm *glua.LState) int {
	l.rawSet(vm.CheckTable(1), vm.CheckAny(2), vm.CheckAny(3))
	return Push(vm, vm.Get(1))
}

func (l *Library) baseGetMetatable(vm *glua.LState) int {
	if metatable := vm.GetMetatable(vm.CheckAny(1)); metatable != l.longList {
		return Push(vm, metatable)
	}
	return Push(vm, glua.LNil)
}

func (l *Library) baseSetMetatable(vm *glua.LState) int {
	t := vm.CheckTable(1)
	vm.CheckTypes(2, glua.LTNil, glua.LTTable)
	if vm.GetMetaField(t, "__metatable") != glua.LNil {
		l.Raise("cannot change a protected metatable")
	}
	t.Metatable = vm.CheckAny(2)
	l.checkLength(t)
	return Push(vm, t)
}

func (l *Library) baseSelect(vm *glua.LState) int {
	values := vm.GetTop() - 1
	if text, ok := vm.Get(1).(glua.LString); ok && strings.HasPrefix(string(text), "#") {
		return Push(vm, Int(values))
	}
	first := fromEnd(intArg(vm, 1), values)
	if first < 1 {
		l.argError(1, message.New("it is out of range"))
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

func (l *Library) print(vm *glua.LState) int {
	var line strings.Builder
	for i := 1; i <= vm.GetTop() && line.Len() <= MaxLine; i++ {
		line.WriteString(display(vm, vm.Get(i)).String() + " ")
	}
	l.host.Print(strings.TrimSuffix(line.String(), " "))
	return 0
}
