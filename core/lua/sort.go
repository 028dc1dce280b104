package lua

import (
	"sort"

	glua "github.com/yuin/gopher-lua"
)

// sorter sorts a list in place, and pays for each comparison.
type sorter struct {
	*glua.LTable
	state *State
	less  *glua.LFunction
}

func (s *State) tableSort(vm *glua.LState) int {
	sort.Sort(sorter{vm.CheckTable(1), s, vm.OptFunction(2, nil)})
	return 0
}

func (l sorter) Swap(i, j int) {
	a, b := l.RawGetInt(i+1), l.RawGetInt(j+1)
	l.RawSetInt(i+1, b)
	l.RawSetInt(j+1, a)
}

func (l sorter) Less(i, j int) bool {
	l.state.Spend(2)
	vm, a, b := l.state.vm, l.RawGetInt(i+1), l.RawGetInt(j+1)
	if l.less == nil {
		return vm.LessThan(a, b)
	}
	return glua.LVAsBool(apply(vm, l.less, a, b))
}
