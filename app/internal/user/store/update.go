package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockFile = ".lock"
	// lockTimeout ends the wait for a copy that was suspended while it held the lock.
	lockTimeout = 10 * time.Second
	lockRetry   = 2 * time.Millisecond
)

// Update replaces a file with what edit makes of it, while every other Update of the folder waits,
// in this process or another. An error from edit leaves the file alone. Calls must not be nested.
func (f *Folder) Update(name string, edit func(old []byte, exists bool) ([]byte, error)) error {
	return f.UpdateAtMost(name, MaxStored, edit)
}

// Create writes a new file. If the name is taken, the error is [fs.ErrExist].
func (f *Folder) Create(name string, data []byte) error {
	return f.Update(name, func(_ []byte, exists bool) ([]byte, error) {
		if exists {
			return nil, &fs.PathError{Op: "create", Path: f.Path(name), Err: fs.ErrExist}
		}
		return data, nil
	})
}

// Add writes a file unless the folder has it already. If another file has its name, it takes a numbered one.
// It returns the name that the data have, and whether they are new.
func (f *Folder) Add(name string, data []byte) (stored string, added bool, err error) {
	subfolder, file := path.Split(name)
	ext := path.Ext(file)
	for n := 1; ; n++ {
		stored = subfolder + Numbered(strings.TrimSuffix(file, ext), n) + ext
		switch old, err := f.Read(stored); {
		case errors.Is(err, fs.ErrNotExist):
			err = f.Create(stored, data)
			return stored, err == nil, err
		case err != nil, slices.Equal(old, data):
			return stored, false, err
		}
	}
}

// MaxName is the most letters in the name of a script, without its extension.
const MaxName = 40

// Numbered returns a name, and for n above 1 its nth stand-in, which is no longer than [MaxName].
func Numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%.*s-%d", MaxName-1-len(strconv.Itoa(n)), name, n)
}

// UpdateAtMost is [Folder.Update] for a file that must not be larger than limit.
func (f *Folder) UpdateAtMost(name string, limit int, edit func(old []byte, exists bool) ([]byte, error)) error {
	f.updating.Lock()
	defer f.updating.Unlock()
	if f.dir != "" {
		lock, err := f.lock()
		if err != nil {
			return err
		}
		defer func() { _ = lock.Unlock() }() // it ends with the process at the latest
	}
	old, err := f.ReadAtMost(name, limit)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data, err := edit(old, err == nil)
	if err != nil {
		return err
	}
	return f.Write(name, data)
}

// lock keeps other processes out. The system releases the lock of one that is killed.
func (f *Folder) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(f.dir, 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(f.Path(lockFile), flock.SetPermissions(0o666))
	// Other errors are ignored: a file system that has no locks must still take the write.
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%s is held by another copy of Colony that does not answer", lock.Path())
	}
	return lock, nil
}
