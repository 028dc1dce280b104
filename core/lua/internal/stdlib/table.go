package stdlib

import (
	"sort"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

func tableLength(vm *glua.LState) int { return Push(vm, Int(length(vm.CheckTable(1)))) }

func (l *Library) tableMaxN(vm *glua.LState) int {
	var most glua.LNumber
	keys := 0
	vm.CheckTable(1).ForEach(func(key, _ glua.LValue) {
		if n, ok := key.(glua.LNumber); ok {
			most = max(most, n)
		}
		keys++
	})
	l.Spend(keys)
	return Push(vm, most)
}

func (l *Library) tableInsert(vm *glua.LState) int {
	t := vm.CheckTable(1)
	end := length(t) + 1
	at, value := end, vm.Get(-1)
	if vm.GetTop() == 3 {
		at = intArg(vm, 2)
	} else if vm.GetTop() != 2 {
		l.Raise("table.insert takes a list, perhaps a place, and a value")
	}
	if at >= 1 && at < end && end < maxList-1 { // all within the array, which moves in one copy
		l.Spend((end - at) / 256)
		t.Insert(at, value)
		t.Remove(end + 1) // Insert lengthens the array even if it ends in nil
		return 0
	}
	l.Spend(max(0, end-at))
	for i := end; i > at; i-- {
		l.setItem(t, i, item(t, i-1))
	}
	l.setItem(t, at, value)
	return 0
}

func (l *Library) tableRemove(vm *glua.LState) int {
	t := vm.CheckTable(1)
	last := length(t)
	at := optionalInt(vm, 2, last)
	if at < 1 || at > last {
		return 0
	}
	if last < maxList {
		l.Spend((last - at) / 256)
		return Push(vm, t.Remove(at))
	}
	l.Spend(last - at)
	removed := item(t, at)
	for i := at; i <= last; i++ {
		t.RawSetInt(i, item(t, i+1))
	}
	return Push(vm, removed)
}

func (l *Library) tableConcat(vm *glua.LState) int {
	list, separator := vm.CheckTable(1), ""
	if vm.Get(2) != glua.LNil {
		separator = textArg(vm, 2)
	}
	first, last := optionalInt(vm, 3, 1), optionalInt(vm, 4, length(list))
	var joined strings.Builder
	for i := first; i <= last; i++ {
		text, ok := ToText(item(list, i))
		if !ok {
			l.Raise("item %d is %v, which cannot be joined", i, Describe(item(list, i)))
		}
		if i > first {
			l.write(&joined, separator)
		}
		l.write(&joined, text)
	}
	return Push(vm, glua.LString(joined.String()))
}

// sorter sorts a list in place, and pays for each comparison.
type sorter struct {
	lib  *Library
	list *glua.LTable
	less *glua.LFunction
}

func (l *Library) tableSort(vm *glua.LState) int {
	sort.Sort(sorter{l, vm.CheckTable(1), vm.OptFunction(2, nil)})
	return 0
}

func (s sorter) Len() int { return length(s.list) }

func (s sorter) Swap(i, j int) {
	a, b := item(s.list, i+1), item(s.list, j+1)
	s.list.RawSetInt(i+1, b)
	s.list.RawSetInt(j+1, a)
}

func (s sorter) Less(i, j int) bool {
	s.lib.Spend(2)
	vm, a, b := s.lib.vm, item(s.list, i+1), item(s.list, j+1)
	if s.less == nil {
		return vm.LessThan(a, b)
	}
	return glua.LVAsBool(apply(vm, s.less, a, b))
}
