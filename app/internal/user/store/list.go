package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// List returns the sorted names of the files in a subfolder that end in ext, without that ending.
func (f *Folder) List(subfolder, ext string) []string {
	var names []string
	for _, file := range f.Files(subfolder) {
		if name, ok := strings.CutSuffix(file, ext); ok && name != "" && name[0] != '.' {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Files returns the names of all the files in a subfolder.
func (f *Folder) Files(subfolder string) (files []string) {
	if f.dir != "" {
		entries, _ := os.ReadDir(f.Path(subfolder)) // a missing folder is an empty one
		for _, entry := range entries {
			if !entry.IsDir() {
				files = append(files, entry.Name())
			}
		}
		return files
	}
	for _, name := range f.store.names() {
		if path.Dir(name) == subfolder {
			files = append(files, path.Base(name))
		}
	}
	return files
}

// All returns the sorted names of the files in the folder and all below it. Links are followed.
// It leaves out what is named with a leading dot: locks, temporary files and notes that concern only this device.
func (f *Folder) All() (names []string, err error) {
	if f.dir == "" {
		names = slices.DeleteFunc(f.store.names(), IsHidden)
	} else {
		names, err = f.below(".")
	}
	if errors.Is(err, fs.ErrNotExist) {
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
