package ui

import (
	"path"
	"strings"

	"colony/app/internal/play"
	"colony/app/internal/ui/game"
	"colony/app/internal/ui/labscreen"
	"colony/app/internal/ui/shell"
	workshopscreen "colony/app/internal/ui/workshop"
)

// The ways from the home screen to the screens of other packages.
var (
	squareLife = labscreen.Squares
	hexLife    = labscreen.Hexes

	workshop = workshopscreen.New
)

// open shows a file on the screen that it belongs to.
func open(s *shell.Shell, file shell.File) {
	if play.IsGame(file.Data) || strings.EqualFold(path.Ext(file.Name), play.Extension) {
		game.Open(s, file)
		return
	}
	for _, route := range []func(*shell.Shell) shell.Screen{workshop, squareLife} {
		if route == nil {
			continue
		}
		s.Home()
		s.Push(route(s))
		if opener, ok := s.Top().(shell.Opener); ok && opener.Open(file) {
			return
		}
	}
}
