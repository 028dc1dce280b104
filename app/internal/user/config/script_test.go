package config

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/user/store"
	"colony/core/lua"
)

func TestEveryBuiltInScriptAndPersonalityWorks(t *testing.T) {
	cfg := loadWith(t)
	kinds := map[lua.Kind]int{}
	for _, info := range cfg.Scripts() {
		source, err := cfg.Script(info.Name)
		if err == nil {
			_, err = cfg.CheckScript(t.Context(), source, "classic players=3")
		}
		kinds[info.Kind]++
		if err != nil || info.About == "" {
			t.Errorf("%+v: %v", info, err)
		}
	}
	if kinds[lua.Player] < 4 || kinds[lua.Variant] < 2 || kinds[lua.LifeRule] < 4 {
		t.Errorf("the kinds are %v", kinds)
	}
	for name := range cfg.Settings().AI.Personalities {
		if _, err := cfg.Player(Opponent{Personality: name}); err != nil {
			t.Error(err)
		}
	}
}

func TestWithNoSettingsThePlayerIsTheDefault(t *testing.T) {
	if got, err := loadWith(t).Player(Opponent{}); err != nil || got != player.DefaultSettings() {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestWeightsComeFromSettingsThenPersonalityThenScript(t *testing.T) {
	cfg := loadWith(t, FileName, `
		[ai]
		weights = { hexes = 5, tempo = 5, herd = 5 }
		levels.2.depth = 7
		[ai.personalities.mine]
		weights = { tempo = 6, herd = 6 }
		script = "mine"`,
		ScriptFile("mine"), "\ufeff#!/usr/bin/lua\r\nweights.herd = weights.herd + 1\r\n")
	got, err := cfg.Player(Opponent{Level: 2, Personality: "Mine"})
	level := player.DefaultLevel(2)
	level.Depth = 7
	w := got.Weights
	if err != nil || w[eval.Hexes] != 5 || w[eval.Tempo] != 6 || w[eval.Herd] != 7 || got.Level != level {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestWhereScriptsAreFound(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	disk := store.FolderAt(dir)
	for name, text := range map[string]string{
		"here.lua": "-- here", "sub/extra.toml": "", "sub/beside.lua": "-- beside",
	} {
		if err := disk.Write(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	cfg, err := Load(Sources{
		Folder: folderWith(t, ScriptFile("hunter"), "-- my own"), File: filepath.Join("sub", "extra.toml"),
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"here.lua": "here", disk.Path("here.lua"): "here", "beside.lua": "beside", "hunter": "my own",
		"hunter.lua": "my own", "hermit": "Lays", "scripts/hermit.lua": "Lays",
	} {
		if source, err := cfg.Script(name); err != nil || !strings.HasPrefix(source.About(), want) {
			t.Errorf("%s is %q, %v", name, source.About(), err)
		}
	}
	for name, want := range map[string]string{
		"hermt": `did you mean "hermit"?`, "sub/hermit.lua": "no such file", "": "no script",
	} {
		_, err := cfg.Script(name)
		wantError(t, err, want)
	}
	_, err = cfg.Player(Opponent{Script: "wireworld"})
	wantError(t, err, "is a Life rule, not a script for a player")
}

func TestAPresetCarriesItsVariant(t *testing.T) {
	cfg := loadWith(t, FileName, "game.presets.even.variant = 'halves'")
	for variant, want := range map[string]string{"": "halves.lua", "heartland": "heartland.lua"} {
		rules, err := cfg.Rules("even", variant)
		if source, _ := lua.SourceOf(rules.Variant); err != nil || source.Name != want {
			t.Errorf("got %q, %v, want %s", source.Name, err, want)
		}
	}
}

func TestNamesForNewScripts(t *testing.T) {
	good := []string{"mine", "мой-2", "a_b"}
	for _, name := range append([]string{"", "a b", "../a", "a.lua", "NUL", "-x", strings.Repeat("a", 41)}, good...) {
		if err := CheckScriptName(name); (err == nil) != slices.Contains(good, name) {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestWatchSeesSettingsThemesAndScripts(t *testing.T) {
	cfg, _ := Load(Sources{Folder: store.FolderAt(filepath.Join(t.TempDir(), "new"))})
	changes := make(chan struct{}, 100)
	if err := cfg.Watch(t.Context(), func() { changes <- struct{}{} }); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{FileName, "themes/a.toml", ScriptFile("a")} {
		if err := cfg.Folder().Write(name, nil); err != nil {
			t.Fatal(err)
		}
		select {
		case <-changes:
		case <-time.After(time.Minute):
			t.Fatal("no word of", name)
		}
	}
	if cfg.concerns(cfg.Folder().Path("game.toml")) {
		t.Error("saving a game would reload the settings")
	}
}
