package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile replaces the file at path in one step: whenever the program is stopped, the file holds
// either the old content or the new. A link is followed, and permissions are kept.
func WriteFile(path string, data []byte) error {
	target, mode, err := writeTarget(path)
	switch {
	case err != nil:
	case mode.IsRegular():
		err = replace(target, data, mode)
	default: // a pipe or a device must not be replaced
		err = os.WriteFile(target, data, mode.Perm())
	}
	return writeError(path, err)
}

// CheckWritable finds, before long work, what would keep [WriteFile] from writing to path.
func CheckWritable(path string) error {
	target, mode, err := writeTarget(path)
	if err == nil && mode.IsRegular() {
		var temp *os.File
		if temp, err = createTemp(filepath.Dir(target), mode); err == nil {
			_, err = temp.Write([]byte{0}) // a full disk still takes an empty file
			err = cmp.Or(err, temp.Close(), os.Remove(temp.Name()))
		}
	}
	if err != nil {
		return fmt.Errorf("cannot %w", writeError(path, err))
	}
	return nil
}

// writeTarget returns the file that path leads to, and the mode that it has or will have.
func writeTarget(path string) (string, fs.FileMode, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return path, 0o666, nil
	case err != nil:
		return "", 0, err
	case info.IsDir():
		return "", 0, errors.New("it is a folder")
	case info.Mode().IsRegular() && info.Mode()&0o200 == 0:
		return "", 0, fs.ErrPermission
	}
	return path, info.Mode() & (fs.ModeType | fs.ModePerm), nil
}

// writeError names the user's file in place of the temporary one.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
}

// ReadFile returns the content of a file that must not be larger than limit.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	return ReadAll(path, file, limit)
}

// ReadAll is [ReadFile] for a stream. The name is for errors.
func ReadAll(name string, r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("%s: the file is larger than %d KB", name, limit>>10)
	}
	return data, err
}
