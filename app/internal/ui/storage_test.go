package ui

import (
	"testing"
	"time"

	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

const storageWarning = "This browser may delete"

// inBrowser starts the app, and waits until it knows that its storage is temporary.
func inBrowser(t *testing.T, folder *store.Folder, browser *uitest.Browser) *uitest.Window {
	t.Helper()
	w := uitest.NewIn(t, uitest.Phone, folder)
	w.Browser, browser.DeniesPersistence = browser, true
	Start(w.Shell)
	w.Until("the browser has answered", func() bool { return w.Top().(*home).storage.temporary })
	return w
}

func TestTemporaryStorageIsToldOfOnceAndItsExportOpensElsewhere(t *testing.T) {
	folder, browser := store.FolderAt(""), &uitest.Browser{}
	w := inBrowser(t, folder, browser)
	if w.Says(storageWarning) {
		t.Error("it warns with nothing to lose")
	}
	w.Deliver(shell.File{Name: "a.colony", Data: []byte(gameOn), Pasted: true})
	w.Home()
	w.Until("it warns", func() bool { return w.Says(storageWarning) })
	w.CheckFit()
	w.Tap("Install")
	w.Tap("Export")
	name := "colony-" + time.Now().Format(time.DateOnly) + ".zip"
	w.Until("it is downloaded", func() bool { return browser.Downloaded(name) != "" })
	if inBrowser(t, folder, browser).Says(storageWarning) {
		t.Error("it warns again")
	}

	w = inBrowser(t, store.FolderAt(""), &uitest.Browser{PickedName: name, PickedText: browser.Downloaded(name)})
	w.Tap("Settings")
	w.Tap("Import")
	w.Until("it is imported", func() bool { return w.Says("added.") })
	if w.Shelf.Latest(shelf.Games) == nil {
		t.Error("the game has not arrived")
	}
}
