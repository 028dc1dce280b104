package config

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"colony/app/internal/user/store"
)

// Each copy has a Folder of its own, so only the lock on the file keeps them apart.
func TestCopiesThatSaveAtOnceLoseNoChange(t *testing.T) {
	const copies = 12
	dir := t.TempDir()
	var saving sync.WaitGroup
	for i := range copies {
		cfg, err := Load(Sources{Folder: store.FolderAt(dir)})
		if err != nil {
			t.Fatal(err)
		}
		saving.Go(func() {
			if err := cfg.SaveAssignment(fmt.Sprintf("life.rules.mine%d=B3/S2", i)); err != nil {
				t.Error(err)
			}
		})
	}
	saving.Wait()
	cfg, err := Load(Sources{Folder: store.FolderAt(dir)})
	for i := range copies {
		if name := fmt.Sprint("mine", i); cfg.Settings().Life.Rules[name] == "" {
			t.Errorf("%s is lost (%v)", name, err)
		}
	}
}

func TestACopyWithOldSettingsKeepsTheChangesOfAnother(t *testing.T) {
	dir := t.TempDir()
	first, _ := Load(Sources{Folder: store.FolderAt(dir)})
	second, _ := Load(Sources{Folder: store.FolderAt(dir)})
	err := errors.Join(
		first.Save(func(s *Settings) { s.Window.Theme = "dark" }),
		second.Save(func(s *Settings) { s.Window.Language = "ru" }),
		first.Reload())
	if got := first.Settings().Window; err != nil || got.Theme != "dark" || got.Language != "ru" {
		t.Errorf("got %+v, %v", got, err)
	}
}
