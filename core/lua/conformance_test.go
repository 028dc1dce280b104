package lua

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

const longList = `local u = {} for i = 1, 70000 do u[i] = i end `

// conformance has a body for each way in which the interpreter departs from Lua 5.1, and its results.
var conformance = map[string]string{
	// Assignment and scope.
	`local p = {} local q = p p.k, p = 7, 0 return q.k, p`:                     "7 0",
	`local r, t = 1, {} r = t.none and 2 return r`:                             "nil",
	`local r, t = 1, {k = 2} r = (t.k or 3) and r return r`:                    "1",
	`return (function(...) local a, b = 1, 2 a = (...) return a, b end)(5, 6)`: "5 2",
	`local t = {} return (pcall(function(a) ("s").k = 1 end, t)), t.k`:         "false nil",
	`local g = 4 local g = function() return g end return g()`:                 "4",
	// Constructors.
	`return #{1, 2, k = tostring(3)}`:                                                 "2",
	`local t = {` + strings.Repeat("1,", 50) + `unpack{2, 3}} return #t, t[1], t[52]`: "52 1 3",
	`local t = {` + strings.Repeat("1,", 50) + `k = {}, 2} return #t, t[1], t[51]`:    "51 1 2",
	`local t = {` + strings.Repeat("1,", 25600) + `2} return #t, t[25551], t[25601]`:  "25601 1 2",
	// Loops.
	`for _ in pairs{1, 2} do if false then local x end end return 1`:               "1",
	`local n = 0 repeat if nil then n = 9 end n = n + 1 until n > 2 return n`:      "3",
	`for _ in pairs{1} do break end return 2`:                                      "2",
	`do local a, b, c = 1, 2, 3 end for s in function(s, c) emit(s, c) end do end`: "nil nil",
	`local g for i = 1, 2 do if i then local x = 5 g = function() return x end break end end local a, b, c, d, ` +
		`e, h = 0, 0, 0, 0, 0, 0 return g()`: "5",
	`local n = 0 while true do do break end end for _ in pairs{1} do break end for _ in pairs{1} do n = n + 1 ` +
		`end return n`: "1",
	`local n = 0 for _ in pairs{1} do local function g() for _ in pairs{1} do break end n = n + 1 end g() ` +
		`end return n`: "1",
	// Numbers.
	`return 0010, 1e999, 0xffffffffffffffffff > 0, 1 % 0.1, -4 % 2 .. "", 5 % math.huge`: `10 inf true 0 "0" nan`,

	`return 1e15, 1 / 3, 2 ^ 53, 1e14 - 1, ` +
		`math.log10(1000) == 3, math.mod(-1, 3)`: "1e+15 0.33333333333333 9.007199254741e+15 99999999999999 true -1",

	`return tonumber("1e1"), tonumber("1_0.0"), tonumber("0x1.8"), "011" * 1, math.abs("-012")`: "10 nil 1.5 11 12",
	// Lists.
	`local t = {1, 2, 3} t[3] = nil table.insert(t, 1, 0) return table.remove(t), #t`: "2 2",

	`local t, n = {1, 2, k = 3}, 0 for k in pairs(t) do n = n + 1 if k == 2 then table.remove(t) end end return n`: "3",
	longList + `return #u, u[65536], getmetatable(u), table.maxn(u), ` +
		`table.concat(u, "", 65535, 65536), unpack(u, 70000)`: `70000 65536 nil 70000 "6553565536" 70000`,
	longList + `u[#u + 1] = 1 table.insert(u, 2) table.insert(u, 1, 0) ` +
		`return #u, u[65537], table.remove(u, 2), table.remove(u), #u`: "70003 65536 1 2 70001",
	longList + `table.sort(u, function(a, b) return a > b end) local n = 0 for _ in ipairs(u) do n = n + 1 end ` +
		`return n, u[1], u[n]`: "70000 70000 1",
	`local u = {} for i = 1, 70000 do table.insert(u, i) end return #u, u[65536]`:     "70000 65536",
	`local u = {} for i = 66000, 1, -1 do rawset(u, i, i) end return #u`:              "66000",
	`local u = {[65535] = 1, [65536] = 1} for i = 1, 65534 do u[i] = 1 end return #u`: "65536",
	`local u = {} local v = setmetatable({}, {__newindex = u}) ` +
		`for i = 1, 65540 do v[i] = i end return #u, #v`: "65540 0",
	// Errors.
	`local n = 1 local function get() return n end pcall(error) ` +
		`pcall(function() pcall(type, 1) n.x = 1 end) n = 2 return get()`: "2",
	`local g pcall(function() local x = 3 g = function() return x end error() end) return g(7, 8)`: "3",
	`return pcall(error, "e")`: `false "e"`,
	`return xpcall(function() error({k = 1}) end, function(e) return e.k, 2 end)`:      "false 1",
	`return (xpcall(error, error)), xpcall(function(...) return 1, ... end, error, 2)`: "false true 1",
	`return pcall(assert, false, "stack overflow")`:                                    `false "stack overflow"`,
	`return (pcall(function() error("stack overflow") end))`:                           `false`,
	"local t = setmetatable({}, {__newindex = function() error('e', 2) end})\n" +
		"return pcall(function() t[t] = 1 end)": `false "script:16: e"`,
}

func TestScriptsComputeWhatLuaComputes(t *testing.T) {
	for body, want := range conformance {
		if got := inSandbox(body); got != want {
			t.Errorf("%.200s\n got %s\nwant %s", body, got, want)
		}
	}
}

func TestTheExpectedResultsAreLuas(t *testing.T) {
	bodies := slices.Sorted(maps.Keys(conformance))
	for i, got := range inReference(t, bodies) {
		if want := conformance[bodies[i]]; got != want {
			t.Errorf("%.200s\nLua gives %s, not %s", bodies[i], got, want)
		}
	}
}

// Lua 5.1 has no goto, but released scripts may use it. It follows Lua 5.2.
func TestGotoClosesOnlyTheLocalsThatItLeaves(t *testing.T) {
	const body = `local n, kept = 0, {} local function add() n = n + 1 end
		for i = 1, 2 do
			do local x = i kept[i] = function() return x end goto continue end
			::continue::
			goto last
			::last:: add()
		end
		return n, kept[1](), kept[2]()`
	if got := inSandbox(body); got != "2 1 2" {
		t.Errorf("got %s", got)
	}
}

func TestSharedCases(t *testing.T) {
	data, err := os.ReadFile("../../../shared/data/lua.tsv")
	if err != nil {
		t.Skip("the shared test data is absent:", err)
	}
	for line := range strings.Lines(string(data)) {
		body, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		got, err := run("return tostring((function() "+body+" end)())", Brief, 1)
		if err != nil || got.String() != want {
			t.Errorf("%s = %v, %v; want %s", body, got, err, want)
		}
	}
}
