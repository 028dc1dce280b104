package shelf

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"colony/app/internal/user/store"
)

// A backup is a zip of the user's folder, with one more file that gives the version.
const (
	backupMarker  = "colony-backup.txt"
	backupMagic   = "colony backup"
	backupVersion = 1

	// MaxBackup is the size of the largest backup, and maxUnpacked that of the files in it.
	MaxBackup   = 128 << 20
	maxUnpacked = 1 << 30
)

var errBackupTooLarge = fmt.Errorf("a backup can be at most %d MB, and hold %d MB", MaxBackup>>20, maxUnpacked>>20)

// Backup returns everything in the user's folder as one file, with the items that could not be written.
func (s *Shelf) Backup() ([]byte, error) {
	defer s.lockFlushed()()
	names, err := s.folder.All()
	if err != nil {
		return nil, err
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		return name == backupMarker || isJournal(name) || s.unsaved[s.stored[name]]
	})
	inMemory := map[string][]byte{backupMarker: fmt.Appendln(nil, backupMagic, backupVersion)}
	for item := range s.unsaved {
		data, err := encode(item.name, *item.content)
		if err != nil {
			return nil, err
		}
		inMemory[item.kind.file(fileName(item.changed, item.id, randomID()))] = data
	}
	return pack(append(slices.Sorted(maps.Keys(inMemory)), names...), func(name string) ([]byte, error) {
		if data, ok := inMemory[name]; ok {
			return data, nil
		}
		return s.folder.Read(name)
	})
}

// pack zips files, which it reads one at a time.
func pack(names []string, read func(name string) ([]byte, error)) ([]byte, error) {
	var packed bytes.Buffer
	archive, unpacked := zip.NewWriter(&packed), 0
	for _, name := range names {
		data, err := read(name)
		if err != nil {
			return nil, err
		}
		unpacked += len(data)
		if unpacked > maxUnpacked || packed.Len() > MaxBackup {
			return nil, errBackupTooLarge
		}
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	if packed.Len() > MaxBackup {
		return nil, errBackupTooLarge
	}
	return packed.Bytes(), err
}

// IsBackup tells a backup from other files, zips of patterns among them.
func IsBackup(data []byte) bool {
	_, err := openBackup(data)
	return !errors.Is(err, ErrNoBackup)
}

// ErrNoBackup is the error for importing another kind of file.
var ErrNoBackup = errors.New("it is not a backup of Colony, or it is cut short")

func openBackup(data []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrNoBackup
	}
	marker, err := archive.Open(backupMarker)
	if err != nil {
		return nil, ErrNoBackup
	}
	var version int
	if _, err := fmt.Fscanf(io.LimitReader(marker, 64), backupMagic+" %d", &version); err != nil {
		return nil, fmt.Errorf("%s should say \"%s %d\"", backupMarker, backupMagic, backupVersion)
	}
	if version > backupVersion {
		return nil, ErrNewer
	}
	return archive, nil
}

// Imported says what [Shelf.Import] has done.
type Imported struct {
	Added   int
	Renamed []string // the new names of files whose own were taken
}

// Import adds the files of a backup to the user's folder, and replaces none. A damaged backup adds nothing.
// After another error it can be tried again.
func (s *Shelf) Import(data []byte) (done Imported, err error) {
	archive, err := openBackup(data)
	if err != nil {
		return done, err
	}
	if err := eachFile(archive, func(string, []byte) error { return nil }); err != nil {
		return done, err
	}
	defer s.lockFlushed()()
	err = eachFile(archive, func(name string, data []byte) error {
		if kind := Kind(path.Base(path.Dir(name))); path.Dir(name) == kind.folder() {
			s.readJournal(kind) // which completes an interrupted write
			if err := s.folder.Remove(kind.journal()); err != nil {
				return err
			}
		}
		stored, added, err := s.folder.Add(name, data)
		if added {
			done.Added++
			if stored != name {
				done.Renamed = append(done.Renamed, stored)
			}
		}
		return err
	})
	return done, err
}

func eachFile(archive *zip.Reader, use func(name string, data []byte) error) error {
	var unpacked uint64
	for _, file := range archive.File {
		name := file.Name
		unpacked += file.UncompressedSize64
		switch {
		case strings.HasSuffix(name, "/"):
			continue
		case !fs.ValidPath(name) || strings.Contains(name, `\`):
			return fmt.Errorf("%q is no name of a file in the user's folder", name)
		case file.UncompressedSize64 > store.MaxStored || unpacked > maxUnpacked:
			return errBackupTooLarge
		case name == backupMarker || isJournal(name) || store.IsHidden(name):
			continue
		}
		data, err := fs.ReadFile(archive, name)
		if err == nil {
			err = use(name, data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
