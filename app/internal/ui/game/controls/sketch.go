package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/ui/kit"
)

// Sketch is a small picture that a function draws, and that a finger can slide along.
type Sketch struct {
	kit.TapWidget
	draw    func(fyne.Size) []fyne.CanvasObject
	touched func(across float32) // from 0 at the left to 1 at the right
}

// NewSketch returns a sketch.
func NewSketch(draw func(fyne.Size) []fyne.CanvasObject, touched func(across float32)) *Sketch {
	s := &Sketch{draw: draw, touched: touched}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *Sketch) Tapped(event *fyne.PointEvent) {
	s.touched(min(max(event.Position.X/max(s.Size().Width, 1), 0), 1))
}

// Dragged implements fyne.Draggable.
func (s *Sketch) Dragged(event *fyne.DragEvent) { s.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (s *Sketch) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (s *Sketch) CreateRenderer() fyne.WidgetRenderer { return &sketchLook{Sketch: s} }

type sketchLook struct {
	Sketch  *Sketch
	objects []fyne.CanvasObject
}

func (l *sketchLook) Destroy()                     {}
func (l *sketchLook) Layout(size fyne.Size)        { l.objects = l.Sketch.draw(size) }
func (l *sketchLook) MinSize() fyne.Size           { return fyne.Size{} }
func (l *sketchLook) Objects() []fyne.CanvasObject { return l.objects }

func (l *sketchLook) Refresh() {
	l.Layout(l.Sketch.Size())
	canvas.Refresh(l.Sketch)
}
