package store

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets an editor finish saving, which often takes several steps.
const settleTime = 100 * time.Millisecond

// Watch calls changed, from another goroutine, soon after a wanted file in one of dirs changes, until the context
// ends. It costs nothing while nothing changes. In a browser it reports the changes of other tabs.
func (f *Folder) Watch(ctx context.Context, dirs []string, wanted func(path string) bool, changed func()) error {
	if f.dir == "" {
		f.store.watch(ctx, func(name string) {
			if wanted(f.Path(name)) {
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
	for _, dir := range dirs {
		if err := cmp.Or(os.MkdirAll(dir, 0o755), watcher.Add(dir)); err != nil {
			return errors.Join(err, watcher.Close())
		}
	}
	go relay(ctx, watcher, wanted, changed)
	return nil
}

func relay(ctx context.Context, watcher *fsnotify.Watcher, wanted func(path string) bool, changed func()) {
	defer func() { _ = watcher.Close() }() // nobody is left to tell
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
			if event.Op != fsnotify.Chmod && wanted(filepath.Clean(event.Name)) {
				settled = time.After(settleTime)
			}
		}
	}
}
