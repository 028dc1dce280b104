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

type buttonLook struct {
	button       *Button
	back         *canvas.Rectangle
	icon         *canvas.Raster
	name, detail *canvas.Text
	drawn        Icon
	ink          config.Colour
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	look := &buttonLook{button: b, back: &canvas.Rectangle{CornerRadius: Radius}, name: &canvas.Text{}, detail: &canvas.Text{}}
	look.icon = canvas.NewRaster(func(pixels, _ int) image.Image { return look.drawn.draw(pixels, look.ink) })
	look.Refresh()
	return look
}

func (l *buttonLook) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{l.back, l.icon, l.name, l.detail}
}

func (l *buttonLook) Destroy() {}

func (l *buttonLook) Refresh() {
	b := l.button
	fill, ink := l.colours()
	l.back.FillColor, l.back.StrokeColor, l.back.StrokeWidth = fill, Colours().Text, 0
	if b.focused {
		l.back.StrokeWidth = 2
	}
	if l.icon.Hidden = b.Icon == ""; b.Icon != l.drawn || ink != l.ink {
		l.drawn, l.ink = b.Icon, ink
		l.icon.Refresh()
	}
	l.name.Color, l.name.Hidden = ink, b.Style == Bare || b.Style == Cover || b.Style == Main
	l.name.TextStyle.Bold = b.Style == Primary
	l.detail.Text, l.detail.Color, l.detail.TextSize = b.Detail, Colours().Muted, SmallText
	if b.Opens {
		l.detail.Text, l.detail.Color, l.detail.TextSize = b.Detail+"  ›", Colours().Accent, BodyText
	}
	l.Layout(b.Size())
	l.back.Refresh()
	l.detail.Refresh()
}

func (l *buttonLook) colours() (fill, ink config.Colour) {
	b, c := l.button, Colours()
	ink = c.Text
	switch {
	case b.Disabled():
		if ink = Mix(c.Background, c.Text, 0.35); b.Style == Plain || b.Style == Primary {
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

func (l *buttonLook) textSize() float32 {
	if l.button.Style == Tool {
		return 11
	}
	return BodyText
}

// iconRoom is the width that the icon takes before the name.
func (l *buttonLook) iconRoom() float32 {
	switch b := l.button; {
	case b.Style == Row && b.Icon != "":
		return iconSize + buttonInset
	case b.Icon == "":
		return 0
	case b.Name == "":
		return iconSize
	}
	return iconSize + Gap
}

func (l *buttonLook) MinSize() fyne.Size {
	b := l.button
	switch b.Style {
	case Bare, Cover, Main:
		return fyne.NewSquareSize(Target)
	case Tool:
		return fyne.NewSize(Target, Target+Gap)
	}
	name := fyne.MeasureText(b.Name, l.textSize(), l.name.TextStyle)
	return fyne.NewSize(max(Target, l.iconRoom()+name.Width+2*buttonInset), Target)
}

func (l *buttonLook) Layout(size fyne.Size) {
	l.back.Resize(size)
	l.icon.Resize(fyne.NewSquareSize(iconSize))
	centred := whole((size.Width-iconSize)/2, (size.Height-iconSize)/2)
	detail := l.detail.MinSize()
	l.detail.Move(whole(size.Width-buttonInset-detail.Width, (size.Height-detail.Height)/2))

	switch l.button.Style {
	case Bare, Main:
		l.icon.Move(centred)
	case Tool:
		name := Fit(l.name, l.button.Name, l.textSize(), size.Width-2)
		l.icon.Move(centred.SubtractXY(0, 7))
		l.name.Move(whole((size.Width-name.Width)/2, centred.Y+iconSize-6))
	default:
		name := Fit(l.name, l.button.Name, l.textSize(), size.Width-l.iconRoom()-detail.Width-buttonInset)
		left := (size.Width - l.iconRoom() - name.Width) / 2
		if l.button.Style == Row {
			left = buttonInset
		}
		l.icon.Move(whole(left, centred.Y))
		l.name.Move(whole(left+l.iconRoom(), (size.Height-name.Height)/2))
	}
}
