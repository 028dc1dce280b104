package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/user/config"
)

const (
	iconSize    = 22
	buttonInset = 12
)

type buttonRenderer struct {
	button       *Button
	back         *canvas.Rectangle
	icon         *canvas.Raster
	name, detail *canvas.Text
	drawn        Icon
	ink          config.Colour
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &buttonRenderer{
		button: b, back: &canvas.Rectangle{CornerRadius: Radius}, name: &canvas.Text{}, detail: &canvas.Text{},
	}
	r.icon = canvas.NewRaster(func(pixels, _ int) image.Image { return r.drawn.draw(pixels, r.ink) })
	r.Refresh()
	return r
}

func (r *buttonRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.back, r.icon, r.name, r.detail}
}

func (r *buttonRenderer) Destroy() {}

func (r *buttonRenderer) Refresh() {
	b := r.button
	fill, ink := r.colours()
	r.back.FillColor, r.back.StrokeColor, r.back.StrokeWidth = fill, Colours().Text, 0
	if b.focused {
		r.back.StrokeWidth = 2
	}
	r.icon.Hidden = b.Icon == ""
	if b.Icon != r.drawn || ink != r.ink {
		r.drawn, r.ink = b.Icon, ink
		r.icon.Refresh()
	}
	r.name.Color, r.name.Hidden = ink, b.Style == Bare || b.Style == Cover || b.Style == Main
	r.name.TextStyle.Bold = b.Style == Primary
	r.detail.Text, r.detail.Color, r.detail.TextSize = b.Detail, Colours().Muted, SmallText
	if b.Opens {
		r.detail.Text, r.detail.Color, r.detail.TextSize = b.Detail+"  ›", Colours().Accent, BodyText
	}
	r.Layout(b.Size())
	r.back.Refresh()
	r.detail.Refresh()
}

func (r *buttonRenderer) colours() (fill, ink config.Colour) {
	b, c := r.button, Colours()
	ink = c.Text
	switch {
	case b.Disabled():
		ink = Mix(c.Background, c.Text, 0.35)
		if b.Style == Plain || b.Style == Primary {
			fill = Fade(c.Text, 0.04)
		}
		return fill, ink
	case b.Style == Primary, b.Style == Main, b.Selected && b.Style == Plain:
		fill, ink = c.Accent, c.AccentText
		if b.hovered {
			fill = Mix(fill, c.Text, 0.15)
		}
	case b.Selected:
		fill, ink = Fade(c.Accent, 0.18), Mix(c.Accent, c.Text, 0.2)
	case b.hovered && b.Style == Cover:
		fill = Fade(c.Text, 0.05)
	case b.hovered:
		fill = Fade(c.Text, 0.13)
	case b.Style == Plain:
		fill = Fade(c.Text, 0.07)
	}
	return fill, ink
}

func (r *buttonRenderer) textSize() float32 {
	if r.button.Style == Tool {
		return 11
	}
	return BodyText
}

// iconRoom is the width that the icon takes before the name.
func (r *buttonRenderer) iconRoom() float32 {
	switch b := r.button; {
	case b.Style == Row && b.Icon != "":
		return iconSize + buttonInset
	case b.Icon == "":
		return 0
	case b.Name == "":
		return iconSize
	}
	return iconSize + Gap
}

func (r *buttonRenderer) MinSize() fyne.Size {
	b := r.button
	switch b.Style {
	case Bare, Cover, Main:
		return fyne.NewSquareSize(Target)
	case Tool:
		return fyne.NewSize(Target, Target+Gap)
	}
	name := fyne.MeasureText(b.Name, r.textSize(), r.name.TextStyle)
	return fyne.NewSize(max(Target, r.iconRoom()+name.Width+2*buttonInset), Target)
}

func (r *buttonRenderer) Layout(size fyne.Size) {
	r.back.Resize(size)
	r.icon.Resize(fyne.NewSquareSize(iconSize))
	centred := whole((size.Width-iconSize)/2, (size.Height-iconSize)/2)
	detail := r.detail.MinSize()
	r.detail.Move(whole(size.Width-buttonInset-detail.Width, (size.Height-detail.Height)/2))

	switch r.button.Style {
	case Bare, Main:
		r.icon.Move(centred)
	case Tool:
		name := Fit(r.name, r.button.Name, r.textSize(), size.Width-2)
		r.icon.Move(centred.SubtractXY(0, 7))
		r.name.Move(whole((size.Width-name.Width)/2, centred.Y+iconSize-6))
	default:
		name := Fit(r.name, r.button.Name, r.textSize(), size.Width-r.iconRoom()-detail.Width-buttonInset)
		left := (size.Width - r.iconRoom() - name.Width) / 2
		if r.button.Style == Row {
			left = buttonInset
		}
		r.icon.Move(whole(left, centred.Y))
		r.name.Move(whole(left+r.iconRoom(), (size.Height-name.Height)/2))
	}
}
