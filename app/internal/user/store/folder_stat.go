package store

import (
	"os"
	"time"
)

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
	if f.dir == "" || checkLocal(name) != nil {
		return time.Time{}
	}
	info, err := os.Stat(f.Path(name))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
