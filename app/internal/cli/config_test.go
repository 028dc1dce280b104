package cli_test

import (
	"strings"
	"testing"

	"colony/app/internal/cli/clitest"
)

func TestTheCommandsForSettingsAndScripts(t *testing.T) {
	folder := clitest.InFreshFolder(t)
	for name, text := range map[string]string{
		"typo.toml":   "\n[ai.weights]\nmobilty = 1",
		"nan.lua":     "print('hello')\nfunction evaluate() return 0/0 end",
		"wires.rle":   "x = 3, y = 1, rule = WireWorld\nBAC!",
		"path.rle":    "x = 1, y = 1, rule = ./nan.lua\no!",
		"config.toml": "# mine\nplay.level = 99 # too high\n",
	} {
		if err := folder.Write(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct {
		line string
		exit int
		want string
	}{
		{"colony config", 1, "config.toml:2: play.level must be from 1 to 8, not 99"},
		{"colony config init", 1, "is left as it is"},
		{"colony config set window.theme dark", 1, "not saved"},
		{"colony config set play.level 4", 0, ""},
		{"colony config get play.level", 0, "config.toml:2\n"},
		{"colony config set ai.weights.tempo -0.5", 0, ""},
		{"colony config get ai.weights.tempo", 0, "= -0.5 "},
		{"colony config get ai.weights.tempo --set ai.weights.tempo=2", 0, "# --set"},
		{"colony config get ai.weigths.tempo", 1, `did you mean "ai.weights.tempo"?`},
		{
			"colony config --config typo.toml", 1,
			`typo.toml:3: unknown key ai.weights.mobilty: did you mean "mobility"?`,
		},
		{"colony config --config missing.toml", 1, "missing.toml"},
		{"colony config --set window.theme=drak", 1, `did you mean "dark"?`},
		{"colony config --set tempo", 1, "is not KEY=VALUE"},
		{"colony script check", 2, "--help"},
		{"colony script check nan.lua", 1, "print: hello\ncolony: nan.lua:2: evaluate must return a finite number"},
		{"colony script check missing.lua", 1, "missing.lua"},
		{"colony script copy nan.lua mine", 0, "mine.lua"},
		{"colony script copy hunter mine", 1, "is left as it is"},
		{"colony analyze startpos --script hermit", 0, "+"},
		{"colony life run wires.rle --gens 1 --json", 0, `"population":3,"rule":"wireworld"`},
		{"colony life run path.rle", 1, `rule "./nan.lua"`},
	} {
		if output, exit := clitest.RunLine(t, step.line); exit != step.exit || !strings.Contains(output, step.want) {
			t.Errorf("%s exits with %d:\n%s", step.line, exit, output)
		}
	}
	saved, _ := folder.Read("config.toml")
	if !strings.HasPrefix(string(saved), "# mine\nplay.level = 4 # too high\n") {
		t.Errorf("the settings are now %q", saved)
	}
}
