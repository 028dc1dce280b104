package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// All returns the sorted names of the files in the folder and all below it. Links are followed.
// It leaves out what is named with a leading dot: locks, drafts and notes that concern only this device.
func (f *Folder) All() (names []string, err error) {
	if f.dir == "" {
		names = slices.DeleteFunc(f.store.names(), IsHidden)
	} else if names, err = f.below("."); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	slices.Sort(names)
	return names, err
}

// IsHidden reports whether [Folder.All] leaves a name out.
func IsHidden(name string) bool { return strings.Contains("/"+name, "/.") }

func (f *Folder) below(subfolder string) (names []string, err error) {
	entries, err := os.ReadDir(f.Path(subfolder))
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := path.Join(subfolder, entry.Name())
		switch info, err := os.Stat(f.Path(name)); {
		case IsHidden(name), errors.Is(err, fs.ErrNotExist):
		case err != nil: // such as links in a circle
			return nil, err
		case info.IsDir():
			more, err := f.below(name)
			if err != nil {
				return nil, err
			}
			names = append(names, more...)
		case info.Mode().IsRegular():
			names = append(names, name)
		}
	}
	return names, nil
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
