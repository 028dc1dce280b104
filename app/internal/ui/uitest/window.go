// Package uitest drives screens in tests as a user would, by taps and keys, with no display.
//
// The test's goroutine stands in for the UI thread: what Shell.Do queues runs in Settle and Until.
package uitest

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

// The sizes of window that every screen must fit.
var (
	Phone     = fyne.NewSize(360, 740)
	Landscape = fyne.NewSize(740, 360)
	Desktop   = fyne.NewSize(1280, 800)
)

// Window is a shell in a test window.
type Window struct {
	*shell.Shell
	t testing.TB

	mu    sync.Mutex
	queue []func()
}

// New returns a window with no screen yet, in English and the light theme, with its files in memory.
func New(tb testing.TB, size fyne.Size) *Window {
	tb.Helper()
	return NewIn(tb, size, store.FolderAt(""))
}

// NewIn is New with the user's folder given, as when the app starts a second time.
func NewIn(tb testing.TB, size fyne.Size, folder *store.Folder) *Window {
	tb.Helper()
	settings, err := config.Load(config.Sources{
		Folder: folder, Flags: []string{`window.language="en"`, `window.theme="light"`},
	})
	if err != nil {
		tb.Fatal(err)
	}
	w := &Window{t: tb}
	window := test.NewApp().NewWindow("Colony")
	w.Shell = shell.New(shell.Options{Window: window, Config: settings, Do: w.post})
	window.Resize(size)
	tb.Cleanup(w.Close)
	return w
}

func (w *Window) post(f func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = append(w.queue, f)
}

// Settle runs what has been queued for the UI thread so far.
func (w *Window) Settle() {
	w.mu.Lock()
	queue := w.queue
	w.queue = nil
	w.mu.Unlock()
	for _, f := range queue {
		f()
	}
}

// Until runs the UI thread until something holds, and fails the test if it never does.
func (w *Window) Until(what string, holds func() bool) {
	w.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for w.Settle(); !holds(); w.Settle() {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting until %s; the window says %q", what, w.Texts())
		}
		time.Sleep(time.Millisecond)
	}
}

// Screenshot draws the window into a PNG file.
func (w *Window) Screenshot(path string) {
	w.t.Helper()
	w.layOut()
	var picture bytes.Buffer
	err := png.Encode(&picture, w.Window.Canvas().Capture())
	if err := errors.Join(err, os.WriteFile(path, picture.Bytes(), 0o644)); err != nil {
		w.t.Fatal(err)
	}
}
