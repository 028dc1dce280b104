// Package store keeps the user's files: on a disk, in a browser's IndexedDB, or in memory. It does not read them.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// Folder is where the user's files are kept. Names in it use forward slashes. It caches nothing, so
// it shows at once what another running copy has written.
type Folder struct {
	dir   string
	store keyValueStore // the files, if there is no dir

	updating sync.Mutex
}

// UserFolder returns $COLONY_HOME, or else "colony" in the system's place for settings. Where there
// is neither, files are kept in memory.
func UserFolder() *Folder {
	if dir := os.Getenv("COLONY_HOME"); dir != "" {
		return FolderAt(dir)
	}
	if dir, err := os.UserConfigDir(); err == nil {
		return FolderAt(filepath.Join(dir, "colony"))
	}
	return FolderAt("")
}

// FolderAt returns the folder dir, which is made on the first write. With "" it is kept in memory.
func FolderAt(dir string) *Folder { return &Folder{dir: dir, store: &memoryStore{}} }

// Dir returns the folder's path, or "" if it is kept in memory.
func (f *Folder) Dir() string { return f.dir }

// Path returns the path of a file in the folder.
func (f *Folder) Path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// MaxStored bounds what [Folder.Read] takes into memory.
const MaxStored = 64 << 20

// Read returns a file's content. The error for a missing one is [fs.ErrNotExist].
func (f *Folder) Read(name string) ([]byte, error) { return f.ReadAtMost(name, MaxStored) }

// ReadAtMost is [Folder.Read] for a file that must not be larger than limit.
func (f *Folder) ReadAtMost(name string, limit int) ([]byte, error) {
	if err := checkLocal(name); err != nil {
		return nil, err
	}
	if f.dir != "" {
		return ReadFile(f.Path(name), limit)
	}
	return f.store.read(name)
}

// Write replaces a file in one step, as [WriteFile] does, and makes the folders that it needs.
// If the disk or the browser's storage is full, the file stays as it was.
func (f *Folder) Write(name string, data []byte) error {
	if err := checkLocal(name); err != nil {
		return err
	}
	if f.dir != "" {
		if err := os.MkdirAll(filepath.Dir(f.Path(name)), 0o755); err != nil {
			return err
		}
		return WriteFile(f.Path(name), data)
	}
	return f.store.write(name, data)
}

// Remove deletes a file. One that does not exist is no error.
func (f *Folder) Remove(name string) error {
	if err := checkLocal(name); err != nil {
		return err
	}
	if f.dir != "" {
		if err := os.Remove(f.Path(name)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	return f.store.remove(name)
}

func checkLocal(name string) error {
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		return &fs.PathError{Op: "open", Path: name, Err: errors.New("the name leads out of the user's folder")}
	}
	return nil
}

// Exists reports whether there is a file of this name.
func (f *Folder) Exists(name string) bool {
	if f.dir == "" {
		_, err := f.Read(name)
		return err == nil
	}
	return !f.ModTime(name).IsZero()
}

// ModTime returns when a file was written. It is zero for a missing file, and where the folder is not on a disk.
func (f *Folder) ModTime(name string) time.Time {
	if f.dir != "" && checkLocal(name) == nil {
		if info, err := os.Stat(f.Path(name)); err == nil {
			return info.ModTime()
		}
	}
	return time.Time{}
}
