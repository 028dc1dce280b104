package lua

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func TestAnErrorHasKeysForItsMessageAndItsParts(t *testing.T) {
	for body, want := range map[string][]string{
		`x = = 1`:                     {"'%.40s' does not belong here"},
		`break`:                       {"no loop to break"},
		`x = “a”`:                     {"%c is a curly quote: type %s instead"},
		`while true do end`:           {"stopped after %d steps in one call: is there an endless loop?"},
		`return "a" .. {}`:            {"a table", "attempt to join %v to a string"},
		`select(0)`:                   {"it is out of range", "bad argument #%s to %s (%v)"},
		`math.abs({})`:                {"number", "table", "%v expected, got %v", "bad argument #%s to %s (%v)"},
		`local x = 1 x.y = 1`:         {"a number", "attempt to index %v with the key '%s'"},
		`return 1 < {}`:               {"number", "table", "attempt to compare %v with %v"},
		`for i = 1, {} do end`:        {"for statement %s must be a number"},
		`return -{}`:                  {"attempt to negate something that is not a number"},
		`return hex(0, 0).distanse`:   {"hex", "did you mean %q?", "a %v has no %.40q: %v"},
		`assert(false)`:               {"assertion failed!"},
		`error("a table 100%")`:       {"%s"},
		`pcall(select, 0) error("e")`: {"%s"},

		`error(select(2, pcall(math.random)))`: {
			"a rule must give the same answer every time, so it cannot use random numbers",
		},
	} {
		_, err := run(body, Brief, 1)
		failure, ok := errors.AsType[*Error](err)
		if !ok {
			t.Fatalf("%s gives %v", body, err)
		}
		var keys []string
		english := failure.Message.Translate(func(key string, args ...any) string {
			keys = append(keys, key)
			return fmt.Sprintf(key, args...)
		})
		if english != failure.Message.String() || !slices.Equal(keys, want) {
			t.Errorf("%s gives %q, which is %q with the keys %q", body, failure.Message, english, keys)
		}
	}
}
