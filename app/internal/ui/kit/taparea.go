package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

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
