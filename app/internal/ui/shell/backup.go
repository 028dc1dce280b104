package shell

import (
	"io"
	"strings"
	"time"
)

// ExportEverything saves the user's whole folder as one file.
func (s *Shell) ExportEverything() {
	go func() {
		data, err := s.Shelf.Backup() // before the picker, which empties the file
		s.Do(func() {
			if err != nil {
				s.Fail(tr.T("The file was not saved"), err)
				return
			}
			s.SaveFile("colony-"+time.Now().Format(time.DateOnly)+".zip", func(w io.Writer) error {
				_, err := w.Write(data)
				return err
			})
		})
	}()
}

// ImportEverything adds what [Shell.ExportEverything] has saved to the user's folder.
func (s *Shell) ImportEverything(file File) {
	go func() {
		done, err := s.Shelf.Import(file.Data)
		s.Do(func() {
			s.ReloadSettings()
			s.Rebuild()
			if err != nil {
				s.Fail(tr.T("The import did not succeed"), err)
				return
			}
			message := tr.N("%d file was added.", "%d files were added.", done.Added)
			if done.Added == 0 {
				message = tr.T("Everything in it was here already.")
			}
			if len(done.Renamed) > 0 {
				message += "\n\n" + tr.T("These have a number, since their names were taken:") + "\n" +
					strings.Join(done.Renamed, "\n")
			}
			s.Ask(tr.T("Imported"), message, OK())
		})
	}()
}

func (s *Shell) exportAnswer() Answer { return Answer{Name: tr.T("Export"), Do: s.ExportEverything} }

func (s *Shell) warnUnsaved(err error) {
	message := tr.T("It is kept while Colony is open. Make room, or export it.") + "\n\n" + err.Error()
	ok := Answer{Name: tr.T("OK")} // not by Enter, which someone may be pressing to play
	s.Ask(tr.T("Your work is not being saved"), message, s.exportAnswer(), ok)
}

// AskToQuit calls quit, but asks first if that would lose work which could not be written.
func (s *Shell) AskToQuit(quit func()) {
	err := s.Shelf.Flush()
	if err == nil {
		quit()
		return
	}
	s.Ask(tr.T("Your work is not being saved"),
		tr.T("If you quit now, your latest changes are lost.")+"\n\n"+err.Error(),
		Answer{Name: tr.T("Quit anyway"), Do: quit}, s.exportAnswer(), Answer{Name: tr.T("Stay"), Primary: true})
}
