package lua

import "testing"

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
