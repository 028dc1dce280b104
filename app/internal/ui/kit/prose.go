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
	r := &proseRenderer{prose: p}
	if !p.Size().IsZero() { // Fyne drops the renderer of a widget that is long hidden, and does not lay out the next
		r.Layout(p.Size())
	}
	return r
}

type proseRenderer struct {
	prose *Prose
	lines []fyne.CanvasObject
}

const lineSpacing = 1.3

func (r *proseRenderer) Destroy()                     {}
func (r *proseRenderer) Objects() []fyne.CanvasObject { return r.lines }

func (r *proseRenderer) Refresh() {
	r.Layout(r.prose.Size())
	canvas.Refresh(r.prose)
}

func (r *proseRenderer) MinSize() fyne.Size {
	p := r.prose
	return fyne.NewSize(0, float32(len(p.wrap(p.TextSize, p.Size().Width)))*p.TextSize*lineSpacing)
}

func (r *proseRenderer) Layout(room fyne.Size) {
	p, size := r.prose, r.prose.TextSize
	lines := p.wrap(size, room.Width)
	for size > SmallText-1 && float32(len(lines))*size*lineSpacing > room.Height+1 {
		size--
		lines = p.wrap(size, room.Width)
	}
	r.lines = nil
	for i, words := range lines {
		line := Text(words, size, p.Ink)
		line.TextStyle.Bold = p.Bold
		if p.Centred {
			line.Alignment = fyne.TextAlignCenter
		}
		Place(line, 0, float32(i)*size*lineSpacing, room.Width, size*lineSpacing)
		r.lines = append(r.lines, line)
	}
}

func (p *Prose) wrap(size, width float32) []string {
	var lines []string
	for word := range strings.FieldsSeq(p.Text) {
		if last := len(lines) - 1; last >= 0 {
			longer := lines[last] + " " + word
			if width <= 0 || fyne.MeasureText(longer, size, fyne.TextStyle{Bold: p.Bold}).Width <= width {
				lines[last] = longer
				continue
			}
		}
		lines = append(lines, word)
	}
	return lines
}
