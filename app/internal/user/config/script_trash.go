package config

import (
	"errors"
	"io/fs"

	"colony/app/internal/user/store"
)

// DeleteScript deletes one of the user's scripts, and keeps it for [store.TrashDays].
func (c *Config) DeleteScript(name string) error { return c.Folder().Trash(ScriptFile(name)) }

// DeletedScripts returns the scripts that can be restored, the last deleted first.
func (c *Config) DeletedScripts() []store.Trashed { return c.Folder().Trashed(scriptFolder, ScriptExt) }

// RestoreScript brings a script back, and returns its name: the old one, with a number if that is taken by now.
func (c *Config) RestoreScript(t store.Trashed) (string, error) {
	for n := 1; ; n++ {
		name := store.Numbered(t.Name, n)
		if err := c.Folder().Restore(t, ScriptFile(name)); !errors.Is(err, fs.ErrExist) {
			return name, err
		}
	}
}
