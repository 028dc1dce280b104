package shell

import (
	"errors"
	"fmt"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// maxFileSize is the most that is read into memory for a screen.
const maxFileSize = 128 << 20

// File is a file that the user picked or dropped. It has no path, since on a phone it is a stream.
type File struct {
	Name string
	Data []byte
	// Pasted is set for the text of the clipboard, which may exist nowhere else.
	Pasted bool
}

// ReadFile reads a stream to its end and closes it.
func ReadFile(name string, stream io.ReadCloser) (File, error) {
	data, err := io.ReadAll(io.LimitReader(stream, maxFileSize+1))
	if len(data) > maxFileSize {
		err = fmt.Errorf("%s is larger than %d MB", name, maxFileSize>>20)
	}
	return File{Name: name, Data: data}, errors.Join(err, stream.Close())
}

// OpenFile lets the user pick a file, reads it in the background, and calls opened on the UI thread.
// Extensions, such as ".rle", narrow the choice on a desktop.
func (s *Shell) OpenFile(extensions []string, opened func(File)) {
	picker := dialog.NewFileOpen(func(stream fyne.URIReadCloser, err error) {
		if stream != nil || err != nil {
			s.read(stream, err, opened)
		}
	}, s.Window)
	// Android filters by media type, and has none for our files.
	if len(extensions) > 0 && !fyne.CurrentDevice().IsMobile() {
		picker.SetFilter(storage.NewExtensionFileFilter(extensions))
	}
	s.showPicker(picker, tr.T("Open"))
}

// SaveFile lets the user choose where a file goes, and calls write in the background.
// Write must therefore work from a copy of whatever the UI thread may change.
func (s *Shell) SaveFile(name string, write func(io.Writer) error) {
	s.SaveFileAs(name, func(w io.Writer, _ string) error { return write(w) })
}

// SaveFileAs is SaveFile for a format that depends on the name that the user chooses.
func (s *Shell) SaveFileAs(name string, write func(w io.Writer, chosen string) error) {
	report := func(saved string, err error) {
		if err != nil {
			s.Fail(tr.T("The file was not saved"), err)
		} else {
			s.Toast(tr.T("Saved %s", saved))
		}
	}
	picker := dialog.NewFileSave(func(stream fyne.URIWriteCloser, err error) {
		if err != nil {
			report("", err)
		} else if stream != nil {
			go func() {
				err := errors.Join(write(stream, stream.URI().Name()), stream.Close())
				s.Do(func() { report(stream.URI().Name(), err) })
			}()
		}
	}, s.Window)
	picker.SetFileName(name)
	s.showPicker(picker, tr.T("Save"))
}

func (s *Shell) showPicker(picker *dialog.FileDialog, action string) {
	if s.NoFiles {
		s.Toast(tr.T("No files here: use copy and paste"))
		return
	}
	// Fyne's own words follow the system's language, whichever was chosen.
	picker.SetTitleText(action)
	picker.SetConfirmText(action)
	picker.SetDismissText(tr.T("Cancel"))
	picker.SetView(dialog.ListView)
	picker.Show()
	// Fyne leaves the cursor of the name field blinking unseen, which keeps the window busy for ever.
	if name := s.Window.Canvas().Focused(); name != nil {
		picker.SetOnClosed(name.FocusLost)
	}
	picker.Resize(s.Window.Canvas().Size().Min(fyne.NewSize(820, 600)))
}

// Deliver takes a file that came from outside: dropped, pasted, or named on the command line.
func (s *Shell) Deliver(file File) {
	if s.OnFile != nil {
		s.OnFile(file)
	} else {
		s.Offer(file)
	}
}

// Offer gives a file to the top screen, and reports whether it was taken.
func (s *Shell) Offer(file File) bool {
	opener, ok := s.Top().(Opener)
	return ok && opener.Open(file)
}

func (s *Shell) dropped(_ fyne.Position, items []fyne.URI) {
	if len(items) > 0 {
		stream, err := storage.Reader(items[0])
		s.read(stream, err, s.Deliver)
	}
}

func (s *Shell) read(stream fyne.URIReadCloser, err error, opened func(File)) {
	asker := s.Top()
	go func() {
		var file File
		if err == nil {
			file, err = ReadFile(stream.URI().Name(), stream)
		}
		s.Do(func() {
			if err != nil {
				s.Fail(tr.T("The file did not open"), err)
			} else if s.Top() == asker {
				opened(file)
			}
		})
	}()
}
