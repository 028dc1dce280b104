package scripttext

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/ai/script"
	"colony/app/internal/text/i18n"
	"colony/app/internal/user/tomlfile"
	"colony/core/lua"
	"colony/core/split"
	"colony/scripts"
)

func speak(t *testing.T, language string) {
	t.Helper()
	i18n.Use(language)
	t.Cleanup(func() { i18n.Use("en") })
}

// failureOf tries a script of any kind.
func failureOf(t *testing.T, text string) error {
	t.Helper()
	program, err := lua.Compile(lua.Source{Name: "a.lua", Text: text})
	if err != nil {
		return err
	}
	return script.Try(t.Context(), program, split.Standard(), player.DefaultSettings())
}

func inChoose(body string) string { return "function choose(p, m) " + body + " end" }

var faulty = []string{
	"x = = 1", "x", "if x then", "x = 'a\n", "x = [[", "--[[", "x = 0x", "x = 1 ~ 2", "break", "x = 1e+ + 1",
	"function f() return ... end",
	"x = ] ] ]", "x = 1 +", "x = t.", "if x = 1 then end", "local function bonus() end",
	"n = 0\nfunction allow_tile() n = n + 1 return n % 7 > 0 end",
	"x = “a”", "x = 1 – 2", "x = 2 × 3", "x =\u00a01", "x =\u20031", "x\u200b = 1", "x = 1 != 2", "вес = 1", "x = $",
	"x = \x93",
	strings.Repeat(" ", lua.MaxSource+1), "x = " + strings.Repeat("- ", 500) + "1", "local function f() f() end f()",
	"unpack({}, 1, 1e6)",
	"function bonus() while true do end end", "x = ('x'):rep(1e6)", "string.find('', ('.'):rep(999))", "os.exit()",
	"setmetatable({[65535] = 1, [65536] = 1}, {})",
	"f()", "x.y = 1", "x = 1 x = x.y", "x = true x.y = 1", "x = -y", "x = #y", "x = 'a' .. {}", "x = 'a' + 1",
	"x = y * 2", "x = 1 < 'a'",
	"for i = 1, x do end", "_G[x] = 1", "assert(false)", "error({})", "math.abs({})", "type()", "select(0)",
	"math.random(0)",
	"string.format('%y')", "table.insert({})", "table.concat({{}})", "string.find('', '(')", "string.find('', '[')",
	"string.gsub('a', 'a', '%2')",
	"function bonu() end", "x = 1", "bonus = 'a'", "function bonus() end", "function allow_tile() end",
	"function score() return {} end",
	"function allow_tile() return math.random() end", "function allow_placement() return false end",
	"function next_state() return 7 end", "grid = 1 function next_state() end", "states = 1 function next_state() end",
	"states = 99 function next_state() end", "states = 3 function next_state() return 1 end",
	inChoose("p.x = 1"), inChoose("return p.tunr"), inChoose("return p.qqqqq"), inChoose("p.held(1)"),
	inChoose("p:held(9)"),
	inChoose("p:owner(1)"), inChoose("hex(0.5, 1)"), inChoose("p:after()"), inChoose("p:features(1)"),
	inChoose("return 1"),
	inChoose("return '@0,0'"), inChoose("p:after('0,0+1,0+2,0+3,0')"),
	"weights = 1", "weights.tempi = 1", "weights.tempo = {}", "weights.tempo = 1e9",
	"param()", "param('1', 0, 0, 1)", "param('a', 0, 0, 1) param('a', 0, 0, 1)", "param('a', 0, 1, 0)",
	"param('a', 2, 0, 1)",
	"param('level', 0, 0, 1)", "for i = 1, 99 do param('a' .. i, 0, 0, 1) end", inChoose("param('a', 0, 0, 1)"),
	inChoose("p:contacts(1, 'edge', {})"), inChoose("p:contacts(1, 'egde')"), inChoose("p:contacts(1, 1)"),
	inChoose("return p.rules.x"), inChoose("p:after('0,0>1,0:1')"),
}

// englishWord matches words that are in nearly every English message and in no name of Lua or the API.
var englishWord = regexp.MustCompile(
	`\b(the|an|is|are|to|of|be|it|must|has|near|than|with|got|expected|attempt|number|table|string) `)

func TestErrorsAreTranslated(t *testing.T) {
	for _, text := range faulty {
		failure, ok := errors.AsType[*lua.Error](failureOf(t, text))
		if !ok {
			t.Fatalf("%.60q does not fail", text)
		}
		english := failure.Message.String()
		speak(t, "en")
		if Message(failure.Message) != english {
			t.Errorf("in English %q becomes %q", failure.Message, Message(failure.Message))
		}
		for _, language := range []string{"ru", "es"} {
			speak(t, language)
			got := Message(failure.Message)
			if got == english || englishWord.MatchString(got+" ") || strings.Contains(got, "%!") {
				t.Errorf("%s: %q becomes %q", language, failure.Message, got)
			}
		}
	}
}

func TestAnErrorKeepsItsPlaceAndItsOwnWords(t *testing.T) {
	speak(t, "ru")
	_, mistake := tomlfile.Parse("a.toml", "a = “b”")
	var settings struct {
		On bool `toml:"on"`
	}
	wrongType := &tomlfile.Error{File: "a.toml", Line: 2}
	wrongType.Err = tomlfile.Assign(&settings, tomlfile.Entry{Key: tomlfile.Key{"on"}, Value: int64(1)})
	wrapped := fmt.Errorf("hunter: %w", failureOf(t, "\nbonus = 'a table'"))
	for err, want := range map[error]string{
		wrapped:                       `hunter: a.lua:2: bonus: нужна функция, а не строка "a table"`,
		failureOf(t, "error('move')"): "a.lua:1: move",

		mistake: `a.toml:1: “ — типографская кавычка: наберите вместо неё "`,

		failureOf(t, "error('the game is over')"): "a.lua:1: the game is over",
		wrongType:                  "a.toml:2: on — нужно true или false, а не 1",
		errors.New("syntax error"): "syntax error",
	} {
		if got := Error(err); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFeaturesHaveTheirLuaNamesInEnglish(t *testing.T) {
	for f := range eval.FeatureCount {
		if Feature(f) != f.String() {
			t.Errorf("%v is called %q", f, Feature(f))
		}
	}
}

func TestBuiltInScriptsAreDescribed(t *testing.T) {
	speak(t, "ru")
	names, _ := fs.Glob(scripts.Files, "*.lua")
	for _, name := range names {
		text, _ := scripts.Files.ReadFile(name)
		english, russian := lua.Source{Text: string(text)}, lua.Source{Text: Comments(string(text))}
		if about := About(english.About()); about == english.About() || about != russian.About() {
			t.Errorf("%s is described as %q and starts with %q", name, about, russian.About())
		}
		if err := failureOf(t, russian.Text); err != nil {
			t.Errorf("%s, translated: %v", name, err)
		}
	}
}

func TestTheStarterIsExplained(t *testing.T) {
	speak(t, "ru")
	text, _ := scripts.Files.ReadFile("starter.lua")
	if left := regexp.MustCompile(`-- [A-Za-z ,:]{20}.*`).FindAllString(Comments(string(text)), -1); left != nil {
		t.Errorf("still in English: %q", left)
	}
}
