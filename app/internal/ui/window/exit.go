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
	// A desktop window that loses the focus is still in view, and should go on.
	if fyne.CurrentDevice().IsMobile() {
		colony.Lifecycle().SetOnExitedForeground(func() { s.SetPaused(true) })
		colony.Lifecycle().SetOnEnteredForeground(func() { s.SetPaused(false) })
	}
	flush := func() { _ = s.Shelf.Flush() } // it reports a failure itself
	onPageHidden(flush)
	signalled, stop := interrupt.Context(ctx)
	go func() {
		defer stop()
		if <-signalled.Done(); ctx.Err() == nil {
			flush() // at once, since the UI thread may be busy
			fyne.Do(colony.Quit)
		}
	}()
}
