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
			if s.Rebuild(); err != nil {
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
			s.Ask(tr.T("Imported"), message, Answer{Name: tr.T("OK"), Primary: true})
		})
	}()
}

func (s *Shell) exportAnswer() Answer { return Answer{Name: tr.T("Export"), Do: s.ExportEverything} }
