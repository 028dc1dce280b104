package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// TextField is a line to type in that leaves Escape and the back key to the sheet that it is on.
type TextField struct {
	widget.Entry
	shell *Shell
}

// NewTextField returns an empty field that shows a hint.
func (s *Shell) NewTextField(hint string) *TextField {
	f := &TextField{shell: s}
	f.PlaceHolder, f.Wrapping = hint, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// TypedKey implements fyne.Focusable.
func (f *TextField) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || event.Name == mobile.KeyBack {
		f.shell.Back()
	} else {
		f.Entry.TypedKey(event)
	}
}
