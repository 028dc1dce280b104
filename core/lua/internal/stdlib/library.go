// Package stdlib is the part of Lua 5.1's library that scripts may use, and the operators that package
// rewrite turns into calls. Nothing in it reaches outside, and whatever could run or grow without bound
// counts its work (cost.go).
package stdlib

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/rewrite"
	"colony/core/message"
)

// These two are settings of the whole interpreter, which has no others for them.
func init() {
	glua.MaxArrayIndex = maxList
	glua.CompatVarArg = false // would copy a function's extra arguments into a table, uncounted
}

const (
	// ChunkName starts the interpreter's messages. It is fixed, so that any file's name is safe.
	ChunkName = "script"
	// MaxCalls is how deep calls may be nested.
	MaxCalls = 200
	// MaxLine is the length at which a script's own text is cut in errors and output.
	MaxLine = 300
)

// Host is what the library needs of the sandbox.
type Host struct {
	Fuel  *int   // the steps until the next check
	Check func() // is called when those run out, and throws an error if the script must stop
	Print func(line string)
}

// Library is the state of the library in one interpreter.
type Library struct {
	vm        *glua.LState
	host      Host
	random    *rand.Rand // nil in rules, which must give the same answer every time
	operators [rewrite.Operators]glua.LValue
	longList  *glua.LTable // the metatable of lists that go on past the interpreter's array

	errorLine int           // of the last call of error
	raised    glua.LValue   // by that call
	failure   *message.Text // the last error that Go code raised
	fatal     bool          // the error that is being thrown must not be caught
}

// byName is functions by name.
type byName map[string]glua.LGFunction

// Open gives a script every function that it may have. None is the interpreter's own.
func Open(vm *glua.LState, host Host) *Library {
	l, globals := &Library{vm: vm, host: host}, vm.G.Global
	l.operators = l.newOperators()
	// Results that come from the script's own functions were paid for when they were made.
	l.install(globals, byName{"pcall": l.basePCall, "xpcall": l.baseXPCall}, false)
	next, ipairsNext := vm.NewFunction(l.baseNext), vm.NewFunction(nextItem)
	l.install(globals, byName{
		"assert": l.baseAssert, "error": l.baseError, "print": l.print, "select": l.baseSelect, "unpack": baseUnpack,
		"getmetatable": l.baseGetMetatable, "setmetatable": l.baseSetMetatable,
		"rawequal": baseRawEqual, "rawget": baseRawGet, "rawset": l.baseRawSet,
		"tonumber": l.baseToNumber, "tostring": baseToString, "type": baseType,
		"pairs":  func(vm *glua.LState) int { return Push(vm, next, vm.CheckTable(1), glua.LNil) },
		"ipairs": func(vm *glua.LState) int { return Push(vm, ipairsNext, vm.CheckTable(1), Int(0)) },
	}, true)
	globals.RawSetString("next", next)
	globals.RawSetString("_G", globals)
	globals.RawSetString("_VERSION", glua.LString("Lua 5.1"))

	mathTable := l.install(vm.NewTable(), mathFunctions, false)
	mathTable.RawSetString("pi", glua.LNumber(math.Pi))
	mathTable.RawSetString("huge", glua.LNumber(math.Inf(1)))
	l.install(mathTable, byName{"random": l.mathRandom, "randomseed": l.mathRandomSeed}, true)
	globals.RawSetString("math", mathTable)

	globals.RawSetString("table", l.install(vm.NewTable(), byName{
		"concat": l.tableConcat, "getn": tableLength, "insert": l.tableInsert, "maxn": l.tableMaxN,
		"remove": l.tableRemove, "sort": l.tableSort,
	}, true))
	l.longList = l.install(vm.NewTable(), byName{"__len": tableLength}, true)

	stringTable := l.install(vm.NewTable(), byName{
		"byte": stringByte, "char": l.stringChar, "len": stringLength, "rep": l.stringRepeat,
		"sub": stringSub, "lower": changeCase('A', 'a'), "upper": changeCase('a', 'A'), "format": l.stringFormat,
		"reverse": stringReverse, "find": l.find, "gmatch": l.gmatch, "gsub": l.gsub, "match": l.match,
	}, true)
	globals.RawSetString("string", stringTable)
	vm.SetMetatable(glua.LString(""), l.stringMetatable(stringTable))
	return l
}

// Operators returns the arguments of a script that package rewrite has corrected.
func (l *Library) Operators() []glua.LValue { return l.operators[:] }

// install adds functions to a table, in a fixed order so that pairs is the same in every state.
func (l *Library) install(table *glua.LTable, functions byName, counted bool) *glua.LTable {
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		f := functions[name]
		if counted {
			f = l.Counted(f)
		}
		table.RawSetString(name, l.vm.NewFunction(f))
	}
	return table
}

// Push returns values from a Go function.
func Push(vm *glua.LState, values ...glua.LValue) int {
	for _, v := range values {
		vm.Push(v)
	}
	return len(values)
}

// apply calls a function of the script from within the library.
func apply(vm *glua.LState, function glua.LValue, args ...glua.LValue) glua.LValue {
	vm.Push(function)
	vm.Call(Push(vm, args...), 1)
	result := vm.Get(-1)
	vm.Pop(1)
	return result
}
