package labscreen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
)

// floating puts controls on a panel above the field.
func floating(content fyne.CanvasObject) *fyne.Container {
	back := &panel{}
	back.ExtendBaseWidget(back)
	return container.NewStack(back, kit.Pad(inset, content))
}

// panel swallows taps and drags, so that a finger that misses a button does not draw beneath it.
type panel struct{ widget.BaseWidget }

func (*panel) Tapped(*fyne.PointEvent) {}
func (*panel) Dragged(*fyne.DragEvent) {}
func (*panel) DragEnd()                {}

func (*panel) TouchDown(*mobile.TouchEvent)   {}
func (*panel) TouchUp(*mobile.TouchEvent)     {}
func (*panel) TouchCancel(*mobile.TouchEvent) {}

func (*panel) CreateRenderer() fyne.WidgetRenderer {
	c := kit.Colours()
	return widget.NewSimpleRenderer(&canvas.Rectangle{
		FillColor: c.Surface, StrokeColor: kit.Mix(c.Surface, c.Text, 0.14), StrokeWidth: 1,
		CornerRadius: kit.Radius + inset,
	})
}

// evenRow is a row in which each object asks for the same width.
func evenRow(height, width float32, objects []fyne.CanvasObject) *fyne.Container {
	return row(height, slices.Repeat([]float32{width}, len(objects)), objects...)
}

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
