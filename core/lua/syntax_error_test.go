package lua

import (
	"strings"
	"testing"

	"colony/scripts"
)

func TestAStrayCharacterIsNamed(t *testing.T) {
	for text, message := range map[string]string{
		`x = “a”`:        `“ is a curly quote: type " instead`,
		`x = "é" .. ‘a’`: `‘ is a curly quote: type ' instead`,
		`x = 1 – 2`:      `– is a dash: type - instead`,
		`x = −2`:         `− is a dash: type - instead`,
		"x =\u00a01":     `a no-break space (U+00A0): type a plain space`,
		"x =\u20031":     `a special space (U+2003)`,
		"x\u200b = 1":    `an invisible character (U+200B): delete it`,
		`x = 2 × 3`:      `type * instead`,
		`x = 1 != 2`:     `! is not part of Lua: type ~= instead`,
		`вес = 1`:        `в cannot be in a name`,
		"x = \x93a\x94":  `not UTF-8`,
		`x = $`:          `U+0024 '$' can stand only in a string`,
		`x = 1e+ + 2`:    `"1e+ " is not a number`,
	} {
		for _, firstLine := range []string{"-- “fine”\n", "\ufeff-- “fine”\r\n", "#!lua\r"} {
			_, err := Compile(Source{"test.lua", firstLine + text})
			wantFailure(t, err, 2, message)
		}
	}
}

func TestASyntaxErrorSaysWhatWasExpected(t *testing.T) {
	for text, message := range map[string]string{
		"if n > 1\n  n = n + 1\nend":        `expected "then" after '1'`,
		"if n > 1 -- é\n\n  f()\nend":       `expected "then" after '1'`,
		"for i = 1, 3\n  f()\nend":          `expected "do" after '3'`,
		"for k, v pairs(t) do end":          `expected "in" after 'v'`,
		"x = f('a'\ny = 2":                  `expected ")" after ''a''`,
		"x = {1 2}":                         `expected "," after '1'`,
		"x = t[1\n":                         `expected "]" after '1'`,
		"x = 1 +\nif x then end":            `expected a value after '+'`,
		"x = t.\nif x then end":             `expected a name after '.'`,
		"function f\n  return 1\nend":       `expected "()" after 'f'`,
		"function f() if x then return 1\n": `expected "end" after '1'`,
		"if x = 1 then end":                 `expected "==", not "="`,
		"if x them\nend":                    `expected "then", not "them"`,
		"retrun 5":                          `expected "return", not "retrun"`,
		"if x then end end":                 `'end' does not belong here`,
		"x = ] ] ]":                         `syntax error near ']'`,
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			_, err := Compile(Source{"test.lua", strings.ReplaceAll("y = 0\n"+text, "\n", lineEnd)})
			wantFailure(t, err, 2, message)
		}
	}
}

func TestAnyDamageToAScriptIsExplained(t *testing.T) {
	text, _ := scripts.Files.ReadFile("heartland.lua")
	for at := range text {
		for _, damaged := range []string{string(text[:at]), string(text[:at]) + string(text[at+1:])} {
			_, err := Compile(Source{"test.lua", damaged})
			if err != nil && strings.Contains(err.Error(), "cannot be compiled") {
				t.Fatalf("%v in %s", err, damaged)
			}
		}
	}
}
