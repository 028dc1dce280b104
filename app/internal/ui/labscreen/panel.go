package labscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
)

// floating puts controls on a panel above the field.
func floating(content fyne.CanvasObject) *fyne.Container {
	back := &panel{}
	back.ExtendBaseWidget(back)
	return container.NewStack(back, kit.Pad(rim, content))
}

// panel swallows taps and drags, so that a finger that misses a button does not draw beneath it.
type panel struct{ widget.BaseWidget }

func (*panel) Tapped(*fyne.PointEvent) {}
func (*panel) Dragged(*fyne.DragEvent) {}
func (*panel) DragEnd()                {}

func (*panel) CreateRenderer() fyne.WidgetRenderer {
	c := kit.Colours()
	return widget.NewSimpleRenderer(&canvas.Rectangle{
		FillColor: c.Surface, StrokeColor: kit.Mix(c.Surface, c.Text, 0.14), StrokeWidth: 1, CornerRadius: kit.Radius + rim,
	})
}

func column(objects []fyne.CanvasObject) *fyne.Container { return kit.Column(0, objects...) }

// row shares its width out by weight. It asks for the sum of the weights, which are in points.
func row(height float32, weights []float32, objects ...fyne.CanvasObject) *fyne.Container {
	var total float32
	for _, weight := range weights {
		total += weight
	}
	return kit.Arrange(fyne.NewSize(total, height), func(size fyne.Size) {
		var x float32
		for i, object := range objects {
			width := size.Width * weights[i] / total
			kit.Place(object, x, 0, width, size.Height)
			x += width
		}
	}, objects...)
}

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
