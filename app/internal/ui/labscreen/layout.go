package labscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
)

const (
	rim       = 4 // between a panel's edge and its buttons
	rowHeight = kit.Target + 2*rim
	toolSize  = kit.Target + kit.Gap
)

// parts are the pieces of the screen, which each form of window arranges in its own way.
type parts struct {
	field                      *field
	readouts, tools, transport fyne.CanvasObject
	timeline, speed, zoom      fyne.CanvasObject
	lesson                     fyne.CanvasObject // shown while explaining
	tray, place                *fyne.Container   // float at the foot and the head of the field
	dock                       *canvas.Rectangle // behind the controls at the bottom
	explaining                 bool
}

func (s *screen) build(form kit.Form) fyne.CanvasObject {
	s.watchers = nil
	p := &parts{
		field: s.newFieldWidget(), readouts: s.readouts(form), tools: s.toolbox(form), transport: s.transport(form),
		timeline: s.timeline(), speed: s.speedControl(), zoom: floating(column(s.buttons(kit.Bare, s.zoomIn, s.zoomOut, s.fit))),
		lesson: s.lesson(form), tray: container.NewStack(), place: container.NewStack(),
		dock: canvas.NewRectangle(kit.Colours().Background),
	}
	arrange := map[kit.Form]func(fyne.Size){kit.Portrait: p.portrait, kit.Landscape: p.landscape, kit.Desktop: p.desktop}[form]
	box := kit.Arrange(fyne.Size{}, arrange,
		p.field, p.dock, p.readouts, p.tools, p.transport, p.timeline, p.speed, p.zoom, p.lesson, p.place, p.tray)
	again := func() {
		if !box.Size().IsZero() {
			arrange(box.Size())
			canvas.Refresh(box)
		}
	}
	onChange(s, func() bool { return s.now.Explaining }, func(on bool) {
		p.explaining = on
		setVisible(p.lesson, on)
		setVisible(p.timeline, !on || form != kit.Portrait)
		again()
	})
	s.fillTray(p.tray, again)
	s.showPlace(p.place, p.field, again)
	return box
}

func (p *parts) portrait(size fyne.Size) {
	bottom := size.Height - rim
	row := func(object fyne.CanvasObject, height float32) {
		bottom -= height
		kit.Place(object, rim, bottom, size.Width-2*rim, height)
	}
	row(p.tools, p.tools.MinSize().Height)
	bottom -= rowHeight
	speed := p.speed.MinSize().Width
	kit.Place(p.transport, rim, bottom+rim, min(size.Width-speed-2*rim, 260), kit.Target)
	kit.Place(p.speed, size.Width-rim-speed, bottom+rim, speed, kit.Target)
	if p.explaining {
		row(p.lesson, lessonHeight)
	} else {
		row(p.timeline, kit.Target)
	}
	bottom -= rim
	kit.Place(p.dock, 0, bottom, size.Width, size.Height-bottom)
	kit.Place(p.readouts, rim, 0, size.Width-2*rim, kit.Target)
	p.placeField(0, kit.Target+rim, size.Width, bottom-kit.Target-rim, true)
}

func (p *parts) landscape(size fyne.Size) {
	kit.Place(p.tools, rim, 0, kit.Target, p.tools.MinSize().Height)
	p.placeWide(rowHeight, size, rowHeight, 270)
	readouts := min(p.readouts.MinSize().Width, p.field.Size().Width-2*rim)
	kit.Place(p.readouts, rowHeight+rim, rim, readouts, rowHeight)
}

func (p *parts) desktop(size fyne.Size) {
	const margin = 12
	p.placeWide(0, size, rowHeight+margin, 360)
	tools, readouts := p.tools.MinSize(), p.readouts.MinSize()
	kit.Place(p.tools, margin, margin, tools.Width, tools.Height)
	left := tools.Width + 2*margin
	kit.Place(p.readouts, left, margin, min(readouts.Width, p.field.Size().Width-left-margin), readouts.Height)
}

// placeWide puts the controls of time in one row at the bottom, and the lesson on the right.
func (p *parts) placeWide(left float32, size fyne.Size, dockHeight, lessonWidth float32) {
	top, right := size.Height-dockHeight, size.Width
	margin := (dockHeight - kit.Target) / 2
	transport, speed := p.transport.MinSize().Width+24, p.speed.MinSize().Width
	kit.Place(p.dock, left, top, size.Width-left, dockHeight)
	kit.Place(p.transport, left+margin, top+margin, transport, kit.Target)
	kit.Place(p.speed, right-margin-speed, top+margin, speed, kit.Target)
	start := left + transport + 2*margin
	kit.Place(p.timeline, start, top+margin, right-speed-2*margin-start, kit.Target)
	if p.explaining {
		lessonWidth = min(lessonWidth, size.Width*0.4)
		right -= lessonWidth
		kit.Place(p.lesson, right+margin, 0, lessonWidth-2*margin, top)
	}
	p.placeField(left, 0, right-left, top, false)
}

// placeField also places what floats on the field. In a narrow one the zoom keeps clear of the tray by going to the top.
func (p *parts) placeField(x, y, width, height float32, narrow bool) {
	kit.Place(p.field, x, y, width, height)
	zoom, tray, place := p.zoom.MinSize(), p.tray.MinSize(), p.place.MinSize()
	zoomAt, placeAt := fyne.NewPos(x+width-zoom.Width-kit.Gap, y+height-zoom.Height-kit.Gap), fyne.NewPos(x+width-place.Width-kit.Gap, y+kit.Gap)
	room := width - zoom.Width - 3*kit.Gap
	if narrow {
		zoomAt.Y, placeAt.X, room = y+kit.Gap, x+kit.Gap, width-2*kit.Gap
	}
	tray.Width = min(tray.Width, room)
	kit.Place(p.zoom, zoomAt.X, zoomAt.Y, zoom.Width, zoom.Height)
	kit.Place(p.place, placeAt.X, placeAt.Y, place.Width, place.Height)
	kit.Place(p.tray, x+min((width-tray.Width)/2, kit.Gap+room-tray.Width), y+height-tray.Height-kit.Gap, tray.Width, tray.Height)
}

func setVisible(object fyne.CanvasObject, visible bool) {
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
}
