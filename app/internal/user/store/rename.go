package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Rename moves a file. It may change only the letter case. If the name is taken, the error is [fs.ErrExist].
func (f *Folder) Rename(from, to string) error {
	sameFile := strings.EqualFold(from, to) && !slices.Contains(f.Files(path.Dir(to)), path.Base(to))
	if f.Exists(to) && !sameFile {
		return &fs.PathError{Op: "rename", Path: f.Path(to), Err: fs.ErrExist}
	}
	return f.move(from, to)
}

func (f *Folder) move(from, to string) error {
	if err := errors.Join(checkLocal(from), checkLocal(to)); err != nil {
		return err
	}
	if f.dir != "" {
		if err := os.MkdirAll(filepath.Dir(f.Path(to)), 0o755); err != nil {
			return err
		}
		return rename(f.Path(from), f.Path(to))
	}
	data, err := f.store.read(from)
	if err == nil {
		err = f.store.write(to, data)
	}
	if err != nil {
		return err
	}
	return f.store.remove(from)
}

// rename is os.Rename, but on Windows waits for a virus scanner or another reader to let go of either file.
func rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return retryWhileInUse(func() error { return os.Rename(from, to) }, time.Sleep)
}

// Windows's codes for a file that another process has open.
const (
	errAccessDenied     = syscall.Errno(5)
	errSharingViolation = syscall.Errno(32)
)

// retryWhileInUse gives up after pauses of about a second in all.
func retryWhileInUse(try func() error, sleep func(time.Duration)) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		inUse := errors.Is(err, errAccessDenied) || errors.Is(err, errSharingViolation)
		if !inUse || pause > time.Second {
			return err
		}
		sleep(pause)
	}
}
