package shelf

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"time"
)

// Legacy is a file that was stored before there was a shelf.
type Legacy struct {
	File string // in the user's folder, such as "lab/squares.mc"
	Name string // for the item; it may be empty
	ID   string // for the item; it may be empty
	Rank int    // of files with the same time, a higher rank is the later
	// Convert turns the file into an item's content. With no data, the file was not worth keeping and is left alone.
	Convert func(data []byte) (Content, error)
}

// Migrate moves a file onto the shelf, with its time. It costs one failed read if there is no such file, so call
// it at every start. A file that cannot be read or converted is left alone, and the error says why.
// The file is removed only once the item is written.
func (s *Shelf) Migrate(kind Kind, legacy Legacy) error {
	changed := s.folder.ModTime(legacy.File)
	data, err := s.folder.Read(legacy.File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	content, err := legacy.Convert(data)
	if err != nil || len(content.Data) == 0 {
		return err
	}
	defer s.lockFlushed()()
	if s.stored[legacy.File] != nil {
		return nil // it waits to be written
	}
	// Two copies that start at once make the same file of it.
	hash := fmt.Sprintf("%.5x", sha256.Sum256(append([]byte(legacy.File), data...)))
	item := s.NewWithID(kind, legacy.Name, cmp.Or(legacy.ID, hash))
	item.file, item.revision, item.content = legacy.File, hash, &content
	item.changed = changed.Add(time.Duration(legacy.Rank))
	if changed.IsZero() {
		item.changed = now()
	}
	s.stored[legacy.File], s.unsaved[item] = item, true
	_ = s.flush() // it reports a failure itself
	return nil
}
