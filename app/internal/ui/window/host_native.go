//go:build cgo && !js

package window

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/shell"
)

// connect tells the shell when the app leaves the front. On a desktop it is then still in view, and goes on.
func connect(colony fyne.App, s *shell.Shell) {
	setFront := s.SetFocused
	if fyne.CurrentDevice().IsMobile() {
		setFront = func(front bool) { s.SetPaused(!front) }
	}
	colony.Lifecycle().SetOnExitedForeground(func() { setFront(false) })
	colony.Lifecycle().SetOnEnteredForeground(func() { setFront(true) })
}
