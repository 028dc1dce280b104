// Package ui puts the screens together: the home screen, the settings, and which screen opens which file.
//
// Only this package and those below it import Fyne, and only package window needs a display or a C compiler.
package ui

import (
	"embed"

	"colony/app/internal/i18n"
	"colony/app/internal/ui/shell"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Start shows the home screen.
func Start(s *shell.Shell) {
	s.OnFile = func(file shell.File) { open(s, file) }
	s.Push(&home{shell: s})
}
