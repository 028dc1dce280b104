//go:build cgo && !js

package window

import "fyne.io/fyne/v2"

// glWindow is what Fyne's own windows have beyond fyne.Window.
type glWindow interface {
	RunWithContext(func())
	RescaleContext()
}

// guardTextures frees the text textures when the theme changes. Fyne 2.7 does so with no OpenGL context,
// where the driver ignores it and the memory is lost. Call it after Show and before Run, which adds
// Fyne's listener after this one.
func guardTextures(app fyne.App, window fyne.Window) {
	if w, ok := window.(glWindow); ok {
		app.Settings().AddListener(func(fyne.Settings) { w.RunWithContext(w.RescaleContext) })
	}
}
