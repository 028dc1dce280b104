package stdlib

import (
	"sort"

	glua "github.com/yuin/gopher-lua"
)

// maxList is the first index that the interpreter keeps among a table's other keys and not in its
// array. It fills the array up to the index that is set, so this bounds what one assignment allocates.
const maxList = 1 << 16

// item returns t[i]. The interpreter's RawGetInt sees only the array.
func item(t *glua.LTable, i int) glua.LValue {
	if i > 0 && i < maxList {
		return t.RawGetInt(i)
	}
	return t.RawGetH(glua.LNumber(i))
}

// length returns #t: an index whose item is not nil while the next one is.
func length(t *glua.LTable) int {
	present := t.Len()
	if present < maxList-1 {
		return present
	}
	span := 1
	for ; span < 1<<29 && item(t, present+span) != glua.LNil; span *= 2 {
		present += span
	}
	return present + sort.Search(span, func(i int) bool { return item(t, present+i+1) == glua.LNil })
}

// setItem does rawset(t, i, v).
func (l *Library) setItem(t *glua.LTable, i int, v glua.LValue) {
	if i >= 256 && i < maxList && t.RawGetInt(i-1) == glua.LNil && t.RawGetInt(i) == glua.LNil {
		l.Spend(fillSteps(i))
	}
	t.RawSetInt(i, v)
	if i == maxList-1 || i == maxList {
		l.checkLength(t)
	}
}

func (l *Library) rawSet(t *glua.LTable, key, v glua.LValue) {
	if i, ok := WholeNumber(key, 1, maxList); ok {
		l.setItem(t, i, v)
	} else {
		l.vm.RawSet(t, key, v)
	}
}

// checkLength keeps # right for a list that goes on past the array. The operator sees only the array,
// but obeys __len, so such a list gets a metatable that getmetatable does not show.
func (l *Library) checkLength(t *glua.LTable) {
	if t.RawGetInt(maxList-1) == glua.LNil || item(t, maxList) == glua.LNil || t.Metatable == l.longList {
		return
	}
	if t.Metatable != glua.LNil {
		l.breakLimit("a list with a metatable may have at most %d items", maxList-1)
	}
	t.Metatable = l.longList
}

// store is the assignment t[k] = v.
func (l *Library) store(vm *glua.LState) int {
	target, key, v := vm.Get(1), vm.Get(2), vm.Get(3)
	for range glua.MaxTableGetLoop {
		t, isTable := target.(*glua.LTable)
		handler := glua.LNil
		if !isTable || t.Metatable != glua.LNil && t.RawGet(key) == glua.LNil {
			handler = vm.GetMetaField(target, "__newindex")
		}
		if handler == glua.LNil && isTable {
			l.rawSet(t, key, v)
			return 0
		}
		if handler == glua.LNil || handler.Type() == glua.LTFunction {
			break
		}
		target = handler
	}
	vm.SetTable(target, key, v) // calls the handler, or raises the error
	return 0
}

// appendValues finishes a table constructor. See [rewrite.Append].
func (l *Library) appendValues(vm *glua.LState) int {
	t, before := vm.CheckTable(1), intArg(vm, 2)
	for arg := 3; arg <= vm.GetTop(); arg++ {
		t.RawSetInt(before+arg-2, vm.Get(arg))
	}
	l.checkLength(t)
	return Push(vm, t)
}

func (l *Library) baseNext(vm *glua.LState) int {
	l.Spend(callSteps)
	t, key := vm.CheckTable(1), vm.Get(2)
	// The interpreter would skip a key after table.remove has made the array end before this one.
	if i, ok := WholeNumber(key, 1, maxList-1); ok && t.RawGetInt(i) == glua.LNil && i > t.Len() {
		key = glua.LNil
		if t.Len() > 0 {
			key = glua.LNumber(t.Len())
		}
	}
	key, value := t.Next(key)
	if key == glua.LNil {
		return Push(vm, glua.LNil)
	}
	return Push(vm, key, value)
}

// nextItem is the iterator of ipairs.
func nextItem(vm *glua.LState) int {
	i := vm.CheckInt(2) + 1
	value := item(vm.CheckTable(1), i)
	if value == glua.LNil {
		return 0
	}
	return Push(vm, Int(i), value)
}
