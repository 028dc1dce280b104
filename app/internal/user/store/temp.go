package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"sync"
	"syscall"
)

// tempName matches a temporary file, which is renamed over its target. The name holds the ID of the process
// that writes it, but for those of the first release.
var tempName = regexp.MustCompile(`^\.colony-(?:(\d+)-)?[A-Z2-7]{26}$`)

// replace writes a temporary file beside path and renames it.
func replace(path string, data []byte, mode fs.FileMode) error {
	for {
		temp, err := createTemp(filepath.Dir(path), mode)
		if err != nil {
			return err
		}
		_, err = temp.Write(data)
		err = cmp.Or(err, temp.Sync(), temp.Close())
		if err == nil {
			err = rename(temp.Name(), path)
		}
		if err == nil {
			return nil
		}
		// A copy on another machine cannot see this process, and may have removed the file as stale.
		if removed := errors.Is(os.Remove(temp.Name()), fs.ErrNotExist); !removed || !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
}

// cleaned has a *sync.Once for each directory that this process has written to.
var cleaned sync.Map

func createTemp(dir string, mode fs.FileMode) (*os.File, error) {
	once, _ := cleaned.LoadOrStore(dir, new(sync.Once))
	once.(*sync.Once).Do(func() { removeStaleTemps(dir) })
	name := fmt.Sprintf(".colony-%d-%.26s", os.Getpid(), rand.Text())
	return os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// removeStaleTemps removes what killed processes have left. This process has no temporary file in dir yet, so
// one with its ID is from an earlier process that had the same.
func removeStaleTemps(dir string) {
	entries, _ := os.ReadDir(dir) // the write that follows reports a bad directory
	for _, entry := range entries {
		if match := tempName.FindStringSubmatch(entry.Name()); match != nil {
			if pid, err := strconv.Atoi(match[1]); err != nil || pid == os.Getpid() || !isRunning(pid) {
				_ = os.Remove(filepath.Join(dir, entry.Name())) // the next process tries again
			}
		}
	}
}

func isRunning(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }() // nothing is left to do with it
	// Only Windows looks for the process in FindProcess.
	return runtime.GOOS == "windows" || !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
