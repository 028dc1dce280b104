package window

import (
	"embed"
	"syscall/js"
	"time"

	"colony/app/internal/text/i18n"
	"colony/app/internal/user/browser"
	"colony/app/internal/user/store"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// BrowserFolder returns the user's files. While they cannot be opened it says so on the page's cover, and
// tries again. No other store stands in, since what was written there would later replace the real files.
func BrowserFolder() *store.Folder {
	const retryDelay = 3 * time.Second
	var skipped <-chan string
	for {
		folder, err := store.BrowserFolder()
		if err == nil {
			element("unsaved").Set("hidden", true)
			return folder
		}
		i18n.Use(js.Global().Get("navigator").Get("language").String())
		message := tr.T("Your games and drawings cannot be opened just now. Colony keeps trying.") + "\n" +
			tr.T("It may help to restart the browser, or to let this site store data.")
		element("status").Set("textContent", message+"\n\n"+err.Error())
		if button := element("unsaved"); skipped == nil {
			button.Set("textContent", tr.T("Play without saving"))
			button.Set("hidden", false)
			skipped = browser.First(button, "click")
		}
		select {
		case <-time.After(retryDelay):
		case <-skipped:
			element("unsaved").Set("hidden", true)
			return store.FolderAt("")
		}
	}
}

func element(id string) js.Value { return document.Call("getElementById", id) }
