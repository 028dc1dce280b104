package uitest

import (
	"errors"
	"io"
	"strings"
	"sync"
)

// Browser stands in for the page round the web build. Set its fields before it is used.
type Browser struct {
	// PickedName and PickedText are the file that the user picks. With no name they pick none.
	PickedName, PickedText string
	DeniesClipboard        bool
	DeniesPersistence      bool

	mu        sync.Mutex
	clipboard string
	downloads map[string]string
}

var errDenied = errors.New("permission denied")

// Pick implements shell.Browser.
func (b *Browser) Pick() (string, io.ReadCloser) {
	if b.PickedName == "" {
		return "", nil
	}
	return b.PickedName, io.NopCloser(strings.NewReader(b.PickedText))
}

// Download implements shell.Browser.
func (b *Browser) Download(name string, data []byte) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.downloads == nil {
		b.downloads = map[string]string{}
	}
	b.downloads[name] = string(data)
	return nil
}

// Downloaded returns the content of a download, or "".
func (b *Browser) Downloaded(name string) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.downloads[name]
}

// WriteClipboard implements shell.Browser.
func (b *Browser) WriteClipboard(text string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.DeniesClipboard {
		return errDenied
	}
	b.clipboard = text
	return nil
}

// ReadClipboard implements shell.Browser.
func (b *Browser) ReadClipboard() (string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.DeniesClipboard {
		return "", errDenied
	}
	return b.clipboard, nil
}

// Persist implements shell.Browser.
func (b *Browser) Persist() bool { return !b.DeniesPersistence }

// Installed implements shell.Browser.
func (b *Browser) Installed() bool { return false }

// Install implements shell.Browser, as one that has no offer of its own.
func (b *Browser) Install() bool { return false }
