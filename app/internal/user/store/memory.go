package store

import (
	"context"
	"io/fs"
	"maps"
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
type memoryStore struct {
	mu    sync.Mutex
	files map[string][]byte
}

func (m *memoryStore) read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if data, ok := m.files[name]; ok {
		return slices.Clone(data), nil
	}
	return nil, notExist(name)
}

func (m *memoryStore) write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = slices.Clone(data)
	return nil
}

func (m *memoryStore) remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

func (m *memoryStore) names() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.files))
}

func (*memoryStore) watch(context.Context, func(string)) {}
