package labscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
)

const (
	inset     = 4 // between a panel's edge and its buttons
	rowHeight = kit.Target + 2*inset
	toolSize  = kit.Target + kit.Gap
	toolWidth = 66 // has room for a caption
)

// parts are the pieces of the screen, which each form of window arranges in its own way. No control that
// is always there lies on the field, where it would hide cells.
type parts struct {
	field                      *field
	readouts, tools, transport fyne.CanvasObject
	timeline, speed, zoom      fyne.CanvasObject
	explanation                fyne.CanvasObject // shown while explaining
	contextBar, pointerCell    *fyne.Container   // float at the foot and the head of the field
	explaining                 bool
}

func build(c *controls, form kit.Form) fyne.CanvasObject {
	timeline := newGraph(c.session)
	c.watch(timeline.show)
	p := &parts{
		field: newField(c.session), readouts: c.readouts(), tools: c.toolbox(form), transport: c.transport(form),
		timeline: timeline, speed: c.speedControl(), zoom: c.zoomControl(),
		explanation: explanation(c.session, form), contextBar: container.NewStack(), pointerCell: container.NewStack(),
	}
	arrange := map[kit.Form]func(fyne.Size){
		kit.Portrait: p.portrait, kit.Landscape: p.landscape, kit.Desktop: p.desktop,
	}[form]
	box := kit.Arrange(fyne.Size{}, arrange, p.field,
		p.readouts, p.tools, p.transport, p.timeline, p.speed, p.zoom, p.explanation, p.pointerCell, p.contextBar)
	again := func() {
		if !box.Size().IsZero() {
			arrange(box.Size())
			// Refreshing the whole box would draw the field again.
			canvas.Refresh(p.contextBar)
			canvas.Refresh(p.pointerCell)
		}
	}
	onChange(c.session, func() bool { return c.now.Explaining }, func(on bool) {
		p.explaining = on
		setVisible(p.explanation, on)
		again()
	})
	c.fillContextBar(p.contextBar, again)
	c.showPointerCell(p.pointerCell, p.field, again)
	return box
}

func (p *parts) portrait(size fyne.Size) {
	bottom := size.Height - inset
	row := func(object fyne.CanvasObject, height float32) {
		bottom -= height
		kit.Place(object, inset, bottom, size.Width-2*inset, height)
	}
	row(p.tools, p.tools.MinSize().Height)
	bottom -= rowHeight
	speed := p.speed.MinSize().Width
	kit.Place(p.transport, inset, bottom+inset, min(size.Width-speed-2*inset, 260), kit.Target)
	kit.Place(p.speed, size.Width-inset-speed, bottom+inset, speed, kit.Target)
	bottom -= kit.Target
	zoom := p.zoom.MinSize().Width
	kit.Place(p.timeline, inset, bottom, size.Width-zoom-3*inset, kit.Target)
	kit.Place(p.zoom, size.Width-inset-zoom, bottom, zoom, kit.Target)
	if p.explaining {
		row(p.explanation, min(explanationHeight, bottom/2))
	}
	bottom -= inset
	kit.Place(p.readouts, inset, 0, size.Width-2*inset, kit.Target)
	p.placeField(0, kit.Target+inset, size.Width, bottom-kit.Target-inset)
}

// landscape puts the controls at the sides, since the field is low enough as it is.
func (p *parts) landscape(size fyne.Size) {
	kit.Place(p.tools, inset, 0, kit.Target, p.tools.MinSize().Height)
	top := p.placeTimeControls(rowHeight, size, rowHeight)
	side, readouts := float32(3*kit.Target), float32(3*kit.Target)
	if p.explaining {
		side, readouts = min(320, size.Width*0.42), kit.Target
	}
	left := size.Width - side - inset
	kit.Place(p.readouts, left, 0, side, readouts)
	kit.Place(p.explanation, left, readouts, side, top-readouts-kit.Target)
	kit.Place(p.zoom, left, top-kit.Target, side, kit.Target)
	p.placeField(rowHeight, 0, left-inset-rowHeight, top)
}

func (p *parts) desktop(size fyne.Size) {
	const margin = 12
	top, right := p.placeTimeControls(0, size, rowHeight+margin), size.Width
	if p.explaining {
		right -= min(380, size.Width*0.4)
		kit.Place(p.explanation, right+margin, rowHeight, size.Width-right-2*margin, top-rowHeight)
	}
	tools, zoom := p.tools.MinSize(), p.zoom.MinSize().Width
	left := tools.Width + 2*inset
	zoomLeft := size.Width - zoom - margin
	kit.Place(p.tools, inset, inset, tools.Width, tools.Height)
	kit.Place(p.readouts, left, 0, min(p.readouts.MinSize().Width, zoomLeft-left), kit.Target)
	kit.Place(p.zoom, zoomLeft, 0, zoom, kit.Target)
	p.placeField(left, kit.Target+inset, right-left, top-kit.Target-inset)
}

// placeTimeControls puts the controls of time in one row at the bottom, and returns its top.
func (p *parts) placeTimeControls(left float32, size fyne.Size, height float32) (top float32) {
	top = size.Height - height
	margin := (height - kit.Target) / 2
	transport, speed := p.transport.MinSize().Width+24, p.speed.MinSize().Width
	start := left + transport + 2*margin
	kit.Place(p.transport, left+margin, top+margin, transport, kit.Target)
	kit.Place(p.timeline, start, top+margin, size.Width-speed-2*margin-start, kit.Target)
	kit.Place(p.speed, size.Width-margin-speed, top+margin, speed, kit.Target)
	return top
}

// placeField also places the context bar and the coordinates, which float on it.
func (p *parts) placeField(x, y, width, height float32) {
	kit.Place(p.field, x, y, width, height)
	bar, cell := p.contextBar.MinSize(), p.pointerCell.MinSize()
	bar.Width = min(bar.Width, width-2*kit.Gap)
	kit.Place(p.contextBar, x+(width-bar.Width)/2, y+height-bar.Height-kit.Gap, bar.Width, bar.Height)
	kit.Place(p.pointerCell, x+kit.Gap, y+kit.Gap, cell.Width, cell.Height)
}

func setVisible(object fyne.CanvasObject, visible bool) {
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
}
