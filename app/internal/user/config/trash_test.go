package config

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"colony/app/internal/user/store"
)

func TestADeletedScriptIsKeptForThirtyDays(t *testing.T) {
	for _, dir := range []string{t.TempDir(), ""} {
		synctest.Test(t, func(t *testing.T) {
			folder := store.FolderAt(dir)
			c, err := Load(Sources{Folder: folder})
			for _, text := range []string{"first", "second", "third"} {
				err = errors.Join(err, folder.Write(ScriptFile("my_own"), []byte(text)), c.DeleteScript("my_own"))
			}
			if err != nil || folder.Exists(ScriptFile("my_own")) {
				t.Fatalf("the script was not deleted: %v", err)
			}

			time.Sleep(store.TrashDays*24*time.Hour - time.Minute)
			for _, want := range [][2]string{{"my_own", "third"}, {"my_own-2", "second"}} {
				name, err := c.RestoreScript(c.DeletedScripts()[0])
				if source, _ := c.Script(name); err != nil || [2]string{name, source.Text} != want {
					t.Errorf("restored %q as %s, want %q: %v", source.Text, name, want, err)
				}
			}
			last := c.DeletedScripts()
			if len(last) != 1 || last[0].DaysLeft() != 1 {
				t.Fatalf("left are %v", last)
			}
			time.Sleep(2 * time.Minute)
			if len(c.DeletedScripts()) > 0 || folder.Exists(last[0].File) {
				t.Error("a script has outlasted its time")
			}
		})
	}
}
