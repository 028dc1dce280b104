package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// Debounce drops taps for a moment, so that the second tap of a double tap cannot act on what the first has
// put under the finger. The shell calls it whenever a screen or a sheet comes or goes. Keys still work.
func (s *Shell) Debounce() { s.debounced = time.Now() }

// tapBlocker lies on top of the screen or a sheet. It is there only just after a Debounce.
type tapBlocker struct {
	widget.BaseWidget
	shell *Shell
}

func (s *Shell) newTapBlocker() *tapBlocker {
	b := &tapBlocker{shell: s}
	b.ExtendBaseWidget(b)
	return b
}

// Visible is asked at each tap, so no timer is needed.
func (b *tapBlocker) Visible() bool { return time.Since(b.shell.debounced) < b.shell.Pace/2 }

func (b *tapBlocker) Tapped(*fyne.PointEvent) {}

// A widget beneath would otherwise see a finger land and never lift.
func (b *tapBlocker) TouchDown(*mobile.TouchEvent)   {}
func (b *tapBlocker) TouchUp(*mobile.TouchEvent)     {}
func (b *tapBlocker) TouchCancel(*mobile.TouchEvent) {}

func (b *tapBlocker) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
