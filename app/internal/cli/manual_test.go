package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/app/internal/cli/clitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/app/internal/user/tomlfile"
	"colony/scripts"
)

func readPage(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

var example = regexp.MustCompile("(?:Save this as `(.+)`:\n\n)?```(\\w+)\n((?s:.*?))```")

// A reader follows the page from the top: saves each file, checks it, and types each command.
func TestEveryExampleOfScriptsAndSettingsRuns(t *testing.T) {
	for _, name := range []string{"scripting.md", "configuration.md"} {
		t.Run(name, func(t *testing.T) {
			page, folder := readPage(t, name), clitest.InFreshFolder(t)
			blocks := example.FindAllStringSubmatch(page, -1)
			if len(blocks) == 0 || len(blocks) != strings.Count(page, "```")/2 {
				t.Fatalf("found only %d examples", len(blocks))
			}
			for _, block := range blocks {
				follow(t, folder, block[1], block[2], block[3])
			}
		})
	}
}

func follow(t *testing.T, folder *store.Folder, file, language, text string) {
	t.Helper()
	if file == "" {
		file = "example." + language
	}
	if err := folder.Write(file, []byte(text)); err != nil {
		t.Fatal(err)
	}
	commands := map[string]string{
		"sh": text, "lua": "colony script check " + file, "toml": "colony config --config " + file,
	}[language]
	if strings.HasPrefix(file, "themes/") {
		return // the commands after it load it
	}
	for line := range strings.Lines(commands) {
		if strings.Contains(line, "colony tune") || strings.Contains(line, "--games 200") {
			line += " --games 8" // the reader's takes minutes
		}
		output, exit := clitest.RunLine(t, line)
		if exit != 0 || output == "" && !strings.Contains(line, "config set") {
			t.Errorf("%s exits with %d:\n%s", line, exit, output)
		}
	}
}

func TestEveryKeyIsInTheManualWithItsDefault(t *testing.T) {
	page := readPage(t, "configuration.md")
	cfg, _ := config.Load(config.Sources{})
	placeholders := [][2]string{
		{`^(game\.presets|life\.rules|ai\.personalities)\.[^.]+`, "$1.NAME"},
		{`^ai\.levels\.\d`, "ai.levels.N"}, {`(NAME\.weights)\.\w+`, "$1.FEATURE"},
	}
	var keys []string
	for _, v := range cfg.Values() {
		key := v.Key
		for _, p := range placeholders {
			key = regexp.MustCompile(p[0]).ReplaceAllString(key, p[1])
		}
		row := "| `" + key + "` |"
		if regexp.MustCompile(`^(version|window\.|play\.|game\.presets\.standard\.|ai\.\w+$)`).MatchString(v.Key) {
			row += " `" + v.Text + "` |"
		}
		keys = append(keys, key)
		if !strings.Contains(page, row) {
			t.Errorf("docs/configuration.md lacks the row %s", row)
		}
	}
	theme, _ := cfg.Theme(config.System)
	for _, e := range tomlfile.Flatten(theme) {
		keys = append(keys, e.Key.String())
		if !strings.Contains(page, "`"+e.Key.String()+"`") {
			t.Errorf("docs/configuration.md lacks the theme's %s", e.Key)
		}
	}
	for _, row := range regexp.MustCompile("(?m)^\\| `([^`]+)`").FindAllStringSubmatch(page, -1) {
		if !slices.Contains(keys, row[1]) {
			t.Errorf("docs/configuration.md lists %s, which does not exist", row[1])
		}
	}
}

func TestTheWholeAPIAndEveryScriptAreInTheManual(t *testing.T) {
	page := readPage(t, "scripting.md")
	defined := regexp.MustCompile(`(?m)^(?:function \w+(:\w+\()|(\w+) = nil)`)
	for _, name := range defined.FindAllStringSubmatch(scripts.Definitions, -1) {
		if !strings.Contains(page, name[1]+name[2]) {
			t.Errorf("docs/scripting.md lacks %s", name[0])
		}
	}
	cfg, _ := config.Load(config.Sources{})
	for _, script := range cfg.Scripts() {
		if row := "| `" + script.Name + "` | " + script.Kind.String(); !strings.Contains(page, row) {
			t.Errorf("docs/scripting.md lacks the row %s", row)
		}
	}
}
