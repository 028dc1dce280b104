package lua

import (
	"strings"
	"testing"
	"time"
)

func TestNoLimitCanBeCaught(t *testing.T) {
	limits := map[string]string{
		`while true do end`:                                        "steps",
		`local function g() g() end g()`:                           "nested more than",
		`unpack({}, 1, 1e9)`:                                       "too many values",
		`local s = ("x"):rep(1e9)`:                                 "at most 16 KB",
		`string.find("", ("."):rep(300))`:                          "too long",
		`setmetatable({[65535] = 1, [65536] = 1}, {})`:             "at most 65535 items",
		`local u = setmetatable({}, {}) u[65535], u[65536] = 1, 1`: "at most 65535 items",
	}
	for body, message := range limits {
		breach := "function() " + body + " end"
		for _, catch := range []string{
			"pcall(" + breach + ")", "pcall(pcall, " + breach + ")", "xpcall(" + breach + ", type)",
			"xpcall(error, " + breach + ")",
		} {
			_, err := run(catch+" return 1", Brief, 1)
			wantFailure(t, err, 2, message)
		}
	}
	_, err := run(`pcall(function() while true do kept = {kept, [60000] = 1} end end) return 1`, Long, 1)
	wantFailure(t, err, 2, "more than 8 MB")
}

// clock returns a watchdog's clock that moves on by so much whenever it is read.
func clock(tick time.Duration) func() time.Time {
	now := time.Unix(0, 0)
	return func() time.Time {
		now = now.Add(tick)
		return now
	}
}

func TestPausesAreNotHeldAgainstAScript(t *testing.T) {
	program := mustCompile(t, "for i = 1, 1e6 do end function f() end")
	program.Limits.Now = clock(time.Hour) // some 4,000 pauses
	if _, err := hookOf(program, Brief); err != nil {
		t.Error(err)
	}
}

func TestTheWatchdogStopsSlowInstructions(t *testing.T) {
	program := mustCompile(t, "\nwhile true do end")
	program.Limits.Now = clock(2 * time.Millisecond)
	_, err := hookOf(program, Brief)
	wantFailure(t, err, 2, "taking too long")
}

func TestEachCallHasItsWholeBudget(t *testing.T) {
	if _, err := run(`for i = 1, 99990 do end`, Brief, 20); err != nil {
		t.Error(err)
	}
	_, err := run(`for i = 1, 100300 do end`, Brief, 1)
	wantFailure(t, err, 2, "100000 steps")
}

func TestAStoreIntoALongListCostsNoMore(t *testing.T) {
	if _, err := run(`for i = 1, 15000 do kept[i] = i end`, Brief, 2); err != nil {
		t.Error(err)
	}
}

func BenchmarkLanguage(b *testing.B) {
	for _, c := range []struct{ name, statement string }{
		{"arithmetic", "a = a * 0.5 + i"},
		{"modulo", "a = i % 7"},
		{"parity", "a = i % 2"},
		{"logic", "a = i > 50 and a or i"},
		{"swap", "a, b = b, a"},
		{"store", "kept[i] = a"},
		{"math", "a = math.max(math.abs(a), i)"},
		{"ipairs", "for _, x in ipairs(list) do a = x end"},
		{"pairs", "for _, x in pairs(list) do a = x end"},
		{"insert", "table.insert(list, i) table.remove(list)"},
		{"concat", `a = i .. "," .. b`},
	} {
		b.Run(c.name, func(b *testing.B) {
			program := mustCompile(b,
				"kept = {} function f() local a, b, list = 1, 2, {1, 2, 3} for i = 1, 100 do "+c.statement+" end end")
			hook, err := hookOf(program, Brief)
			for err == nil && b.Loop() {
				_, err = hook.Call()
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func TestAProgramCanBeStopped(t *testing.T) {
	program := mustCompile(t, "print() while true do end")
	program.OnPrint(func(string) { program.Stop() })
	_, err := hookOf(program, Brief)
	wantFailure(t, err, 1, "stopped")
	if strings.Contains(err.Error(), "endless") {
		t.Errorf("it ran on: %v", err)
	}
}
