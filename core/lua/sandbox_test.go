package lua

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/sandbox"
)

// testAllowance is reached sooner than the real one.
const testAllowance = 8 << 20

func mustCompile(tb testing.TB, text string) *Program {
	tb.Helper()
	program, err := Compile(Source{"test.lua", text})
	if err != nil {
		tb.Fatal(err)
	}
	return program
}

// hookOf loads a state whose script defines the function f.
func hookOf(program *Program, budget sandbox.Budget) (*Hook, error) {
	s := program.NewState()
	s.OpenGame()
	if err := s.Load("f"); err != nil {
		return nil, err
	}
	return s.Hook("f", budget)
}

// run calls body, which starts on line 2, up to so many times and returns its last result.
func run(body string, budget sandbox.Budget, times int) (result glua.LValue, err error) {
	program, err := Compile(Source{"test.lua", "kept = {} function f()\n" + body + "\nend"})
	if err != nil {
		return nil, err
	}
	program.Limits.Memory = testAllowance
	hook, err := hookOf(program, budget)
	for i := 0; i < times && err == nil; i++ {
		result, err = hook.Call()
	}
	return result, err
}

func wantFailure(t *testing.T, err error, line int, message string) {
	t.Helper()
	failure, ok := errors.AsType[*Error](err)
	if !ok || failure.File != "test.lua" || failure.Line != line ||
		!strings.Contains(failure.Message.String(), message) {
		t.Errorf("got %v, want %q at line %d", err, message, line)
	}
}

const big = `local s = ("x"):rep(16000) `

// endless would each run for hours, or crash the program at once.
var endless = map[string]struct{ body, message string }{
	"loop":            {`while true do end`, "steps"},
	"goto":            {`::again:: goto again`, "steps"},
	"recursion":       {`return 1 + f()`, "nested more than"},
	"tail calls":      {`return f()`, "nested more than"},
	"index recursion": {`return setmetatable({}, {__index = function(t, k) return t[k] end}).x`, "nested more than"},
	"index cycle":     {`local t = {} t.__index = t return setmetatable(t, t).x`, "too many recursions"},
	"rep":             {`return ("x"):rep(1e10)`, "at most 16 KB"},
	"doubling":        {`local s = "x" while true do s = s .. s end`, "at most 16 KB"},
	"gsub growth":     {big + `return s:gsub(".", s)`, "at most 16 KB"},
	"gsub template":   {big + `return s:gsub(".+", ("%0"):rep(999))`, "at most 16 KB"},
	"format growth":   {big + `return ("%s%s"):format(s, s)`, "at most 16 KB"},
	"format width":    {`return ("%999999d"):format(1)`, "not a format"},
	"format a cycle":  {`kept[1] = kept return ("%d"):format(kept)`, "number expected"},
	"concat growth":   {big + `return table.concat({1, 2, 3}, s)`, "at most 16 KB"},
	"quote growth":    {`return ("%q"):format(("\0"):rep(16000))`, "at most 16 KB"},
	"backtracking":    {big + `return s:find(".-.-.-.-.-y")`, "steps"},
	"optional items":  {big + `return s:match(("x?"):rep(60) .. "y")`, "steps"},
	"balanced":        {`return ("("):rep(16000):gsub("%b()", "")`, "steps"},
	"long pattern":    {big + `return s:find(("("):rep(9000))`, "too long"},
	"unpack":          {`return unpack({}, 1, 1e9)`, "too many values"},
	"growing varargs": {`local function g(...) return g(1, 2, 3, ...) end g(unpack({}, 1, 2000))`, "too many values"},
	"sort": {
		`for i = 1, 5000 do kept[i] = i end table.sort(kept, rawequal) table.sort(kept, tostring)`, "steps",
	},
	"huge message": {big + `error(s)`, "xxx..."},
}

// greedy each keep a little more on every call, in a different corner of the interpreter.
var greedy = map[string]string{
	"strings":       big + `kept[#kept + 1] = s`,
	"tables":        `for i = 1, 1000 do kept = {kept, a = 1} end`,
	"closures":      `for i = 1, 1000 do local before = kept kept = function() return before end end`,
	"sparse lists":  `kept = {kept, [65000] = 1}`,
	"by insert":     `kept = {kept} table.insert(kept, 65000, 1)`,
	"varargs":       `kept = {kept, unpack({}, 1, 5000)}`,
	"deleted keys":  `local key = {[60000] = 1} kept[key] = 1 kept[key] = nil`,
	"removed items": `kept = {kept, {[60000] = 1}} table.remove(kept)`,
	"metatables":    `kept = setmetatable({[60000] = 1}, kept)`,
	"iterators":     big + `kept[#kept + 1] = s:gmatch(".")`,
	"hexes":         `n = (n or 0) + 1 for i = 1, 1000 do hex(n, i) end`,
}

func TestEndlessWorkIsStopped(t *testing.T) {
	for name, c := range endless {
		t.Run(name, func(t *testing.T) {
			_, err := run(c.body, Brief, 1)
			wantFailure(t, err, 2, c.message)
		})
	}
}

func TestGreedIsStopped(t *testing.T) {
	for name, body := range greedy {
		t.Run(name, func(t *testing.T) {
			_, err := run(body, Long, 20_000)
			wantFailure(t, err, 2, "more than 8 MB")
		})
	}
}

func TestLoadingHasLimitsToo(t *testing.T) {
	program := mustCompile(t, "\n\nwhile true do end")
	program.Limits.Steps = 500_000
	_, err := hookOf(program, Brief)
	wantFailure(t, err, 3, "after 500000 steps")
}

func TestOneThreadsOverrunStopsTheOthers(t *testing.T) {
	program := mustCompile(t, "function f()\nwhile true do end end")
	patient, _ := hookOf(program, Long)
	brief, _ := hookOf(program, Brief)
	for _, hook := range []*Hook{brief, patient} {
		_, err := hook.Call()
		wantFailure(t, err, 2, "100000 steps")
	}
}

func TestThreadsShareOneAllowance(t *testing.T) {
	program := mustCompile(t, "kept = {}\nfor i = 1, 100 do kept[i] = ('x'):rep(16000) end function f() end")
	program.Limits.Memory = testAllowance
	for range 12 {
		if _, err := hookOf(program, Brief); err != nil {
			t.Fatal("states that are gone still count:", err)
		}
	}
	hooks, errs := make([]*Hook, 12), make([]error, 12)
	var threads sync.WaitGroup
	for i := range hooks {
		threads.Go(func() { hooks[i], errs[i] = hookOf(program, Brief) })
	}
	threads.Wait()
	wantFailure(t, errors.Join(errs...), 2, "more than 8 MB")
	runtime.KeepAlive(hooks)
}

func TestOnlyWhatAScriptKeepsCounts(t *testing.T) {
	others := make([]byte, 4*testAllowance)
	if _, err := run(big+`kept = {s, {[60000] = 1}}`, Brief, 100); err != nil {
		t.Error(err)
	}
	runtime.KeepAlive(others)
}

func TestNothingReachesOutside(t *testing.T) {
	result, err := run(`local names = {}
		for _, library in ipairs{_G, string, table} do for name in pairs(library) do names[#names + 1] = name end end
		return table.concat(names, " ")`, Brief, 1)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Fields(
		`_G _VERSION assert error getmetatable hex ipairs math next pairs pcall xpcall print rawequal rawget
		rawset select setmetatable string table tonumber tostring type unpack f kept
		byte char find format gmatch gsub len lower match rep reverse sub upper concat getn insert maxn remove sort`)
	got := strings.Fields(result.String())
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("a script sees %v", got)
	}
}

func TestErrorsNameTheirLine(t *testing.T) {
	for body, message := range map[string]string{
		`os.exit(1)`:                    "os is not available",
		`return kept.a.b`:               "nil with the key 'b'",
		`return -missing`:               "not a number",
		`return #missing`:               "take the length",
		`kept.load()`:                   "not a function",
		`dofile("x")`:                   "dofile is not available",
		`error("plain", 0)`:             "plain",
		`error({})`:                     "an error that is a table",
		`return error("tail")`:          "tail",
		`error("a\nb\27[2J")`:           "a b [2J",
		`assert(false, "100%")`:         "100%",
		`return "a" .. nil`:             "attempt to join nil",
		`hex(0, 0).q = 1`:               "a hex is read-only",
		`setmetatable(hex(0, 0), {})`:   "table expected",
		`return hex(0, 0).distanse`:     `did you mean "distance"?`,
		`return hex(0, 0).neighbour(1)`: "with a colon",
		`return hex(0.5, 0)`:            "whole number",
		`return math.random()`:          "same answer every time",
		`x = = 1`:                       "'=' does not belong here",
		`break`:                         "no loop to break",
		`x = ` + strings.Repeat("not ", 9000) + "1":                "nested more than",
		`x = 1` + strings.Repeat("+x", 9000):                       "nested more than",
		strings.Repeat("do ", 5000) + strings.Repeat("end ", 5000): "nested more than",
	} {
		_, err := run(body, Brief, 1)
		wantFailure(t, err, 2, message)
	}
	_, err := Compile(Source{"test.lua", strings.Repeat(" ", MaxSource+1)})
	wantFailure(t, err, 1, "larger than 64 KB")
	_, err = Compile(Source{"test.lua", "function f()\n\nreturn 1\n"})
	wantFailure(t, err, 3, `expected "end" after '1'`)
}
