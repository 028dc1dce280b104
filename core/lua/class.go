package lua

import (
	"fmt"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"colony/core/spell"
)

// class is a kind of read-only value. Reading a name that it lacks is an error, not nil.
type class[T any] struct {
	name      string
	state     *State
	metatable *glua.LTable
	members   map[string]func(*T) glua.LValue
	methods   *glua.LTable // those of the members, for the view
}

func newClass[T any](s *State, name string, text func(*T) string) *class[T] {
	c := &class[T]{name, s, s.vm.NewTable(), map[string]func(*T) glua.LValue{}, s.vm.NewTable()}
	c.metatable.RawSetString("__metatable", glua.LString(name))
	s.vm.SetFuncs(c.metatable, map[string]glua.LGFunction{
		"__index": c.index,
		"__newindex": func(vm *glua.LState) int {
			vm.RaiseError("a %s is read-only", name)
			return 0
		},
		"__tostring": s.counted(func(vm *glua.LState) int { return push(vm, glua.LString(text(c.arg(1)))) }),
	})
	return c
}

func (c *class[T]) index(vm *glua.LState) int { return push(vm, c.member(vm)(c.arg(1))) }

// member returns the member that the running __index asks for.
func (c *class[T]) member(vm *glua.LState) func(*T) glua.LValue {
	key := vm.Get(2).String()
	member, ok := c.members[key]
	if !ok {
		vm.RaiseError("a %s has no %.40q: %s", c.name, key, spell.Hint(key, slices.Sorted(maps.Keys(c.members))))
	}
	return member
}

// view wraps the one value that a search shows again and again. The interpreter finds its methods
// in a table, which halves the calls into Go.
func (c *class[T]) view(value *T) *glua.LUserData {
	vm := c.state.vm
	metatable, fields := vm.NewTable(), vm.NewTable()
	c.metatable.ForEach(metatable.RawSet)
	metatable.RawSetString("__index", c.methods)
	fields.RawSetString("__index", vm.NewFunction(func(vm *glua.LState) int { return push(vm, c.member(vm)(value)) }))
	c.methods.Metatable = fields
	return &glua.LUserData{Value: value, Metatable: metatable}
}

func (c *class[T]) method(name string, f func(*T) glua.LValue) {
	function := c.state.vm.NewFunction(func(vm *glua.LState) int {
		self, ok := c.from(vm.Get(1))
		if !ok {
			vm.RaiseError("call it with a colon: %s:%s(...)", c.name, name)
		}
		vm.Push(f(self))
		return 1
	})
	c.members[name] = func(*T) glua.LValue { return function }
	c.methods.RawSetString(name, function)
}

func (c *class[T]) wrap(value *T) *glua.LUserData {
	return &glua.LUserData{Value: value, Metatable: c.metatable}
}

func (c *class[T]) from(v glua.LValue) (value *T, ok bool) {
	if data, isData := v.(*glua.LUserData); isData {
		value, ok = data.Value.(*T)
	}
	return value, ok
}

// arg returns an argument of the running function.
func (c *class[T]) arg(n int) *T {
	value, ok := c.from(c.state.vm.Get(n))
	if !ok {
		c.state.vm.RaiseError("expected a %s, not %s", c.name, describe(c.state.vm.Get(n)))
	}
	return value
}

// Records returns a maker of read-only values with named numbers. Each is a view of its slice, so
// it costs nothing to show a script many numbers of which it reads a few.
func (s *State) Records(name string, fields []string) func(numbers []float64) glua.LValue {
	c := newClass(s, name, func(numbers *[]float64) string { return fmt.Sprint(*numbers) })
	for i, field := range fields {
		c.members[field] = func(numbers *[]float64) glua.LValue { return glua.LNumber((*numbers)[i]) }
	}
	return func(numbers []float64) glua.LValue { return c.wrap(&numbers) }
}
