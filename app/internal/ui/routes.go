package ui

import "colony/app/internal/ui/shell"

// The ways from the home screen to the screens of other packages.
var (
	squareLife func(*shell.Shell) shell.Screen
	hexLife    func(*shell.Shell) shell.Screen

	workshop func(*shell.Shell) shell.Screen
)

// open shows a file on the screen that it belongs to.
func open(s *shell.Shell, file shell.File) {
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
