// Package kit holds the widgets, layouts, icons and colours that the screens share.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"colony/app/internal/user/config"
)

// Colours returns the theme in use. It must not be changed.
func Colours() *config.Theme {
	if current, ok := fyne.CurrentApp().Settings().Theme().(*fyneTheme); ok {
		return &current.colours
	}
	return &config.Theme{}
}

// UseTheme gives the app a theme.
func UseTheme(colours config.Theme) {
	fyne.CurrentApp().Settings().SetTheme(&fyneTheme{theme.DefaultTheme(), colours, namedColours(colours)})
}

// Mix returns the colour that lies a share of the way from a to b.
func Mix(a, b config.Colour, share float32) config.Colour {
	mix := func(x, y uint8) uint8 { return uint8(float32(x) + (float32(y)-float32(x))*share + 0.5) }
	return config.Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Fade returns a colour with a share of its opacity.
func Fade(c config.Colour, share float32) config.Colour {
	c.A = uint8(float32(c.A) * share)
	return c
}

// fyneTheme gives Fyne's own widgets the same colours.
type fyneTheme struct {
	fyne.Theme
	colours config.Theme
	named   map[fyne.ThemeColorName]config.Colour
}

func namedColours(c config.Theme) map[fyne.ThemeColorName]config.Colour {
	return map[fyne.ThemeColorName]config.Colour{
		theme.ColorNameBackground:          c.Background,
		theme.ColorNameButton:              Mix(c.Background, c.Text, 0.07),
		theme.ColorNameDisabled:            c.Muted,
		theme.ColorNameDisabledButton:      Mix(c.Background, c.Text, 0.04),
		theme.ColorNameError:               c.Error,
		theme.ColorNameFocus:               Fade(c.Accent, 0.3),
		theme.ColorNameForeground:          c.Text,
		theme.ColorNameForegroundOnPrimary: c.AccentText,
		theme.ColorNameHeaderBackground:    c.Surface,
		theme.ColorNameHover:               Fade(c.Text, 0.08),
		theme.ColorNameHyperlink:           c.Accent,
		theme.ColorNameInputBackground:     Mix(c.Surface, c.Text, 0.05),
		theme.ColorNameInputBorder:         Mix(c.Surface, c.Text, 0.3),
		theme.ColorNameMenuBackground:      c.Surface,
		theme.ColorNameOverlayBackground:   c.Surface,
		theme.ColorNamePlaceHolder:         c.Muted,
		theme.ColorNamePrimary:             c.Accent,
		theme.ColorNameScrollBar:           Fade(c.Text, 0.35),
		theme.ColorNameScrollBarBackground: Fade(c.Text, 0.05),
		theme.ColorNameSelection:           Fade(c.Accent, 0.3),
		theme.ColorNameSeparator:           Mix(c.Background, c.Text, 0.14),
		theme.ColorNameShadow:              {A: 0x28},
		theme.ColorNameSuccess:             c.Game.Fits,
	}
}

func (t *fyneTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ok := t.named[name]; ok {
		return color.NRGBA(c)
	}
	if t.colours.Dark {
		return t.Theme.Color(name, theme.VariantDark)
	}
	return t.Theme.Color(name, theme.VariantLight)
}

func (t *fyneTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return BodyText
	case theme.SizeNameCaptionText:
		return SmallText + 1
	case theme.SizeNameInnerPadding:
		return 12.5 // makes entries and selects as high as Target
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return Radius - 2
	}
	return t.Theme.Size(name)
}
