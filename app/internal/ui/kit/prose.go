package kit

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Prose is text that wraps, with no padding. Given too little height it shrinks to fit.
type Prose struct {
	widget.BaseWidget
	Text     string
	TextSize float32
	Ink      color.Color
	Bold     bool
	Centred  bool
}

// NewProse returns wrapping text.
func NewProse(text string, size float32, ink color.Color) *Prose {
	p := &Prose{Text: text, TextSize: size, Ink: ink}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes the text and its colour.
func (p *Prose) Set(text string, ink color.Color) {
	if text != p.Text || ink != p.Ink {
		p.Text, p.Ink = text, ink
		p.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Prose) CreateRenderer() fyne.WidgetRenderer {
	look := &proseLook{prose: p}
	if !p.Size().IsZero() { // Fyne drops the renderer of a widget that is long hidden, and does not lay out the next
		look.Layout(p.Size())
	}
	return look
}

type proseLook struct {
	prose *Prose
	lines []fyne.CanvasObject
}

const lineSpacing = 1.3

func (l *proseLook) Destroy()                     {}
func (l *proseLook) Objects() []fyne.CanvasObject { return l.lines }

func (l *proseLook) Refresh() {
	l.Layout(l.prose.Size())
	canvas.Refresh(l.prose)
}

func (l *proseLook) MinSize() fyne.Size {
	p := l.prose
	return fyne.NewSize(0, float32(len(p.wrap(p.TextSize, p.Size().Width)))*p.TextSize*lineSpacing)
}

func (l *proseLook) Layout(room fyne.Size) {
	p, size := l.prose, l.prose.TextSize
	lines := p.wrap(size, room.Width)
	for size > SmallText-1 && float32(len(lines))*size*lineSpacing > room.Height+1 {
		size--
		lines = p.wrap(size, room.Width)
	}
	l.lines = nil
	for i, words := range lines {
		line := Text(words, size, p.Ink)
		if line.TextStyle.Bold = p.Bold; p.Centred {
			line.Alignment = fyne.TextAlignCenter
		}
		Place(line, 0, float32(i)*size*lineSpacing, room.Width, size*lineSpacing)
		l.lines = append(l.lines, line)
	}
}

func (p *Prose) wrap(size, width float32) []string {
	var lines []string
	for word := range strings.FieldsSeq(p.Text) {
		if last := len(lines) - 1; last >= 0 {
			if longer := lines[last] + " " + word; width <= 0 || fyne.MeasureText(longer, size, fyne.TextStyle{Bold: p.Bold}).Width <= width {
				lines[last] = longer
				continue
			}
		}
		lines = append(lines, word)
	}
	return lines
}
