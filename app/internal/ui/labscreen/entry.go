package labscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/shell"
)

// textField is a text field that leaves Escape and the back key to the sheet that it is on.
type textField struct {
	widget.Entry
	shell *shell.Shell
}

func (s *screen) textField(hint string) *textField {
	e := &textField{shell: s.shell}
	e.PlaceHolder, e.Wrapping = hint, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

func (e *textField) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || event.Name == mobile.KeyBack {
		e.shell.Back()
		return
	}
	e.Entry.TypedKey(event)
}

// focus readies a field for typing, except on a phone, whose keyboard would hide the sheet.
func (s *screen) focus(e *textField) {
	if !fyne.CurrentDevice().IsMobile() {
		s.shell.Window.Canvas().Focus(e)
	}
}
