package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
)

// Tip implements kit.Tipper.
func (f *frame) Tip(text string, about fyne.CanvasObject) {
	if text == "" {
		f.tip.box.Hide()
		return
	}
	size := f.tip.show(text, kit.SmallText, f.Size().Width)
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(about)
	x := min(max(at.X+(about.Size().Width-size.Width)/2, 2), f.Size().Width-size.Width-2)
	y := at.Y + about.Size().Height + 2
	if y+size.Height > f.Size().Height {
		y = at.Y - size.Height - 2
	}
	f.tip.box.Move(fyne.NewPos(x, y))
}

// Toast shows one short line for a few seconds. It lies over the top bar, so it hides nothing of the screen.
func (s *Shell) Toast(text string) {
	f := s.frame
	f.toastText = text
	f.placeToast()
	f.toasts++
	mine := f.toasts
	time.AfterFunc(3*time.Second, func() {
		s.Do(func() {
			if f.toasts == mine {
				f.hideToast()
			}
		})
	})
}

// placeToast puts the toast over the title. Only a long one reaches the buttons, which still take taps.
func (f *frame) placeToast() {
	width := f.Size().Width
	size := f.toast.show(f.toastText, kit.BodyText, width-kit.Gap)
	x := min(f.bar.title.Position().X-kit.Gap/2, width-size.Width-kit.Gap/2)
	kit.Place(f.toast.box, x, (barHeight-size.Height)/2, size.Width, size.Height)
	f.bar.title.Hide()
}

func (f *frame) hideToast() {
	f.toast.box.Hide()
	f.bar.title.Show()
}

// bubble is a line of text on a dark pill.
type bubble struct {
	box  *fyne.Container
	back *canvas.Rectangle
	text *canvas.Text
}

func newBubble() *bubble {
	b := &bubble{back: &canvas.Rectangle{CornerRadius: kit.Radius}, text: &canvas.Text{}}
	b.box = container.NewWithoutLayout(b.back, b.text)
	b.box.Hide()
	return b
}

func (b *bubble) show(text string, textSize, width float32) fyne.Size {
	b.back.FillColor, b.text.Color = kit.Colours().Text, kit.Colours().Background
	size := kit.Fit(b.text, text, textSize, width-2*textSize).AddWidthHeight(2*textSize, textSize)
	b.text.Move(fyne.NewPos(textSize, textSize/2))
	b.back.Resize(size)
	b.box.Resize(size)
	b.box.Show()
	b.box.Refresh()
	return size
}
