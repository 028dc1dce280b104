package lua

import (
	"slices"
	"testing"
)

// The rewritten operations and the library's own functions must still be Lua 5.1.
func TestTheLanguageIsLua(t *testing.T) {
	const prelude = `local function all(...)
		local t = {} for i = 1, select("#", ...) do t[i] = tostring((select(i, ...))) end
		return table.concat(t, "|") end
		local function two() return "a", "b" end
		local function each(...) local t = {} for a, b in ... do t[#t + 1] = a .. (b or "") end return unpack(t) end `
	for expression, want := range map[string]string{
		`1 .. "-" .. 2.5`:                           "1-2.5",
		`two() .. two()`:                            "aa",
		`#{two(), two()}, #{(two())}`:               "3|1",
		`({[two()] = 1}).a`:                         "1",
		`(function(...) return ... end)(1, nil, 3)`: "1|nil|3",
		`(function() return two() end)()`:           "a|b",
		`(function(t) t[1], t[2] = t[2], t[1] return t[1], t[2] end){1, 2}`:               "2|1",
		`(function(a, b) a, b = b, a return a, b end)(1, 2)`:                              "2|1",
		`"x" .. setmetatable({}, {__concat = function(a) return a .. "!" end})`:           "x!",
		`(function(t) t[6e7] = 1 return t[6e7], #t end){}`:                                "1|0",
		`(function(a, b) a, b = b, a + b return a, b end)(1, 2)`:                          "2|3",
		`(function(a, b, c) a, b, c = c, two() return a, b, c end)(1, 2, 3)`:              "3|a|b",
		`(function(a, b) a, b = b return a, b end)(1, 2)`:                                 "2|nil",
		`(function(t, i) t[i], i = 5, i + 1 return t[1], i end)({}, 1)`:                   "5|2",
		`(function(a) a = {a, a} return a[1], a[2] end)(4)`:                               "4|4",
		`(function(a, b) a = b and a or 7 b = not b return a, b end)(4, false)`:           "7|true",
		`(function(a) a = "<" .. a .. a return a end)(4)`:                                 "<44",
		`(function(a) local b = 1 a = b and "<" .. a or 0 return a, b end)(4)`:            "<4|1",
		`(function(a) local b = 1 a = nil or "<" .. a return a, b end)(4)`:                "<4|1",
		`(function(a) local b = 1 a = (tostring(a)) a = -tostring(a) return a, b end)(4)`: "-4|1",
		`("abc"):byte()`:                "97",
		`("ab"):rep(2), ("ab"):rep(-1)`: "abab|",
		`("%5.1f|%-3d|%03x|%s|%c|%%|%g"):format(1.25, 7, 255, true, 65, 1/3)`:     "  1.2|7  |0ff|true|A|%|0.333333",
		`table.concat({1, "b", 3}, ", ", 2)`:                                      "b, 3",
		`(function(t) t[4] = nil table.sort(t) return unpack(t) end){3, 1, 2, 9}`: "1|2|3",

		`(function(t) table.sort(t, function(a, b) return a > b end) return unpack(t) end){1, 3, 2}`: "3|2|1",

		`("a.b"):find(".", 1, true)`:                                                     "2|2",
		`("abcabc"):find("b(c)", -3)`:                                                    "5|6|c",
		`("abc"):find(""), ("abc"):find("^b")`:                                           "1|nil",
		`("B36/S23"):match("^B(%d*)/S(%d*)$")`:                                           "36|23",
		`("  trim  "):match("^%s*(.-)%s*$")`:                                             "trim",
		`("flaaap"):match("()aa()")`:                                                     "3|5",
		`("f(a(b))c"):match("%b()")`:                                                     "(a(b))",
		`("say 'hi' now"):match("(['\"])(.-)%1")`:                                        "'|hi",
		`("THE (quick) fox"):find("%f[%a]%a+", 2)`:                                       "6|10",
		`("a-]Z9"):match("[]%-a]+"), ("ab1"):match("[^a-z]"), ("ab1"):match("%A")`:       "a-]|1|1",
		`("a$b"):match("a$b"), ("ab"):match("ax?b+")`:                                    "a$b|ab",
		`("hello world"):gsub("(%w+)", "%1 %0", 1)`:                                      "hello hello world|1",
		`("abc"):gsub("", "-")`:                                                          "-a-b-c-|4",
		`("abc"):gsub("%w*", "x")`:                                                       "xx|2",
		`("aaa"):gsub("^a", "%%")`:                                                       "%aa|1",
		`("$a $b"):gsub("%$(%w)", {a = 1})`:                                              "1 $b|2",
		`("a b"):gsub("%a", string.upper)`:                                               "A B|2",
		`each(("k=v, x=y"):gmatch("(%w)=(%w)"))`:                                         "kv|xy",
		`hex(1, 2) == hex(0, 2):neighbour(1), hex(2, -1), hex(0, 0):distance(hex(2, 1))`: "true|2,-1|3",
	} {
		got, err := run(prelude+"return all("+expression+")", Brief, 1)
		if err != nil || got.String() != want {
			t.Errorf("%s = %v, %v; want %s", expression, got, err, want)
		}
	}
}

func TestPrintIsKeptAndBounded(t *testing.T) {
	program := mustCompile(t, `for i = 1, 1000 do print(i, "a\27", nil) end function f() end`)
	if _, err := hookOf(program, Brief); err != nil {
		t.Fatal(err)
	}
	if got := program.Output(); len(got) != 20 || !slices.Equal(got[:2], []string{"1 a  nil", "2 a  nil"}) {
		t.Errorf("got %q", got)
	}
}

func TestEveryPrintedLineIsReceived(t *testing.T) {
	program := mustCompile(t, `for i = 1, 100 do print(i, "a\nb") end function f() end`)
	var got []string
	program.OnPrint(func(line string) { got = append(got, line) })
	if _, err := hookOf(program, Brief); err != nil || len(got) != 100 || got[99] != "100 a b" {
		t.Errorf("got %q, %v", got, err)
	}
}
