package lua

import (
	"fmt"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/stdlib"
	"colony/core/message"
	"colony/core/spell"
)

// class is a kind of read-only value. Reading a name that it lacks is an error, not nil.
type class[T any] struct {
	name      string
	state     *State
	metatable *glua.LTable
	members   map[string]func(*T) glua.LValue
}

func newClass[T any](s *State, name string, text func(*T) string) *class[T] {
	c := &class[T]{name, s, s.VM().NewTable(), map[string]func(*T) glua.LValue{}}
	c.metatable.RawSetString("__metatable", glua.LString(name))
	s.VM().SetFuncs(c.metatable, map[string]glua.LGFunction{
		"__index": c.index,
		"__newindex": func(*glua.LState) int {
			s.Raise("a %v is read-only", &message.Text{Key: name})
			return 0
		},
		"__tostring": s.Counted(func(vm *glua.LState) int { return stdlib.Push(vm, glua.LString(text(c.arg(1)))) }),
	})
	return c
}

func (c *class[T]) index(vm *glua.LState) int {
	key := vm.Get(2).String()
	member, ok := c.members[key]
	if !ok {
		hint := spell.Hint(key, slices.Sorted(maps.Keys(c.members)))
		c.state.Raise("a %v has no %.40q: %v", &message.Text{Key: c.name}, key, hint)
	}
	return stdlib.Push(vm, member(c.arg(1)))
}

func (c *class[T]) method(name string, f func(*T) glua.LValue) {
	function := c.state.VM().NewFunction(func(vm *glua.LState) int {
		self, ok := c.from(vm.Get(1))
		if !ok {
			c.state.Raise("call it with a colon: %s", c.name+":"+name+"(...)")
		}
		vm.Push(f(self))
		return 1
	})
	c.members[name] = func(*T) glua.LValue { return function }
}

// wrap gives the script a copy, so that a value which it keeps never changes.
func (c *class[T]) wrap(value T) *glua.LUserData {
	both := &struct { // in one allocation
		data  glua.LUserData
		value T
	}{value: value}
	both.data.Value, both.data.Metatable = &both.value, c.metatable
	return &both.data
}

func (c *class[T]) from(v glua.LValue) (value *T, ok bool) {
	if data, isData := v.(*glua.LUserData); isData {
		value, ok = data.Value.(*T)
	}
	return value, ok
}

// arg returns an argument of the running function.
func (c *class[T]) arg(n int) *T {
	value, ok := c.from(c.state.VM().Get(n))
	if !ok {
		c.state.Raise("expected %v, not %v", &message.Text{Key: "a " + c.name}, stdlib.Describe(c.state.VM().Get(n)))
	}
	return value
}

// Records returns a maker of read-only values with named numbers, each of which holds a copy of its slice.
func (s *State) Records(name string, fields []string) func(numbers []float64) glua.LValue {
	c := newClass(s, name, func(numbers *[]float64) string { return fmt.Sprint(*numbers) })
	for i, field := range fields {
		c.members[field] = func(numbers *[]float64) glua.LValue { return glua.LNumber((*numbers)[i]) }
	}
	return func(numbers []float64) glua.LValue { return c.wrap(slices.Clone(numbers)) }
}
