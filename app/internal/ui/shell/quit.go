package shell

// AskToQuit calls quit, but asks first if that would lose work which could not be written.
func (s *Shell) AskToQuit(quit func()) {
	err := s.Shelf.Flush()
	if err == nil {
		quit()
		return
	}
	s.Ask(tr.T("Your work is not being saved"), tr.T("If you quit now, your latest changes are lost.")+"\n\n"+err.Error(),
		Answer{Name: tr.T("Quit anyway"), Do: quit}, s.exportAnswer(), Answer{Name: tr.T("Stay"), Primary: true})
}
