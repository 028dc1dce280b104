package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// TapWidget is the base of a widget that implements fyne.Tappable. It makes a long press count as a tap.
type TapWidget struct {
	widget.BaseWidget
	self fyne.Tappable
}

// ExtendBaseWidget must be called with the widget that embeds w.
func (w *TapWidget) ExtendBaseWidget(self fyne.Widget) {
	w.self, _ = self.(fyne.Tappable)
	w.BaseWidget.ExtendBaseWidget(self)
}

// TappedSecondary implements fyne.SecondaryTappable.
func (w *TapWidget) TappedSecondary(event *fyne.PointEvent) { tapOnLongPress(w.self, event) }

// A phone sends a press of 300 ms or more to TappedSecondary alone. Elsewhere that is the right button.
func tapOnLongPress(target fyne.Tappable, event *fyne.PointEvent) {
	if fyne.CurrentDevice().IsMobile() {
		target.Tapped(event)
	}
}
