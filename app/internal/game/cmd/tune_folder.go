package cmd

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"colony/ai/train"
	"colony/app/internal/user/store"
)

// networksFolder is where one run of training writes its networks.
type networksFolder struct {
	path     string
	messages io.Writer
	written  bool
}

// write replaces the files of this run. Those of an earlier run are moved to a folder of their own first.
func (f *networksFolder) write(trained *train.Training) (err error) {
	if !f.written {
		if err := f.keepEarlier(trained.Replaces()); err != nil {
			return err
		}
		f.written = true
	}
	for name, data := range trained.Files {
		err = errors.Join(err, store.WriteFile(filepath.Join(f.path, name), data))
	}
	return err
}

func (f *networksFolder) keepEarlier(names []string) (err error) {
	kept := ""
	for _, name := range names {
		path := filepath.Join(f.path, name)
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if kept == "" {
			if kept, err = f.makeEarlier(); err != nil {
				return err
			}
			fmt.Fprintf(f.messages, "The networks that were in %s are kept in %s.\n", f.path, kept)
		}
		if err := os.Rename(path, filepath.Join(kept, name)); err != nil {
			return err
		}
	}
	return nil
}

func (f *networksFolder) makeEarlier() (string, error) {
	for number := 1; ; number++ {
		path := filepath.Join(f.path, fmt.Sprint("earlier-", number))
		if err := os.Mkdir(path, 0o755); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}
