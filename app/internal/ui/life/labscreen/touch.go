package labscreen

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/kit"
)

// Tapped implements fyne.Tappable.
func (f *field) Tapped(event *fyne.PointEvent) {
	if !f.MultiTouch() {
		f.useTool((*lab.Tools).Tap, event.Position)
	}
}

// Stroked implements kit.GestureHandler.
func (f *field) Stroked(from, to fyne.Position) {
	if f.hovering {
		f.hovered(new(f.pixel(to)))
	}
	f.last = to
	if f.panning {
		f.pan(to.Subtract(from))
		return
	}
	if !f.pressed {
		f.pressed = true
		f.useTool((*lab.Tools).Press, from)
	}
	f.useTool((*lab.Tools).Drag, to)
}

// StrokeEnded implements kit.GestureHandler.
func (f *field) StrokeEnded() {
	f.pressed = false
	f.session.lab.Do(func(e *lab.Editor) { e.Tools.Release() })
}

// StrokeCancelled implements kit.StrokeCanceller.
func (f *field) StrokeCancelled() {
	f.pressed = false
	f.session.lab.Do(func(e *lab.Editor) { e.Tools.CancelDrag() })
}

// Flung implements kit.GestureHandler. It lets the picture glide on; a pen must not.
func (f *field) Flung(by fyne.Delta) {
	if now := f.session.now; now.Tool == lab.Move && !now.Floating {
		f.pan(fyne.NewPos(by.DX, by.DY))
	}
}

// Pinched implements kit.Pinchable, with any tool.
func (f *field) Pinched(pinch kit.Pinch) {
	from, to := f.pixel(pinch.From), f.pixel(pinch.To)
	f.session.lab.Do(func(e *lab.Editor) {
		f.zoomLeft = e.View.ZoomBy(f.zoomLeft*pinch.Scale, from)
		e.View.Pan(to.X-from.X, to.Y-from.Y)
	})
}
