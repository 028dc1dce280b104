package shell

import (
	"bytes"
	"io"
)

// Browser is the page round the web build, which has the files and the clipboard.
// Its methods may wait for the user, so the shell calls them in the background.
type Browser interface {
	// Pick lets the user choose a file. The stream is nil if they choose none.
	Pick() (name string, stream io.ReadCloser)
	// Download hands the user a file.
	Download(name string, data []byte) error
	WriteClipboard(text string) error
	ReadClipboard() (string, error)
	// Persist asks the browser never to delete the site's storage by itself, and reports whether it agrees.
	Persist() bool
	// Installed reports whether the page runs as an installed app.
	Installed() bool
	// Install shows the browser's offer to install the app, and reports whether it has one.
	Install() bool
}

func (s *Shell) pickInBrowser() (File, error) {
	if name, stream := s.Browser.Pick(); stream != nil {
		return ReadFile(name, stream)
	}
	return File{}, errNoChoice
}

// Drop reads and delivers a file that was dropped on the page. It may be called on any goroutine.
func (s *Shell) Drop(name string, stream io.ReadCloser) {
	s.Do(func() {
		fetch(s, tr.T("The file did not open"), s.Deliver, func() (File, error) { return ReadFile(name, stream) })
	})
}

func (s *Shell) download(name string, write func(io.Writer, string) error) {
	var data bytes.Buffer
	err := write(&data, name)
	if err == nil {
		err = s.Browser.Download(name, data.Bytes())
	}
	s.Do(func() { s.reportSaved(name, err) })
}
