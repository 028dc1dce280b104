package shelf

// deletion is what brings an item back.
type deletion struct {
	item    *Item
	file    string
	data    []byte   // of the file, which may be damaged or of a later version
	unsaved *Content // what the file lacked, or nil
}

// Delete removes the item at once, so that a full disk gains room. Until the program ends,
// [Shelf.Undelete] puts it back. So does saving it.
func (i *Item) Delete() error { return i.remove(true) }

// Discard is Delete with nothing to undo, for an item that holds nothing of the user's any more.
func (i *Item) Discard() error { return i.remove(false) }

func (i *Item) remove(undoable bool) error {
	s := i.shelf
	defer s.lockFlushed()()
	data, err := i.read()
	if err == nil {
		err = s.folder.Remove(i.file)
	} else if i.content != nil {
		err = nil // it is only in memory
	}
	if err != nil {
		return err
	}
	if undoable {
		s.deleted[i.kind] = append(s.deleted[i.kind], deletion{i, i.file, data, i.content})
	}
	delete(s.stored, i.file)
	delete(s.unsaved, i)
	i.file, i.content = "", nil
	return nil
}

// Deleted returns how many deletions can be undone.
func (s *Shelf) Deleted(kind Kind) int {
	defer s.lockFlushed()()
	return len(s.deleted[kind])
}

// Undelete undoes the last deletion of a kind, if there is one. After an error it can be tried again.
func (s *Shelf) Undelete(kind Kind) error {
	defer s.lockFlushed()()
	last := len(s.deleted[kind]) - 1
	if last < 0 {
		return nil
	}
	switch d := s.deleted[kind][last]; {
	case d.item.file != "" || d.item.content != nil: // it was saved since
	case d.unsaved != nil:
		d.item.content, s.unsaved[d.item] = d.unsaved, true
		_ = s.flush() // it stays in memory
	default:
		if err := s.replace(kind, "", d.file, d.data); err != nil {
			return err
		}
		d.item.file, s.stored[d.file] = d.file, d.item
	}
	s.deleted[kind] = s.deleted[kind][:last]
	return nil
}
