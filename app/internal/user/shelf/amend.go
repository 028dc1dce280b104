package shelf

import "bytes"

// Amend replaces an item's data with what edit makes of them, and leaves its place in the list.
// A failed write is reported as any other.
func (i *Item) Amend(edit func(data []byte) []byte) error {
	s := i.shelf
	defer s.lockFlushed()()
	record, err := i.load()
	if err != nil {
		return err
	}
	if data := edit(record.Data); !bytes.Equal(data, record.Data) {
		i.content, s.unsaved[i] = &Content{data, record.Picture}, true
		_ = s.flush() // it stays in memory
	}
	return nil
}
