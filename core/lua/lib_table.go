package lua

import (
	"sort"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

func tableLength(vm *glua.LState) int { return push(vm, boxed(length(vm.CheckTable(1)))) }

func (s *State) tableMaxN(vm *glua.LState) int {
	var most glua.LNumber
	keys := 0
	vm.CheckTable(1).ForEach(func(key, _ glua.LValue) {
		if n, ok := key.(glua.LNumber); ok {
			most = max(most, n)
		}
		keys++
	})
	s.Spend(keys)
	return push(vm, most)
}

func (s *State) tableInsert(vm *glua.LState) int {
	t := vm.CheckTable(1)
	end := length(t) + 1
	at, value := end, vm.Get(-1)
	if vm.GetTop() == 3 {
		at = intArg(vm, 2)
	} else if vm.GetTop() != 2 {
		vm.RaiseError("table.insert takes a list, perhaps a place, and a value")
	}
	if at >= 1 && at < end && end < maxList-1 { // all within the array, which moves in one copy
		s.Spend((end - at) / 256)
		t.Insert(at, value)
		t.Remove(end + 1) // Insert lengthens the array even if it ends in nil
		return 0
	}
	s.Spend(max(0, end-at))
	for i := end; i > at; i-- {
		s.setItem(t, i, item(t, i-1))
	}
	s.setItem(t, at, value)
	return 0
}

func (s *State) tableRemove(vm *glua.LState) int {
	t := vm.CheckTable(1)
	last := length(t)
	at := optionalInt(vm, 2, last)
	if at < 1 || at > last {
		return 0
	}
	if last < maxList {
		s.Spend((last - at) / 256)
		return push(vm, t.Remove(at))
	}
	s.Spend(last - at)
	removed := item(t, at)
	for i := at; i <= last; i++ {
		t.RawSetInt(i, item(t, i+1))
	}
	return push(vm, removed)
}

func (s *State) tableConcat(vm *glua.LState) int {
	list, separator := vm.CheckTable(1), ""
	if vm.Get(2) != glua.LNil {
		separator = textArg(vm, 2)
	}
	first, last := optionalInt(vm, 3, 1), optionalInt(vm, 4, length(list))
	var joined strings.Builder
	for i := first; i <= last; i++ {
		text, ok := toText(item(list, i))
		if !ok {
			vm.RaiseError("item %d is %s, which cannot be joined", i, describe(item(list, i)))
		}
		if i > first {
			s.write(&joined, separator)
		}
		s.write(&joined, text)
	}
	return push(vm, glua.LString(joined.String()))
}

// sorter sorts a list in place, and pays for each comparison.
type sorter struct {
	state *State
	list  *glua.LTable
	less  *glua.LFunction
}

func (s *State) tableSort(vm *glua.LState) int {
	sort.Sort(sorter{s, vm.CheckTable(1), vm.OptFunction(2, nil)})
	return 0
}

func (l sorter) Len() int { return length(l.list) }

func (l sorter) Swap(i, j int) {
	a, b := item(l.list, i+1), item(l.list, j+1)
	l.list.RawSetInt(i+1, b)
	l.list.RawSetInt(j+1, a)
}

func (l sorter) Less(i, j int) bool {
	l.state.Spend(2)
	vm, a, b := l.state.vm, item(l.list, i+1), item(l.list, j+1)
	if l.less == nil {
		return vm.LessThan(a, b)
	}
	return glua.LVAsBool(apply(vm, l.less, a, b))
}
