package config

import (
	"errors"
	"path/filepath"
	"testing"

	"colony/ai/eval"
	"colony/app/internal/user/store"
)

func TestTheFilesOfTheFirstReleaseStillOpen(t *testing.T) {
	cfg, err := Load(Sources{Folder: store.FolderAt(filepath.Join("testdata", "version1"))})
	if err != nil {
		t.Fatal(err)
	}
	settings := cfg.Settings()
	theme, themeErr := cfg.Theme(settings.Window.Theme)
	rules, rulesErr := cfg.Rules(settings.Play.Rules, settings.Play.Variant)
	computer, playerErr := cfg.Player(settings.Play.Opponent())
	if err := errors.Join(themeErr, rulesErr, playerErr); err != nil {
		t.Fatal(err)
	}
	if !theme.Dark || rules.Players != 3 || rules.Variant == nil || computer.Weights[eval.Territory] != 0.25 {
		t.Errorf("got the rules %v and the player %+v", rules, computer)
	}
	for _, name := range cfg.Folder().List(scriptFolder, ScriptExt) {
		source, _ := cfg.Script(name)
		if _, err := cfg.CheckScript(t.Context(), source, "classic"); err != nil {
			t.Error(err)
		}
	}
}
