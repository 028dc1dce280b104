package labscreen

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/ui/kit"
)

// label is a line of text that changes, and fits itself to the width that it is given.
type label struct {
	*fyne.Container
	line   *canvas.Text
	text   string
	size   float32
	centre bool
}

func newLabel(line *canvas.Text, centre bool) *label {
	l := &label{line: line, text: line.Text, size: line.TextSize, centre: centre}
	l.Container = kit.Arrange(fyne.NewSize(0, fyne.MeasureText("0", l.size, line.TextStyle).Height), l.arrange, line)
	return l
}

func centred(text string, size float32, ink color.Color) *label {
	return newLabel(kit.Text(text, size, ink), true)
}

func (l *label) set(text string) {
	if text != l.text {
		l.text = text
		l.arrange(l.Size())
	}
}

func (l *label) arrange(room fyne.Size) {
	size := kit.Fit(l.line, l.text, l.size, room.Width)
	at := fyne.NewPos(0, (room.Height-size.Height)/2)
	if l.centre {
		at.X = (room.Width - size.Width) / 2
	}
	l.line.Move(at)
}

func bold(text *canvas.Text) *canvas.Text {
	text.TextStyle.Bold = true
	return text
}
