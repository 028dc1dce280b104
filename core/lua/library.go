package lua

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// maxList is the first index that a table does not store in its list. The interpreter fills a list
// up to the index that is set, so this bounds what one assignment can allocate.
const maxList = 1 << 16

// These two are settings of the whole interpreter, which has no others for them.
func init() {
	glua.MaxArrayIndex = maxList
	glua.CompatVarArg = false // would copy a function's extra arguments into a table, uncounted
}

// borrowed are the interpreter's own functions that a script may have, by table. All of math is safe.
// There is no pcall: after a caught error, the interpreter cuts closures off from their locals.
var borrowed = map[string][]string{
	"_G": {
		"_G", "_VERSION", "math", "string", "table", "assert", "error", "getmetatable", "ipairs", "next",
		"rawequal", "rawget", "rawset", "select", "setmetatable", "tonumber", "tostring", "type", "unpack",
	},
	"string": {"__index", "byte", "char", "len", "lower", "reverse", "sub", "upper"},
	"table":  {"getn", "insert", "maxn", "remove"},
}

// callSteps is the cost of a call into the library. Some calls may scan a whole table.
const callSteps = 32

func (s *State) openLibrary() {
	for _, open := range []glua.LGFunction{glua.OpenBase, glua.OpenTable, glua.OpenString, glua.OpenMath} {
		s.vm.Push(s.vm.NewFunction(open))
		s.vm.Call(0, 0)
	}
	library := func(name string) *glua.LTable { return s.Global(name).(*glua.LTable) }
	for name, allowed := range borrowed {
		table := library(name)
		table.ForEach(func(key, value glua.LValue) {
			if !slices.Contains(allowed, key.String()) {
				table.RawSet(key, glua.LNil)
			} else if f, ok := value.(*glua.LFunction); ok {
				f.GFunction = s.counted(s.guarded(key.String(), f.GFunction))
			}
		})
	}
	next := s.Global("next")
	pairs := func(vm *glua.LState) int { return push(vm, next, vm.CheckTable(1), glua.LNil) }
	for name, functions := range map[string]map[string]glua.LGFunction{
		"_G":    {"pairs": pairs, "print": s.print},
		"math":  {"random": s.mathRandom, "randomseed": s.mathRandomSeed},
		"table": {"concat": s.tableConcat, "sort": s.tableSort},
		"string": {
			"find": s.find, "format": s.format, "gmatch": s.gmatch, "gsub": s.gsub, "match": s.match, "rep": s.repeat,
		},
	} {
		for key, f := range functions {
			library(name).RawSetString(key, s.vm.NewFunction(s.counted(f)))
		}
	}
}

// guarded closes the holes in a borrowed function.
func (s *State) guarded(name string, f glua.LGFunction) glua.LGFunction {
	var before func(*glua.LState)
	switch name {
	case "setmetatable": // would also take numbers, and the positions that must stay read-only
		before = func(vm *glua.LState) { vm.CheckTable(1) }
	case "error":
		before = func(*glua.LState) { s.errorLine = s.line() }
	case "insert", "rawset":
		before = func(vm *glua.LState) { s.Spend(listSteps(vm.Get(2))) }
	case "byte": // would return every byte
		before = func(vm *glua.LState) {
			if vm.GetTop() == 1 {
				vm.Push(glua.LNumber(1))
			}
		}
	default:
		return f
	}
	return func(vm *glua.LState) int {
		before(vm)
		return f(vm)
	}
}

// counted makes a function pay for its call and its results.
func (s *State) counted(f glua.LGFunction) glua.LGFunction {
	return func(vm *glua.LState) int {
		results := f(vm)
		s.Spend(callSteps + results)
		for i := 1; i <= results; i++ {
			if text, ok := vm.Get(-i).(glua.LString); ok {
				// A copy, since a part of a string would keep the whole alive, unmeasured.
				vm.Replace(-i, s.text(strings.Clone(string(text))))
			}
		}
		return results
	}
}

// count returns its arguments, having paid for storing them or for using the first as an index.
func (s *State) count(vm *glua.LState) int {
	s.meter.fuel -= vm.GetTop()/8 + listSteps(vm.Get(1))
	return vm.GetTop()
}

func listSteps(index glua.LValue) int {
	if n, ok := index.(glua.LNumber); ok && n > 0 && n < maxList {
		return int(n) / 256
	}
	return 0
}

func push(vm *glua.LState, values ...glua.LValue) int {
	for _, v := range values {
		vm.Push(v)
	}
	return len(values)
}

// apply calls a function of the script from within the library.
func apply(vm *glua.LState, function glua.LValue, args ...glua.LValue) glua.LValue {
	vm.Push(function)
	vm.Call(push(vm, args...), 1)
	result := vm.Get(-1)
	vm.Pop(1)
	return result
}
