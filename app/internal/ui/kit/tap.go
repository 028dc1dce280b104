package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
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

// TapArea is an invisible object that takes taps, to stack on a picture.
type TapArea struct {
	TapWidget
	tapped func(fyne.Position)
}

// NewTapArea returns an area that reports where it was tapped.
func NewTapArea(tapped func(fyne.Position)) *TapArea {
	area := &TapArea{tapped: tapped}
	area.ExtendBaseWidget(area)
	return area
}

// Tapped implements fyne.Tappable.
func (a *TapArea) Tapped(event *fyne.PointEvent) { a.tapped(event.Position) }

// CreateRenderer implements fyne.Widget.
func (a *TapArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(color.Transparent))
}
