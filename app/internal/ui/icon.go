package ui

import (
	_ "embed"

	"fyne.io/fyne/v2"
)

// icon.png is icon.svg at 512 pixels, since packagers and window managers want a bitmap.
//
//go:embed icon.png
var icon []byte

// Icon returns the app's icon.
func Icon() fyne.Resource { return fyne.NewStaticResource("colony.png", icon) }
