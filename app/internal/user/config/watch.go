package config

import (
	"context"
	"path/filepath"
	"slices"
)

// Watch calls changed, from another goroutine, soon after a file of settings, a theme or a script
// in the user's folder changes, until the context ends. It does not call [Config.Reload].
func (c *Config) Watch(ctx context.Context, changed func()) error {
	folder := c.Folder()
	dirs := []string{folder.Dir(), folder.Path(themeFolder), folder.Path(scriptFolder)}
	if c.sources.File != "" {
		dirs = append(dirs, filepath.Dir(c.sources.File))
	}
	return folder.Watch(ctx, dirs, c.concerns, changed)
}

func (c *Config) concerns(path string) bool {
	folder := c.Folder()
	return slices.Contains([]string{folder.Path(FileName), filepath.Clean(c.sources.File)}, path) ||
		filepath.Ext(path) == ScriptExt ||
		filepath.Ext(path) == themeExt && filepath.Dir(path) == folder.Path(themeFolder)
}
