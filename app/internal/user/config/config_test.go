package config

import (
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"colony/app/internal/user/store"
	"colony/app/internal/user/tomlfile"
	"colony/core/split"
)

// folderWith returns a folder in memory that holds pairs of name and text.
func folderWith(t *testing.T, files ...string) *store.Folder {
	t.Helper()
	folder := store.FolderAt("")
	for pair := range slices.Chunk(files, 2) {
		if err := folder.Write(pair[0], []byte(pair[1])); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func loadWith(t *testing.T, files ...string) *Config {
	t.Helper()
	cfg, err := Load(Sources{Folder: folderWith(t, files...)})
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func TestEachLayerGoesOverTheOneBefore(t *testing.T) {
	extra := filepath.Join(t.TempDir(), "extra.toml")
	if err := store.WriteFile(extra, []byte("\nplay.level = 5\nplay.think_ms = 20")); err != nil {
		t.Fatal(err)
	}
	folder := folderWith(t, FileName, "[window]\ntheme = 'dark'\n[play]\nlevel = 2\nthink_ms = 10")
	cfg, err := Load(Sources{folder, extra, []string{"play.think_ms=30", "play.rules=classic stack=9"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []Value{
		{"window.language", `"system"`, "built-in"},
		{"window.theme", `"dark"`, "config.toml:2"},
		{"play.level", "5", extra + ":2"},
		{"play.think_ms", "30", "--set"},
		{"play.rules", `"classic stack=9"`, "--set"},
	} {
		if !slices.Contains(cfg.Values(), want) {
			t.Errorf("no value %v", want)
		}
	}
}

func TestMistakesNameTheirLineAndChangeNothing(t *testing.T) {
	builtIn := loadWith(t).Settings()
	for text, want := range map[string]string{
		"[window]\nthem = 'dark'":                `:3: unknown key window.them: did you mean "theme"?`,
		"[windo]\ntheme = 'dark'":                `:2: unknown key windo: did you mean "window"?`,
		"theme = 'dark'":                         `:2: unknown key theme: did you mean "theme" under [window]?`,
		"[game]\ntiles = 4":                      `did you mean "tiles" under [game.presets.standard]?`,
		"[window]\ntheme = dark":                 ":3: ",
		"window = 1":                             ":2: window is a table",
		"[window.theme]":                         ":2: window.theme must be text in quotes, not a table",
		"[[window]]":                             ":2: window is a table",
		"play.level = '3'":                       `:2: play.level must be a number, not "3"`,
		"play.level = 2.5":                       ":2: play.level must be a whole number",
		"play.level = 9999999999":                ":2: play.level is out of range",
		"play.seats = ['person']":                ":2: the number of seats must be from 2 to 4",
		"play.seats = ['person', 'compy']":       `:2: no kind of seat "compy"`,
		"play.rules = 'klassic'":                 `:2: no preset "klassic": did you mean "classic"?`,
		"game.presets.x.tiles = 0":               ":2: tiles must be from 1 to 8, not 0",
		"game.presets.x.slide = 'far'":           `:2: slide must be "farthest" or "any"`,
		"play.level = 9":                         ":2: play.level must be from 1 to 8",
		"[ai.weights]\nmobilty = 1":              `:3: unknown key ai.weights.mobilty: did you mean "mobility"?`,
		"ai.weights.tempo = 1e4":                 ":2: the weight of tempo must be from",
		"ai.personalities.x.weights.tempo = 1e4": ":2: the weight of tempo must be from",
		"[ai.levels.9]":                          ":2: unknown key ai.levels.9",
		"[ai.levels.2]\ndepth = 1\nnoise = -1":   ":4: noise must be from",
		"life.rules.x = 'B9/S'":                  `:2: rule "B9/S"`,
		"version = 2\nnew_key = 1":               ":2: this file is of version 2",
		strings.Repeat("#", maxText):             "",
	} {
		folder := store.FolderAt(t.TempDir())
		if err := folder.Write(FileName, []byte("play.think_ms = 5\n"+text)); err != nil {
			t.Fatal(err)
		}
		cfg, err := Load(Sources{Folder: folder})
		wantError(t, err, FileName)
		wantError(t, err, want)
		if !reflect.DeepEqual(cfg.Settings(), builtIn) {
			t.Errorf("%.40q changed the settings", text)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const text = "# Цвета\n[window]\ntheme = \"dark\"\n"
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
		return encoded
	}
	for _, saved := range []string{
		"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"),
		strings.ReplaceAll(text, "\n", " \t\n\n\u00a0 "), strings.TrimSpace(text), "# \xd6\xe2\xe5\xf2\xe0\n" + text,
		utf16(unicode.LittleEndian, unicode.UseBOM), utf16(unicode.BigEndian, unicode.UseBOM),
	} {
		if got := loadWith(t, FileName, saved).Settings().Window.Theme; got != "dark" {
			t.Errorf("%q gave the theme %q", saved, got)
		}
	}
	_, unmarked := Load(Sources{Folder: folderWith(t, FileName, utf16(unicode.LittleEndian, unicode.IgnoreBOM))})
	wantError(t, unmarked, "config.toml:1: files cannot contain NULL bytes; probably using UTF-16")
}

func TestTheBuiltInSettingsAreSound(t *testing.T) {
	builtIn, err := builtInLayer()
	if err = errors.Join(err, builtIn.checkOver(nil)); err != nil {
		t.Error(err)
	}
}

func TestPresets(t *testing.T) {
	cfg := loadWith(t, FileName, "[game.presets.'My game']\nstack = 9\ntile = '0,0 + 1,0 + 2,0 + 3,0'")
	mine, _ := split.Standard().With("stack=9 tile=0,0+1,0+2,0+3,0 players=3")
	small, _ := split.Standard().With("tiles=2")
	for text, want := range map[string]split.Rules{
		"": split.Standard(), "Classic": split.Classic(), "tiles=2": small, "my game players=3": mine,
	} {
		if got, err := cfg.Rules(text, ""); err != nil || got != want {
			t.Errorf("Rules(%q) = %v, %v, want %v", text, got, err, want)
		}
	}
}

func TestTheStarterChangesNothingAndHoldsEveryKey(t *testing.T) {
	if entries, err := tomlfile.Parse("", Starter()); len(slices.DeleteFunc(entries, tomlfile.Entry.IsTable)) != 1 {
		t.Errorf("the starter file sets more than its version (%v)", err)
	}
	for line := range strings.Lines(builtInText()) {
		if !strings.Contains(Starter(), line) {
			t.Errorf("the starter file lacks %q", line)
		}
	}
}

func TestSaveTakesOverTheStartersOwnLine(t *testing.T) {
	cfg := loadWith(t)
	for _, assignment := range []string{"window.theme=dark", "ai.levels.2.time_ms=7", "window.theme=light"} {
		if err := cfg.SaveAssignment(assignment); err != nil {
			t.Fatal(err)
		}
	}
	saved, _ := cfg.Folder().Read(FileName)
	if strings.Count(string(saved), "\n") != strings.Count(Starter(), "\n") ||
		cfg.Settings().AI.Levels["2"].TimeMS != 7 {
		t.Errorf("got %s", saved)
	}
}

func TestSaveKeepsComments(t *testing.T) {
	cfg := loadWith(t, FileName, "# mine\n[window]\ntheme = 'light' # by day\n")
	err := cfg.Save(func(s *Settings) {
		s.Window.Theme = "dark"
		s.Play.Seats = []string{Computer, Person, Person}
	})
	got, _ := cfg.Folder().Read(FileName)
	want := "# mine\n[window]\ntheme = \"dark\" # by day\n\n[play]\nseats = [\"computer\", \"person\", \"person\"]\n"
	if err != nil || string(got) != want || cfg.Settings().Window.Theme != "dark" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSaveRefusesABadValue(t *testing.T) {
	cfg := loadWith(t)
	wantError(t, cfg.Save(func(s *Settings) { s.Window.Language = "xx" }), `no language "xx"`)
	if _, err := cfg.Folder().Read(FileName); err == nil || cfg.Settings().Window.Language != System {
		t.Error("something changed")
	}
}

func TestSaveLeavesABrokenFileAlone(t *testing.T) {
	for _, broken := range []string{"[window\n", "[window]\nthem = 1\n"} {
		cfg, _ := Load(Sources{Folder: folderWith(t, FileName, broken)})
		wantError(t, cfg.Save(func(s *Settings) { s.Window.Theme = "dark" }), "not saved: config.toml:")
		if got, _ := cfg.Folder().Read(FileName); string(got) != broken || cfg.Settings().Window.Theme != "dark" {
			t.Errorf("the file is %q and the theme %q", got, cfg.Settings().Window.Theme)
		}
	}
}

func TestReloadSeesEditsAndOutlastsMistakes(t *testing.T) {
	cfg := loadWith(t)
	if err := cfg.Save(func(s *Settings) { s.Window.Theme = "dark" }); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"window.theme = 'light'", "window.theme = "} {
		if err := cfg.Folder().Write(FileName, []byte(text)); err != nil {
			t.Fatal(err)
		}
		if err := cfg.Reload(); cfg.Settings().Window.Theme != "light" {
			t.Errorf("after %q the theme is %q (%v)", text, cfg.Settings().Window.Theme, err)
		}
	}
}
