// Package ui puts the screens together: the home screen, the settings, and which screen opens which file.
//
// Only this package and those below it import Fyne, and only package window needs a display or a C compiler.
package ui

import (
	"embed"
	"errors"
	"path"
	"strings"

	"colony/app/internal/game/play"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/game"
	"colony/app/internal/ui/game/workshop"
	"colony/app/internal/ui/life/labscreen"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Start shows the home screen.
func Start(s *shell.Shell) {
	s.OnFile = func(file shell.File) { open(s, file) }
	err := play.Migrate(s.Shelf, s.Config.Folder())
	h := &home{shell: s, storage: &storage{shell: s}}
	s.Push(h)
	h.storage.ask(h.warnOfStorage)
	if err := errors.Join(err, h.unreadable); err != nil {
		s.Do(func() { game.Unreadable(s, err) })
	}
	if _, err := play.LoadMemory(s.Config.Folder()); err != nil {
		s.Do(func() { s.Fail(tr.T("The computer's memory of you cannot be read"), err) })
	}
}

// open shows a file on the screen that it belongs to, unless the one in view has a use for it.
func open(s *shell.Shell, file shell.File) {
	extension := strings.ToLower(path.Ext(file.Name))
	if play.IsGame(file.Data) || play.IsPosition(file.Data) || extension == play.Extension {
		game.Open(s, file)
		return
	}
	if shelf.IsBackup(file.Data) {
		s.ImportEverything(file)
		return
	}
	if s.Offer(file) {
		return
	}
	s.Home()
	if extension == ".lua" {
		s.Push(newWorkshop(s))
	} else {
		s.Push(labscreen.Squares(s))
	}
	s.Offer(file)
}

func newWorkshop(s *shell.Shell) shell.Screen {
	return workshop.New(s, labscreen.ScriptRules{Shell: s})
}
