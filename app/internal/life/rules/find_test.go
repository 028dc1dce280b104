package rules

import (
	"errors"
	"strings"
	"testing"

	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

// loadWith returns the settings of a folder in memory that holds one file.
func loadWith(t *testing.T, name, text string) *config.Config {
	t.Helper()
	folder := store.FolderAt("")
	written := folder.Write(name, []byte(text))
	cfg, err := config.Load(config.Sources{Folder: folder})
	if err := errors.Join(written, err); err != nil {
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

func TestEveryBuiltInRuleWorks(t *testing.T) {
	cfg := loadWith(t, config.FileName, "")
	for _, name := range Names(cfg) {
		if _, err := Find(cfg, name, nil); err != nil {
			t.Error(err)
		}
	}
}

func TestARuleOfTheFirstReleaseStillOpens(t *testing.T) {
	cfg, err := config.Load(config.Sources{Folder: store.FolderAt("../../user/config/testdata/version1")})
	if err != nil {
		t.Fatal(err)
	}
	if rule, err := Find(cfg, "embers", nil); err != nil || rule.States() != 4 {
		t.Errorf("got %v, %v", rule, err)
	}
}

func TestLifeRulesByName(t *testing.T) {
	cfg := loadWith(t, config.FileName, "[life.rules]\ncoral = 'B3/S45678:T8,8'\nwires = 'wireworld.lua'")
	for text, want := range map[string]string{
		"b3s23": "B3/S23", "Day-and-Night": "B3678/S34678", "coral": "B3/S45678:T8,8", "coral:P9,9": "B3/S45678:P9,9",
		"WireWorld": "wireworld", "wires:T6,6": "wireworld:T6,6", "highlife.lua:T6,6": "B36/S23:T6,6",
	} {
		if rule, err := Find(cfg, text, nil); err != nil || rule.String() != want {
			t.Errorf("%s is %v, %v, want %s", text, rule, err, want)
		}
	}
	_, err := Find(cfg, "wirewold", nil)
	wantError(t, err, "there is no wirewold.rule")
	_, err = Named(cfg, "../../../../scripts/highlife.lua", nil)
	wantError(t, err, "rule ")
}
