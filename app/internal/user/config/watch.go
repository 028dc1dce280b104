package config

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets an editor finish saving, which often takes several steps.
const settleTime = 100 * time.Millisecond

// Watch calls changed, from another goroutine, soon after a file of settings, a theme or a script
// in the user's folder changes, until the context ends. It does not call [Config.Reload].
// It costs nothing while nothing changes. In a browser it reports the changes of other tabs.
func (c *Config) Watch(ctx context.Context, changed func()) error {
	folder := c.Folder()
	if folder.Dir() == "" {
		folder.store.watch(ctx, func(name string) {
			if c.concerns(folder.Path(name)) {
				changed()
			}
		})
		return nil
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	// Folders are watched, since an editor that saves by renaming would end the watch on a file.
	dirs := []string{folder.Dir(), folder.Path(themeFolder), folder.Path(scriptFolder)}
	if c.sources.File != "" {
		dirs = append(dirs, filepath.Dir(c.sources.File))
	}
	for _, dir := range dirs {
		if err == nil {
			err = os.MkdirAll(dir, 0o755)
		}
		if err == nil {
			err = watcher.Add(dir)
		}
	}
	if err != nil {
		_ = watcher.Close() // the first error is the one to report
		return err
	}
	go func() {
		defer func() { _ = watcher.Close() }() // nobody is left to tell
		c.relay(ctx, watcher, changed)
	}()
	return nil
}

func (c *Config) relay(ctx context.Context, watcher *fsnotify.Watcher, changed func()) {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-settled:
			changed()
		case <-watcher.Errors: // events were lost
			settled = time.After(settleTime)
		case event := <-watcher.Events:
			if event.Op != fsnotify.Chmod && c.concerns(filepath.Clean(event.Name)) {
				settled = time.After(settleTime)
			}
		}
	}
}

func (c *Config) concerns(path string) bool {
	folder := c.Folder()
	return slices.Contains([]string{folder.Path(FileName), filepath.Clean(c.sources.File)}, path) ||
		filepath.Ext(path) == scriptExt ||
		filepath.Ext(path) == themeExt && filepath.Dir(path) == folder.Path(themeFolder)
}
