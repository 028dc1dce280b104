// Package shelf stores the user's games and drawings, each as an item of its own, for the window and
// the terminal alike. It does not look inside them.
//
//	item := s.New(shelf.Drawings, "")  // nothing is stored yet
//	item.Save(encode)                  // after every change; written in the background within a second
//	s.Flush()                          // before the program ends
//
// A file is never changed. Each save writes a revision under a new name, and then removes the revision
// that it came from. So no lock is needed: when two running copies change one item, both revisions
// remain, and are listed as two items.
//
// What cannot be written stays in memory, where it is still listed and loaded, and is tried again.
// Everything here is safe for concurrent use.
package shelf

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"colony/app/internal/user/store"
)

// Kind is a sort of item. Each has a folder.
type Kind string

// The kinds.
const (
	Games    Kind = "games"
	Drawings Kind = "drawings"
	Results  Kind = "results" // of matches, which stand even if their games are deleted
)

func (k Kind) folder() string { return "shelf/" + string(k) }

// Shelf is the items in a user's folder.
type Shelf struct {
	folder *store.Folder
	failed func(error)

	mu      sync.Mutex       // guards the items too, and is held while files are read and written
	stored  map[string]*Item // by file, so that a file has one Item
	unsaved map[*Item]bool
	failing atomic.Bool // the last flush failed, and that has been reported

	queue queue
}

// Open returns the shelf in a folder, and reads nothing yet. When writes begin to fail, failed is
// called once, on any goroutine. It may be nil.
func Open(folder *store.Folder, failed func(error)) *Shelf {
	return &Shelf{folder: folder, failed: failed, stored: map[string]*Item{}, unsaved: map[*Item]bool{}}
}

// New returns an item that is stored once it is saved. Its name may be empty.
func (s *Shelf) New(kind Kind, name string) *Item {
	return &Item{shelf: s, kind: kind, id: randomID(), name: cleanName(name)}
}

// NewWithID is New for an item that will be looked for by its ID, which is of letters, digits and hyphens.
func (s *Shelf) NewWithID(kind Kind, name, id string) *Item {
	item := s.New(kind, name)
	item.id = id
	return item
}

// List returns the items of a kind, the last changed first. It does not read them.
func (s *Shelf) List(kind Kind) []*Item {
	defer s.lockFlushed()()
	return s.list(kind)
}

func (s *Shelf) list(kind Kind) []*Item {
	s.readJournal(kind)
	found := maps.Clone(s.unsaved)
	for _, name := range s.folder.List(kind.folder(), extension) {
		found[s.itemAt(kind, name)] = true
	}
	items := slices.DeleteFunc(slices.Collect(maps.Keys(found)), func(item *Item) bool { return item.kind != kind })
	slices.SortFunc(items, func(a, b *Item) int {
		return cmp.Or(b.changed.Compare(a.changed), cmp.Compare(a.file, b.file))
	})
	return items
}

// Latest returns the item that was changed last, or nil. Its cost does not grow with the number of items.
func (s *Shelf) Latest(kind Kind) *Item {
	defer s.lockFlushed()()
	if name := s.readJournal(kind); name != "" && len(s.unsaved) == 0 {
		return s.itemAt(kind, name)
	}
	items := s.list(kind)
	if len(items) == 0 {
		return nil
	}
	if len(s.unsaved) == 0 {
		_ = s.writeJournal(kind, items[0].file, "") // without it the next call lists again
	}
	return items[0]
}

func (s *Shelf) itemAt(kind Kind, name string) *Item {
	file := kind.file(name)
	if s.stored[file] == nil {
		changed, id := parseFileName(name)
		s.stored[file] = &Item{shelf: s, kind: kind, id: id, file: file, changed: changed}
	}
	return s.stored[file]
}

// Content is what an item holds. Its owner chooses both formats, and gives them a version.
type Content struct {
	Data    []byte
	Picture []byte // a few hundred bytes from which a list can draw the item, or nil
}

// Record is an item as it was read.
type Record struct {
	Content
	Name    string
	Changed time.Time
	ID      string
	// Path and HeaderLines say where the data are, for messages.
	Path        string
	HeaderLines int
}
