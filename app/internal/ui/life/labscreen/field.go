package labscreen

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/view"
	"colony/app/internal/ui/kit"
)

// field shows the cells, and passes fingers and the mouse on to the editor.
type field struct {
	kit.GestureWidget
	session *session
	painter *view.Painter
	picture *canvas.Raster
	pixels  image.Point // the size that the editor was last told
	density float64
	hovered func(at *view.Pixel)

	hovering bool          // there is a mouse
	pressed  bool          // the editor has a drag
	last     fyne.Position // of the mouse
	panning  bool          // with the right or the middle button
	zoomLeft float64       // of a pinch, since cells are whole pixels wide; only the lab's jobs use it
	wheel    float32
}

func newPainter() *view.Painter {
	return view.NewPainter(kit.Colours().Life, theme.DefaultTextBoldFont().Content())
}

func newField(s *session) *field {
	f := &field{session: s, painter: newPainter(), density: s.now.Scene.Camera.Density, zoomLeft: 1}
	f.hovered = func(*view.Pixel) {}
	f.picture = canvas.NewRaster(func(width, height int) image.Image {
		// Only here does Fyne say how many pixels a point has.
		if points := f.Size().Width; points > 0 && f.pixels != image.Pt(width, height) {
			f.resize(image.Pt(width, height), float64(int(100*float32(width)/points+0.5))/100)
		}
		return f.painter.Paint(s.now.Scene)
	})
	f.picture.ScaleMode = canvas.ImageScalePixels
	f.ExtendBaseWidget(f)
	s.watch(f.picture.Refresh)
	return f
}

func (f *field) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(f.picture) }

func (f *field) Resize(size fyne.Size) {
	if size != f.Size() {
		p := f.pixel(fyne.NewPos(size.Width, size.Height))
		f.resize(image.Pt(int(p.X+0.5), int(p.Y+0.5)), f.density)
	}
	f.BaseWidget.Resize(size)
}

func (f *field) resize(pixels image.Point, density float64) {
	f.pixels, f.density = pixels, max(density, 0.1)
	f.session.lab.Do(func(e *lab.Editor) { e.View.Resize(pixels.X, pixels.Y, max(density, 0.1)) })
}

func (f *field) pixel(p fyne.Position) view.Pixel {
	return view.Pixel{X: float64(p.X) * f.density, Y: float64(p.Y) * f.density}
}

// useTool hands a place to the tool.
func (f *field) useTool(use func(*lab.Tools, view.Pixel), p fyne.Position) {
	pixel := f.pixel(p)
	f.session.lab.Do(func(e *lab.Editor) { use(&e.Tools, pixel) })
}

func (f *field) pan(by fyne.Position) {
	pixels := f.pixel(by)
	f.session.lab.Do(func(e *lab.Editor) { e.View.Pan(pixels.X, pixels.Y) })
}

// MouseDown implements desktop.Mouseable.
func (f *field) MouseDown(event *desktop.MouseEvent) {
	f.last, f.panning = event.Position, event.Button != desktop.MouseButtonPrimary
}

// MouseUp implements desktop.Mouseable.
func (f *field) MouseUp(*desktop.MouseEvent) { f.panning = false }

// MouseIn implements desktop.Hoverable.
func (f *field) MouseIn(event *desktop.MouseEvent) { f.last, f.hovering = event.Position, true }

// MouseMoved implements desktop.Hoverable. Fyne does not count the right button as a drag.
func (f *field) MouseMoved(event *desktop.MouseEvent) {
	if f.panning && event.Button == desktop.MouseButtonSecondary {
		f.pan(event.Position.Subtract(f.last))
	}
	f.last = event.Position
	f.hovered(new(f.pixel(event.Position)))
}

// MouseOut implements desktop.Hoverable.
func (f *field) MouseOut() { f.hovered(nil) }

// Cursor implements desktop.Cursorable.
func (f *field) Cursor() desktop.Cursor {
	if now := f.session.now; now.Tool == lab.Move || now.Floating {
		return desktop.PointerCursor
	}
	return desktop.CrosshairCursor
}

// Scrolled implements fyne.Scrollable: the wheel zooms about the pointer.
func (f *field) Scrolled(event *fyne.ScrollEvent) {
	const notch = 10 // a touchpad sends many small turns
	f.wheel += event.Scrolled.DY
	if max(f.wheel, -f.wheel) >= notch {
		steps, still := min(max(int(f.wheel), -1), 1), f.pixel(event.Position)
		f.wheel = 0
		f.session.lab.Do(func(e *lab.Editor) { e.View.ZoomAt(steps, still) })
	}
}
