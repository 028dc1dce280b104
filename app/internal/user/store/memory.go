package store

import (
	"context"
	"io/fs"
	"slices"
	"sync"
)

// keyValueStore holds a folder's files where there is no file system.
type keyValueStore interface {
	read(name string) ([]byte, error)
	write(name string, data []byte) error
	remove(name string) error
	names() []string
	// watch reports each file that another running copy changes, until the context ends.
	watch(ctx context.Context, changed func(name string))
}

func notExist(name string) error { return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist} }

// memoryStore holds files until the program ends.
type memoryStore struct{ files sync.Map }

func (m *memoryStore) read(name string) ([]byte, error) {
	if data, ok := m.files.Load(name); ok {
		return slices.Clone(data.([]byte)), nil
	}
	return nil, notExist(name)
}

func (m *memoryStore) write(name string, data []byte) error {
	m.files.Store(name, slices.Clone(data))
	return nil
}

func (m *memoryStore) remove(name string) error {
	m.files.Delete(name)
	return nil
}

func (m *memoryStore) names() (names []string) {
	for name := range m.files.Range {
		names = append(names, name.(string))
	}
	return names
}

func (*memoryStore) watch(context.Context, func(string)) {}
