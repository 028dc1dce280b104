package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
)

// frame is the window's content: the top bar, the screen, and the bubbles that float above them.
type frame struct {
	widget.BaseWidget
	bar        *bar
	blocker    *tapBlocker
	body       *fyne.Container
	tip, toast *bubble
	toastText  string
	toasts     int // how many were shown, so that an old timer does not hide a new one
}

func newFrame() *frame {
	f := &frame{bar: newBar(), body: container.NewStack(), tip: newBubble(), toast: newBubble()}
	f.ExtendBaseWidget(f)
	return f
}

func (f *frame) CreateRenderer() fyne.WidgetRenderer {
	// The least size is fixed, so that no screen can make the window grow.
	least := fyne.NewSquareSize(320)
	if fyne.CurrentDevice().IsMobile() {
		least.Height = 2 * barHeight // a keyboard may leave little more
	}
	return widget.NewSimpleRenderer(kit.Arrange(least, func(size fyne.Size) {
		f.blocker.Resize(size)
		kit.Place(f.bar.box, 0, 0, size.Width, barHeight)
		kit.Place(f.body, 0, barHeight, size.Width, size.Height-barHeight)
		if f.toast.box.Visible() {
			f.placeToast()
		}
	}, f.body, f.bar.box, f.toast.box, f.tip.box, f.blocker))
}

func (f *frame) setContent(content fyne.CanvasObject) {
	f.tip.box.Hide()
	f.body.Objects = []fyne.CanvasObject{content}
	f.body.Refresh()
}
