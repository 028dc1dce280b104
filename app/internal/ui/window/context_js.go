package window

import (
	"fyne.io/fyne/v2"
	gl "github.com/fyne-io/gl-js"
	glfw "github.com/fyne-io/glfw-js"
)

// guardTextures keeps the page's one WebGL context current. When the theme changes, or the system
// turns dark, Fyne 2.7 deletes its text textures between frames, and with no context that panics.
func guardTextures(fyne.App, fyne.Window) {
	_ = glfw.Init(neverDetached{gl.ContextWatcher}) // it only stores the watcher
}

type neverDetached struct{ glfw.ContextWatcher }

func (neverDetached) OnDetach() {}
