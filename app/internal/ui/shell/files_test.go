package shell_test

import (
	"errors"
	"io"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
)

type pickedFile struct {
	io.Writer
	uri fyne.URI
}

func (f pickedFile) URI() fyne.URI { return f.uri }
func (pickedFile) Close() error    { return nil }

func TestAnAndroidDocumentKeepsTheOfferedName(t *testing.T) {
	for _, c := range []struct{ uri, name, toast string }{
		{"file:///typed.mc", "typed.mc", "Saved typed.mc"},
		{"content://downloads/document/msf%3A1000000042", "offered.cells", "The file is saved"},
	} {
		w := uitest.New(t, uitest.Phone)
		w.Push(&spy{})
		uri, err := storage.ParseURI(c.uri)
		if err != nil {
			t.Fatal(err)
		}
		var got string
		shell.WritePicked(w.Shell, pickedFile{io.Discard, uri}, nil, "offered.cells",
			func(_ io.Writer, name string) error {
				got = name
				return nil
			})
		w.Settle()
		if got != c.name || !w.Says(c.toast) {
			t.Errorf("%s was written as %q, and the window says %q", c.uri, got, w.Texts())
		}
	}
}

func TestAPickersFailureWaitsForTheUIThread(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(&spy{})
	shell.WritePicked(w.Shell, nil, errors.New("no room"), "a.rle", nil)
	early := w.Says("no room")
	w.Settle()
	if early || !w.Says("no room") {
		t.Errorf("shown at once: %v; the window says %q", early, w.Texts())
	}
}
