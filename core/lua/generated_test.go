package lua

import (
	"strings"
	"testing"
)

// The variables of a generated program keep their types, so that most programs run to the end:
// a, b and c hold anything, m and n numbers, and t and u tables. Each is at times a parameter, a
// local, an upvalue or a global. No expression assigns to one, as Lua leaves that order undefined.
const languagePrelude = `a, b, c, m, n, t, u = 1, false, "s", 2, 3, {1, 2, x = 3}, {}
local kept, turns = {}, 0
local function more() turns = turns + 1 return turns < 40 and turns % 4 > 0 end
local function id(...) return ... end
local function three() return 7, nil, 9 end
local function upto(last, i) i = (i or 0) + 1 if i <= (last or 2) then return i, last end end
local function dump(t) for i = 0, 4 do emit(t[i]) end emit(t.x, t.y, t[50], t[51], t[52]) end
local object = setmetatable({}, {__index = {pick = function(_, x, y) return y, x end},
	__call = function(_, ...) return ... end,
	__add = function() return 4 end, __mod = function() return 5 end, __concat = function() return "c" end})
`

var language = map[string][]string{
	"variable": {"a", "b", "c"},
	"counter":  {"m", "n"},
	"table":    {"t", "u"},
	"key":      {"1", "2", "3", "0", `"x"`, `"y"`, "m % 3", "n % 4"},
	"constant": {"nil", "false", "true", "1", "2.5", `"s"`},
	"order":    {"<", "<=", ">", ">=", "==", "~="},
	"number": {"‹counter›", "3", "0.7", "0010", "(‹number› + ‹number›)", "(‹number› - ‹number›)", "‹number› * ‹number›",
		"‹number› / 8",
		"(‹number› % ‹number›)", "(- ‹counter›)", "(‹test› and ‹number› or ‹number›)", "(id(‹number›))",
		`("010" + ‹number›)`,
		`select("#", ‹values›)`, `("x" + object)`, "(‹counter› % object)", "m ^ 2"},
	"test": {"‹variable›", "‹constant›", "‹number› ‹order› ‹number›", "not (‹test›)", "(‹value›) == (‹value›)",
		"‹value›",
		"(‹test› and ‹test›)", "(‹test› or ‹test›)"},
	"value": {"‹variable›", "‹constant›", "‹number›", "‹test›", "‹value› and ‹value›", "‹value› or ‹value›",
		"(‹value›)", "not ‹variable›",
		"(‹value› or ‹value›) and ‹value›", "‹table›[‹key›]", "‹table›.x", "‹multiple›", "(‹multiple›)",
		`‹counter› % 1e3 .. object`,
		"(function() return ‹variable› end)", "(‹constructor›)[‹key›]", `type(‹variable›) .. 1 / 3 .. "."`},
	"multiple": {
		"...", "three()", "id()", "id(‹values›)", "emit(‹values›)", "object:pick(‹values›)", "object(‹values›)",
		"id(id)(‹values›)",
	},
	"values": {"‹value›", "‹value›, ‹value›", "‹multiple›", "‹value›, ‹values›"},
	"fields": {"‹value›", "x = ‹value›", "‹value›, ‹fields›", "y = ‹multiple›, ‹fields›", "[0] = ‹value›; ‹fields›",
		"‹multiple›",
		"1, x = ‹multiple›", strings.Repeat("5, ", 49) + "‹fields›", strings.Repeat("6, ", 50) + "‹fields›"},
	"constructor": {"{}", "{‹fields›}"},
	"target":      {"‹variable›", "‹table›[‹key›]", "‹table›.x"},
	"iterator": {"upto", "upto, 3", "upto, 3, 1", "ipairs{‹values›}", "id(upto, 2)", "id(id)(upto, 3)", "(id(upto))",
		"object:pick(2, upto)",
		"next, {‹variable›}", "‹test› and upto or upto, 2"},
	"statement": {"emit(a, b, c, m, n)", "‹variable› = ‹value›", "‹target› = ‹value›", "‹counter› = ‹number›",
		"‹table› = ‹constructor›",
		"‹target› = ‹values›", "a, b = ‹values›", "c, t.x, a = ‹values›", "u[m % 3], m, b = ‹value›, ‹number›, ‹value›",
		"t.y, t, u = ‹value›, u, t", "t, t[n % 4], n = ‹constructor›, ‹value›, ‹number›", "m, n = n, ‹number›",
		"local ‹variable›", "local ‹variable› = ‹values›", "local c, a = ‹values›", "local ‹counter› = ‹number›",
		"local ‹table› = ‹constructor›",
		"local a = function() return a end emit(a())", "local function b() return b end emit(b())", "emit(‹values›)",
		"dump(‹table›)",
		"kept[#kept + 1] = function() m = m + 1 return ‹variable›, m end",
		"local c = ‹value› kept[#kept + 1] = function() return c end",
		"do ‹block› end", "if ‹test› then ‹block› end",
		"if ‹test› then ‹block› elseif ‹test› then ‹block› else ‹block› end",
		"while more() do ‹body› end", "while (‹test›) and more() do ‹body› end",
		"repeat ‹body› until not more() or ‹test›",
		"while true do ‹body› if not more() then break end end",
		"for n = 1, 2 do ‹body› end", "for m = 2, ‹test› and 1 or 3, -1 do ‹body› end",
		"for ‹variable› in ‹iterator› do ‹body› end", "for a, b in ‹iterator› do ‹body› end",
		"emit((function(‹parameters›) ‹block› return ‹values› end)(m, n, ‹values›))",
		"emit((pcall(function(...) ‹block› error(‹table›) end, ‹values›)))",
		"emit(xpcall(function(...) ‹block› error(m % 1 == 0 and 'e') end, function(e) return type(e) end))"},
	"parameters": {"m, n, ...", "n, m, a, ...", "m, n, b, c, ..."},
	"block":      {"‹statement›;", "", "‹statement›; ‹block›", "‹statement›; ‹statement›; ‹block›"},
	"body": {"‹block›", "do break end", "‹block› if ‹test› then ‹block› break end ‹block›",
		"if ‹constant› then ‹block› end ‹block›",
		"‹block› do ‹block› break end"},
}

func TestGeneratedProgramsAgreeWithLua(t *testing.T) {
	compareGenerated(t, func(c chooser) string {
		statements := c.several(1, 8, ";\n", func() string { return c.expand(language, "statement", 2+c.IntN(4)) })
		return languagePrelude + "local function main(" + c.oneOf("", "a, ", "b, c, ", "c, b, a, ") + "...)\n" +
			c.oneOf("", "local m, n, t, u = m, n, t, u ") + statements +
			";\nemit(a, b, c, m, n) dump(t) dump(u) end\n" +
			"main(4, false, nil, 6) for i = 1, math.min(#kept, 9) do emit(kept[i]()) end"
	})
}

// Lists never get holes here, because the length of such a list is undefined.
const libraryPrelude = `local t = {5, 3, "8", 1.5}
local function try(ok, ...) if ok then emit(select("#", ...), ...) else emit("refused") end end
local function each(...) local all = {} for a, b in ... do all[#all + 1] = a .. "," .. (b or "") end
	return table.concat(all, ";") end
`

var libraryCalls = map[string][]string{
	"index": {"0", "1", "2", "3", "4", "7", "-1", "-2", "-9", "2.0", `"2"`, "nil"},
	"number": {
		"3", "255", "-4", "0.1", "0.1 * 3", "1 / 3", "-2.5", "1e14", "123456789012345", "2 ^ 53", "1e-5", "1e100",
		"100000", "1000", `"010"`, `" 1e1 "`,
	},
	"any":   {"‹number›", "‹number›", "math.huge", "-math.huge", "1e999", "0", "nil", "{}"},
	"whole": {"0", "7", "-7", "255", "65.9", "2 ^ 40", `"12"`},
	"text": {
		`""`, `"a"`, `"Hello, World"`, `"a1 b22 (c(d))"`, `"^a^b]"`, `"Éé\255"`, `"x\n\r\0\"\\"`, "12.50", "0.1 * 3",
	},
	"numeral": {`"‹piece›"`, `"‹piece›‹piece›"`, `"‹piece›‹piece›‹piece›"`, `"‹piece›‹piece›‹piece›‹piece›"`},
	"piece":   {"0", "1", "19", "010", ".", "e", "E2", "e-", "0x", "f", "-", "+", " ", `\t`, "_", "0b", "p1", "z"},
	"pattern": {
		`"‹item›"`, `"‹item›‹item›"`, `"^‹item›‹item›"`, `"‹item›$"`, `"(‹item›)‹item›(‹item›)"`, `"()‹item›"`,
		`"(.)‹item›%1"`,
	},
	"item":  {"a", "l+", ".", ".-", "%a*", "%d+", "%W", "[^%s]+", "[a-c]?", "%b()", "%f[%w]", "]", "%^", "%u", "[%]l]"},
	"flags": {"", "5", "-6", "08", "+", " ", ".3", "9.2", ".0", "-+12.4"},
	"exact": {"floor", "ceil", "abs", "modf", "frexp", "deg", "rad"},
	"call": {"tostring(‹number›)", "tonumber(‹numeral›)", "‹numeral› + 1", "-‹numeral›", "math.abs(‹numeral›)",
		"tonumber(‹any›)",
		`tonumber("ff", 16), tonumber(" 0X1f ", 16), tonumber(101, 2), tonumber("Zz", 36), tonumber("8", 8), ` +
			`tonumber("1.5", 9)`,
		`‹number› .. ""`, "‹any› % ‹any›", "‹any› % 2, ‹any› % 1, ‹any› % 7",
		"‹any› / ‹any›", "‹any› - ‹any›", "math.‹exact›(‹any›)", "math.fmod(‹any›, ‹any›)",
		"math.mod(‹whole›, ‹whole›)", "math.max(‹any›, ‹any›)", "math.min(‹any›, ‹any›, ‹any›)",
		"math.floor(math.log10(‹number›))", "math.ldexp(‹number›, ‹index›)",
		`("%‹flags›d"):format(‹whole›)`, `("%‹flags›x %#X %o %u"):format(‹whole›, ‹whole›, ‹whole›, ‹whole›)`,
		`("%‹flags›f"):format(‹any›)`,
		`("%‹flags›g"):format(‹any›)`, `("%‹flags›E"):format(‹any›)`, `("%‹flags›s"):format(‹number›)`,
		`("%‹flags›s"):format("Éé")`,
		`("%q"):format(‹text›)`, `("%3c%%"):format(65)`, "string.sub(‹text›, ‹index›, ‹index›)",
		"string.byte(‹text›, ‹index›, ‹index›)",
		"string.rep(‹text›, ‹index›)",
		"string.upper(‹text›), string.lower(‹text›), string.reverse(‹text›), string.len(‹text›)",
		"string.char(‹index›, 97, 255)", "string.find(‹text›, ‹pattern›, ‹index›)",
		`string.find(‹text›, ")"), string.find(‹text›, ".", ‹index›, true)`,
		"string.match(‹text›, ‹pattern›, ‹index›)", "each(string.gmatch(‹text›, ‹pattern›))",
		`string.gsub(‹text›, ‹pattern›, "<%1%0>", ‹index›)`,
		"string.gsub(‹text›, ‹pattern›, ‹number›)", "string.gsub(‹text›, ‹pattern›, {a = 1 / 3, l = false})",
		"select(‹index›, 1, 2, 3)",
		"unpack(t, ‹index›, ‹index›)", "table.concat(t, ‹text›, ‹index›, ‹index›)", "table.remove(t)",
		"table.remove(t, ‹index›)",
		"table.insert(t, ‹number›)", "table.insert(t, math.min(#t + 1, 2), ‹number›)", "table.insert(t)",
		"table.insert(t, 1, 2, 3)",
		"rawset(t, #t, nil)", "rawset(t, #t, nil)", "table.maxn(t), table.getn(t), table.maxn{[‹whole›] = 1}",
		"table.sort(t, function(a, b) return tostring(a) < tostring(b) end)", "assert(‹any›, ‹text›)",
		`pcall(error, "e", ‹index› and 0)`, "pcall(error)", "pcall(assert, false, ‹text› and 'm')"},
}

func TestGeneratedLibraryCallsAgreeWithLua(t *testing.T) {
	compareGenerated(t, func(c chooser) string {
		return libraryPrelude + c.several(1, 12, "\n", func() string {
			return "try(pcall(function() return " + c.expand(libraryCalls, "call", 9) + " end))"
		}) + "\nreturn #t, unpack(t)"
	})
}
