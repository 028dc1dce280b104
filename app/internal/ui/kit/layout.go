package kit

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// The measures that keep the screens alike.
const (
	Gap    = 8  // between things
	Radius = 10 // of corners
)

// Place moves and resizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(whole(x, y))
	object.Resize(fyne.NewSize(max(width, 0), max(height, 0)))
}

// whole returns the nearest position between no two pixels, where text would blur.
func whole(x, y float32) fyne.Position {
	return fyne.NewPos(float32(math.Round(float64(x))), float32(math.Round(float64(y))))
}

// Arrange returns a container that is laid out by a function and asks for the given size.
func Arrange(least fyne.Size, arrange func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&funcLayout{func() fyne.Size { return least }, arrange}, objects...)
}

type funcLayout struct {
	least   func() fyne.Size
	arrange func(fyne.Size)
}

func (l *funcLayout) MinSize([]fyne.CanvasObject) fyne.Size        { return l.least() }
func (l *funcLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) { l.arrange(size) }

// Pad surrounds an object with space.
func Pad(space float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(space, space, space, space), object)
}

// Column stacks objects from the top, with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Card puts an object on a rounded panel.
func Card(object fyne.CanvasObject) *fyne.Container {
	c := Colours()
	panel := &canvas.Rectangle{
		FillColor: c.Surface, StrokeColor: Mix(c.Surface, c.Text, 0.14), StrokeWidth: 1, CornerRadius: Radius + 4,
	}
	return container.NewStack(panel, Pad(Gap, object))
}

// Narrow centres an object and keeps it from growing wider than width.
func Narrow(width float32, object fyne.CanvasObject) *fyne.Container {
	least := func() fyne.Size { return fyne.NewSize(0, object.MinSize().Height) }
	return container.New(&funcLayout{least, func(size fyne.Size) {
		used := min(width, size.Width)
		Place(object, (size.Width-used)/2, 0, used, size.Height)
	}}, object)
}

// Page is a column of a readable width that scrolls.
func Page(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewVScroll(Narrow(600, Pad(12, Column(12, objects...))))
}

// Form is the shape of the room that a screen has.
type Form int

// The forms.
const (
	Portrait  Form = iota // a phone held upright, or a narrow window
	Landscape             // a phone on its side: wide but low
	Desktop               // wide and high
)

// FormOf returns the form of an area.
func FormOf(size fyne.Size) Form {
	switch {
	case size.Width < size.Height || size.Width < 520:
		return Portrait
	case size.Height < 480:
		return Landscape
	}
	return Desktop
}

// Adaptive shows what build returns, and builds again whenever the form changes.
// The same widgets may go into each arrangement.
func Adaptive(build func(Form) fyne.CanvasObject) *fyne.Container {
	box, shown := container.NewWithoutLayout(), Form(-1)
	box.Layout = &funcLayout{func() fyne.Size { return fyne.Size{} }, func(size fyne.Size) {
		if size.IsZero() {
			return
		}
		if form := FormOf(size); form != shown {
			shown, box.Objects = form, []fyne.CanvasObject{build(form)}
		}
		Place(box.Objects[0], 0, 0, size.Width, size.Height)
	}}
	return box
}
