package lua

import (
	"maps"
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// These two are settings of the whole interpreter, which has no others for them.
func init() {
	glua.MaxArrayIndex = maxList
	glua.CompatVarArg = false // would copy a function's extra arguments into a table, uncounted
}

// library is functions by name.
type library map[string]glua.LGFunction

// openLibrary gives the script every function that it may have. None is the interpreter's own.
func (s *State) openLibrary() {
	vm, globals := s.vm, s.vm.G.Global
	// Results that come from the script's own functions were paid for when they were made.
	s.install(globals, library{"pcall": s.basePCall, "xpcall": s.baseXPCall}, false)
	next, ipairsNext := vm.NewFunction(s.baseNext), vm.NewFunction(nextItem)
	s.install(globals, library{
		"assert": s.baseAssert, "error": s.baseError, "print": s.print, "select": baseSelect, "unpack": baseUnpack,
		"getmetatable": s.baseGetMetatable, "setmetatable": s.baseSetMetatable,
		"rawequal": baseRawEqual, "rawget": baseRawGet, "rawset": s.baseRawSet,
		"tonumber": baseToNumber, "tostring": baseToString, "type": baseType,
		"pairs":  func(vm *glua.LState) int { return push(vm, next, vm.CheckTable(1), glua.LNil) },
		"ipairs": func(vm *glua.LState) int { return push(vm, ipairsNext, vm.CheckTable(1), boxed(0)) },
	}, true)
	globals.RawSetString("next", next)
	globals.RawSetString("_G", globals)
	globals.RawSetString("_VERSION", glua.LString("Lua 5.1"))

	mathTable := s.install(vm.NewTable(), mathFunctions, false)
	mathTable.RawSetString("pi", glua.LNumber(math.Pi))
	mathTable.RawSetString("huge", glua.LNumber(math.Inf(1)))
	globals.RawSetString("math", s.install(mathTable, library{"random": s.mathRandom, "randomseed": s.mathRandomSeed}, true))

	globals.RawSetString("table", s.install(vm.NewTable(), library{
		"concat": s.tableConcat, "getn": tableLength, "insert": s.tableInsert, "maxn": s.tableMaxN,
		"remove": s.tableRemove, "sort": s.tableSort,
	}, true))
	s.longList = s.install(vm.NewTable(), library{"__len": tableLength}, true)

	stringTable := s.install(vm.NewTable(), library{
		"byte": stringByte, "char": stringChar, "len": stringLength, "rep": s.stringRepeat, "reverse": stringReverse,
		"sub": stringSub, "lower": changeCase('A', 'a'), "upper": changeCase('a', 'A'), "format": s.stringFormat,
		"find": s.find, "gmatch": s.gmatch, "gsub": s.gsub, "match": s.match,
	}, true)
	globals.RawSetString("string", stringTable)
	vm.SetMetatable(glua.LString(""), s.stringMetatable(stringTable))
}

// install adds functions to a table, in a fixed order so that pairs is the same in every state.
func (s *State) install(table *glua.LTable, functions library, counted bool) *glua.LTable {
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		f := functions[name]
		if counted {
			f = s.counted(f)
		}
		table.RawSetString(name, s.vm.NewFunction(f))
	}
	return table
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
