package tomlfile

import (
	"strings"
	"testing"
)

func TestAUsualSlipSaysWhatToType(t *testing.T) {
	const path = "single quotes"
	for line, want := range map[string]string{
		`theme = “dark”`:                  `“ is a curly quote: type " instead`,
		`theme = "dark”`:                  `” is a curly quote: type " instead`,
		`theme = ‘dark’`:                  `‘ is a curly quote: type ' instead`,
		`list = ["a – b", –1] # “why”`:    `– is a dash: type - instead`,
		"theme\u00a0= 1":                  "a no-break space",
		`script = "C:\Users\me\a.lua"`:    path,
		`script = "D:\games\a.lua"`:       path,
		`script = "my\scripts\a.lua"`:     path,
		`script = "my\users\a.lua"`:       path,
		`folder = "my\"`:                  path,
		`script = "C:\temp\new.lua"`:      path,
		`rules = ["a", "rules\fire.lua"]`: path,
		`about = "“a”" 1 # –`:             "expected",
	} {
		for _, end := range []string{"", "\n", "\r\nb = 2\r\n"} {
			_, err := Parse("a.toml", "a = 1\n"+line+end)
			if err == nil || !strings.HasPrefix(err.Error(), "a.toml:2: ") || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %s", line+end, err, want)
			}
		}
	}
}

func TestSoundStringsGetNoHint(t *testing.T) {
	if _, err := Parse("a.toml", `a = 'C:\temp\new.lua'
b = "C:\\temp\\new.lua"
c = "A: “one” – two\nthree"`); err != nil {
		t.Error(err)
	}
}
