//go:build cgo || js

package window

import (
	"context"

	"fyne.io/fyne/v2"

	"colony/app/internal/interrupt"
	"colony/app/internal/ui/shell"
)

// saveOnExit has the shelf written however the app is about to end, until ctx does.
func saveOnExit(ctx context.Context, colony fyne.App, s *shell.Shell) {
	s.Window.SetCloseIntercept(func() { s.AskToQuit(s.Window.Close) })
	s.Window.SetOnClosed(s.Close)
	signalled, stop := interrupt.Context(ctx)
	go func() {
		defer stop()
		<-signalled.Done()
		if ctx.Err() == nil {
			_ = s.Shelf.Flush() // at once, since the UI thread may be busy; it reports a failure itself
			// Fyne quits by itself on some signals, and the app's Quit would then close windows that are gone.
			fyne.Do(colony.Driver().Quit)
		}
	}()
}
