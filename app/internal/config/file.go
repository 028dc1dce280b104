package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// maxText is the size of the largest file of settings or theme.
const maxText = 256 << 10

// WriteFile replaces the file at path in one step: whenever the program is stopped, the file holds
// either the old content or the new. A link is followed, and permissions are kept.
func WriteFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode().Perm(); !info.Mode().IsRegular() {
			return os.WriteFile(path, data, mode) // a pipe or a device must not be replaced
		}
	}
	if mode&0o200 == 0 {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
	}
	if err := replace(path, data, mode); err != nil {
		if cause := errors.Unwrap(err); cause != nil {
			err = cause // the draft's name means nothing to the user
		}
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	return nil
}

func readFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	return readAll(path, file, limit)
}

func readAll(name string, r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("%s: the file is larger than %d KB", name, limit>>10)
	}
	return data, err
}
