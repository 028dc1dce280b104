package kit

import (
	"image/color"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The sizes of text.
const (
	SmallText = 12
	BodyText  = 14 // at 15, Fyne cuts off the tails of letters
	TitleText = 19
)

// Text returns one line of text, with no padding.
func Text(text string, size float32, ink color.Color) *canvas.Text {
	return &canvas.Text{Text: text, TextSize: size, Color: ink}
}

// Heading returns the small print that names a group of controls.
func Heading(text string) *canvas.Text {
	heading := Text(text, SmallText+1, Colours().Muted)
	heading.TextStyle.Bold = true
	return heading
}

// Paragraph returns text that wraps.
func Paragraph(text string) *widget.Label {
	label := widget.NewLabel(text)
	label.Wrapping = fyne.TextWrapWord
	return label
}

// Note returns small print that wraps.
func Note(text string) *widget.Label {
	label := Paragraph(text)
	label.SizeName, label.Importance = theme.SizeNameCaptionText, widget.LowImportance
	return label
}

// Fit puts a text in a line no wider than width, by shrinking it a little and then cutting it short.
// It returns the size of the result.
func Fit(line *canvas.Text, text string, size, width float32) fyne.Size {
	measure := func() fyne.Size { return fyne.MeasureText(text, size, line.TextStyle) }
	for least := size * 0.8; width > 0 && measure().Width > width && size-1 >= least; {
		size--
	}
	const longest = 200 // more than fits any window
	runes := []rune(text)
	for n := min(len(runes)-1, longest); width > 0 && measure().Width > width && n > 0; n-- {
		text = string(runes[:n]) + "…"
	}
	line.Text, line.TextSize = text, size
	line.Resize(measure())
	line.Refresh()
	return measure()
}

// Line returns one line of text that fits itself to the width that it is given.
func Line(text string, size float32, ink color.Color) *fyne.Container {
	line := Text(text, size, ink)
	return Arrange(fyne.NewSize(0, line.MinSize().Height), func(room fyne.Size) {
		line.Move(whole(0, (room.Height-Fit(line, text, size, room.Width).Height)/2))
	}, line)
}

// Capital returns a name with its first letter in upper case.
func Capital(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:size]) + name[size:]
}
