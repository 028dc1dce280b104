package window

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"colony/app/internal/ui/shell"
	"colony/app/internal/user/browser"
)

var document = js.Global().Get("document")

// connect gives the shell what the page has and Fyne's driver lacks.
func connect(_ fyne.App, s *shell.Shell) {
	s.Browser = page{}
	followVisibility(s)
	takeDroppedFiles(s)
	// The browser then asks before the page is left, as a desktop window does before it quits.
	browser.Listen(js.Global(), "beforeunload", func(event js.Value) {
		if s.Shelf.Failing() {
			event.Call("preventDefault")
		}
	})
	exportInput(s)
}

func followVisibility(s *shell.Shell) {
	// A page that is hidden or closed may get no further task. Goroutines still run before this one ends.
	flush := func(js.Value) { go s.Shelf.Flush() } //nolint:errcheck // it reports a failure itself
	browser.Listen(js.Global(), "pagehide", flush)
	browser.Listen(document, "visibilitychange", func(event js.Value) {
		flush(event)
		// Not through Do: the UI thread may be waiting for a frame, and a hidden page gets none.
		go s.SetPaused(document.Get("hidden").Bool())
	})
	for event, focused := range map[string]bool{"focus": true, "blur": false} {
		browser.Listen(js.Global(), event, func(js.Value) { s.Do(func() { s.SetFocused(focused) }) })
	}
}

func takeDroppedFiles(s *shell.Shell) {
	browser.Listen(document, "dragover", func(event js.Value) { event.Call("preventDefault") })
	browser.Listen(document, "drop", func(event js.Value) {
		event.Call("preventDefault") // which would leave the app for the file
		if file := event.Get("dataTransfer").Get("files").Index(0); file.Truthy() {
			s.Drop(file.Get("name").String(), &blobReader{blob: file})
		}
	})
}
