package shelf

import (
	"errors"
	"io/fs"

	"colony/app/internal/user/store"
)

// Delete moves the item to the list of [Shelf.Deleted], where it stays for [store.TrashDays].
// If there is no room for it there, it is not deleted. Saving it again makes a new file.
func (i *Item) Delete() error {
	s := i.shelf
	defer s.lockFlushed()()
	if i.content != nil {
		if err := s.write(i); err != nil {
			return err
		}
	}
	if i.file == "" {
		return ErrGone
	}
	if err := s.folder.Trash(i.file); err != nil {
		return asGone(err)
	}
	i.forget()
	return nil
}

// Discard removes the item for good. It needs no room, and takes a deleted item too.
func (i *Item) Discard() error {
	s := i.shelf
	defer s.lockFlushed()()
	switch {
	case i.file != "" && s.folder.Exists(i.file):
		if err := s.folder.Remove(i.file); err != nil {
			return err
		}
	case i.content == nil:
		return ErrGone
	}
	i.forget()
	return nil
}

func (i *Item) forget() {
	delete(i.shelf.stored, i.file)
	delete(i.shelf.unsaved, i)
	i.file, i.content = "", nil
}

// DeletedItem is an item that can be loaded, restored or discarded, but must not be changed.
type DeletedItem struct {
	*Item
	store.Trashed
}

// Deleted returns the items of a kind that can be restored, the last deleted first. It does not read them.
func (s *Shelf) Deleted(kind Kind) (items []DeletedItem) {
	defer s.lockFlushed()()
	for _, t := range s.folder.Trashed(kind.folder(), extension) {
		changed, id := parseFileName(t.Name)
		items = append(items, DeletedItem{&Item{shelf: s, kind: kind, id: id, file: t.File, changed: changed}, t})
	}
	return items
}

// Restore puts the item back in its place in the list.
func (d DeletedItem) Restore() error {
	s, file := d.shelf, d.kind.file(d.Name)
	defer s.lockFlushed()()
	if s.folder.Exists(file) { // an import has brought it back, or the user has reused its name
		file = d.kind.file(fileName(d.changed, d.id, randomID()))
	}
	if err := s.updateJournal(d.kind, "", file); err != nil {
		return err
	}
	return asGone(s.folder.Rename(d.File, file))
}

// asGone turns the error for a missing file into ErrGone.
func asGone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrGone
	}
	return err
}
