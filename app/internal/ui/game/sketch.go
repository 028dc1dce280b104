package game

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/ui/kit"
)

// sketch is a small picture that a function draws, and that a finger can slide along.
type sketch struct {
	kit.TapWidget
	draw    func(fyne.Size) []fyne.CanvasObject
	touched func(across float32) // from 0 at the left to 1 at the right
}

func newSketch(draw func(fyne.Size) []fyne.CanvasObject, touched func(across float32)) *sketch {
	s := &sketch{draw: draw, touched: touched}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *sketch) Tapped(event *fyne.PointEvent) {
	s.touched(min(max(event.Position.X/max(s.Size().Width, 1), 0), 1))
}

// Dragged implements fyne.Draggable.
func (s *sketch) Dragged(event *fyne.DragEvent) { s.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (s *sketch) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (s *sketch) CreateRenderer() fyne.WidgetRenderer { return &sketchLook{sketch: s} }

type sketchLook struct {
	sketch  *sketch
	objects []fyne.CanvasObject
}

func (l *sketchLook) Destroy()                     {}
func (l *sketchLook) Layout(size fyne.Size)        { l.objects = l.sketch.draw(size) }
func (l *sketchLook) MinSize() fyne.Size           { return fyne.Size{} }
func (l *sketchLook) Objects() []fyne.CanvasObject { return l.objects }

func (l *sketchLook) Refresh() {
	l.Layout(l.sketch.Size())
	canvas.Refresh(l.sketch)
}
