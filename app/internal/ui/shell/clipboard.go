package shell

import "fyne.io/fyne/v2"

// Copy puts text on the clipboard, and says whether that worked.
func (s *Shell) Copy(text string) {
	if s.Browser == nil {
		fyne.CurrentApp().Clipboard().SetContent(text)
		s.Toast(tr.T("Copied"))
		return
	}
	s.refusedCopy = ""
	go func() {
		err := s.Browser.WriteClipboard(text)
		s.Do(func() {
			if err == nil {
				s.Toast(tr.T("Copied"))
				return
			}
			s.refusedCopy = text
			note := tr.T("The browser refused it. You can still paste this in Colony, until you copy something else.")
			s.Ask(tr.T("No clipboard"), note, OK())
		})
	}()
}

// Paste calls pasted with the text of the clipboard, on the UI thread, unless the screen has changed by then.
func (s *Shell) Paste(pasted func(text string)) {
	switch {
	case s.Browser == nil:
		pasted(fyne.CurrentApp().Clipboard().Content())
	case s.refusedCopy != "":
		pasted(s.refusedCopy)
	default:
		fetch(s, tr.T("No clipboard"), pasted, s.Browser.ReadClipboard)
	}
}
