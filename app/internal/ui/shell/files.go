package shell

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"colony/app/internal/user/shelf"
)

// maxFileSize is the most that is read into memory for a screen. A backup is the largest kind of file.
const maxFileSize = shelf.MaxBackup

// File is a file that the user picked or dropped. It has no path, since on a phone it is a stream.
type File struct {
	Name string
	Data []byte
	// Folder is where the file lies, if that is known. A pattern may have its rule there.
	Folder fs.FS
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
	if s.Browser != nil {
		fetch(s, tr.T("The file did not open"), opened, s.pickInBrowser)
		return
	}
	picker := dialog.NewFileOpen(func(stream fyne.URIReadCloser, err error) {
		if stream != nil || err != nil {
			s.Do(func() { s.read(stream, err, opened) }) // Android calls back on Java's thread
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
// Where the picker does not tell that name, chosen is the one offered.
func (s *Shell) SaveFileAs(name string, write func(w io.Writer, chosen string) error) {
	if s.Browser != nil {
		go s.download(name, write)
		return
	}
	picker := dialog.NewFileSave(func(stream fyne.URIWriteCloser, err error) {
		if stream != nil || err != nil {
			go s.write(stream, err, name, write)
		}
	}, s.Window)
	picker.SetFileName(name)
	s.showPicker(picker, tr.T("Save"))
}

// write fills and closes the stream that a picker gave, and reports on the UI thread.
func (s *Shell) write(stream fyne.URIWriteCloser, err error, name string, write func(io.Writer, string) error) {
	// The name of an Android document to write is an ID, such as msf%3A1000000042.
	named := err == nil && stream.URI().Scheme() != "content"
	if named {
		name = stream.URI().Name()
	}
	if err == nil {
		err = errors.Join(write(stream, name), stream.Close())
	}
	if !named {
		name = ""
	}
	s.Do(func() { s.reportSaved(name, err) })
}

// reportSaved says how the saving of a file went. Its name may be unknown.
func (s *Shell) reportSaved(name string, err error) {
	switch {
	case err != nil:
		s.Fail(tr.T("The file was not saved"), err)
	case name != "":
		s.Toast(tr.T("Saved %s", name))
	default:
		s.Toast(tr.T("The file is saved"))
	}
}

func (s *Shell) showPicker(picker *dialog.FileDialog, action string) {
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
	fetch(s, tr.T("The file did not open"), opened, func() (File, error) {
		if err != nil {
			return File{}, err
		}
		file, err := ReadFile(stream.URI().Name(), stream)
		if uri := stream.URI(); uri.Scheme() == "file" {
			file.Folder = os.DirFS(filepath.Dir(uri.Path()))
		}
		return file, err
	})
}

// errNoChoice ends a fetch in silence.
var errNoChoice = errors.New("the user has chosen nothing")

// fetch calls get in the background. It passes the result to use, unless the screen that asked is out of view
// by then, or else shows the error under a title.
func fetch[T File | string](s *Shell, failure string, use func(T), get func() (T, error)) {
	asker := s.Top()
	go func() {
		result, err := get()
		s.Do(func() {
			if err == nil && s.Top() == asker {
				use(result)
			} else if err != nil && !errors.Is(err, errNoChoice) {
				s.Fail(failure, err)
			}
		})
	}()
}
