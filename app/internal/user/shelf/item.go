package shelf

import (
	"bytes"
	"errors"
	"strings"
	"time"
	"unicode"
)

// ErrGone is the error for an item that another running copy has changed or deleted. List the items again.
var ErrGone = errors.New("another copy of Colony has changed or deleted it")

// Item is one game or drawing.
type Item struct {
	shelf *Shelf
	kind  Kind
	id    string

	file     string // of the revision that the next one replaces, or ""
	revision string // of the next file, if that must not be random
	name     string
	changed  time.Time
	content  *Content // while it is not written
}

// ID stays the same through every change. Items that two running copies have made of one share it.
func (i *Item) ID() string { return i.id }

// Path returns where the item is stored, for messages.
func (i *Item) Path() string {
	i.shelf.mu.Lock()
	defer i.shelf.mu.Unlock()
	return i.shelf.folder.Path(i.file)
}

// Load reads the item, with every change that was saved. The error may be [ErrNewer] or [ErrGone].
// Changed is set even then.
func (i *Item) Load() (Record, error) {
	defer i.shelf.lockFlushed()()
	return i.load()
}

func (i *Item) load() (Record, error) {
	if i.content != nil {
		return Record{Content: *i.content, Name: i.name, Changed: i.changed, ID: i.id}, nil
	}
	data, err := i.read()
	if err != nil {
		return Record{Changed: i.changed}, err
	}
	path := i.shelf.folder.Path(i.file)
	record, err := decode(path, data)
	record.Changed, record.ID, record.Path, i.name = i.changed, i.id, path, record.Name
	return record, err
}

func (i *Item) read() ([]byte, error) {
	if i.file == "" {
		return nil, ErrGone
	}
	data, err := i.shelf.folder.Read(i.file)
	return data, asGone(err)
}

// Rename gives the item a name.
func (i *Item) Rename(name string) error {
	return i.rewrite(func(record *Record) { record.Name = cleanName(name) })
}

// Amend replaces an item's data with what edit makes of them.
func (i *Item) Amend(edit func(data []byte) []byte) error {
	return i.rewrite(func(record *Record) { record.Data = edit(record.Data) })
}

// rewrite changes an item, and leaves its place in the list. A failed write is reported as any other.
func (i *Item) rewrite(edit func(*Record)) error {
	s := i.shelf
	defer s.lockFlushed()()
	old, err := i.load()
	if err != nil {
		return err
	}
	record := old
	edit(&record)
	if record.Name != old.Name || !bytes.Equal(record.Data, old.Data) {
		i.name, i.content, s.unsaved[i] = record.Name, &record.Content, true
		_ = s.flush() // the change stays in memory
	}
	return nil
}

// MaxName is the most characters of a name that are kept.
const MaxName = 80

// cleanName returns a name on one line.
func cleanName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	runes := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxName)]))
}
