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
			s.Ask(tr.T("No clipboard"), tr.T("The browser refused it. You can still paste this in Colony, until you copy something else."),
				Answer{Name: tr.T("OK"), Primary: true})
		})
	}()
}

// Paste calls pasted with the text of the clipboard, on the UI thread, unless the screen has changed by then.
func (s *Shell) Paste(pasted func(text string)) {
	if s.Browser == nil {
		pasted(fyne.CurrentApp().Clipboard().Content())
		return
	}
	if s.refusedCopy != "" {
		pasted(s.refusedCopy)
		return
	}
	asker := s.Top()
	go func() {
		text, err := s.Browser.ReadClipboard()
		s.Do(func() {
			switch {
			case s.Top() != asker:
			case err != nil:
				s.Fail(tr.T("No clipboard"), err)
			default:
				pasted(text)
			}
		})
	}()
}
