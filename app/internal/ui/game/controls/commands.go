package controls

import (
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// KeysOnly keeps commands out of the menu.
func KeysOnly(commands ...shell.Command) []shell.Command {
	for i := range commands {
		commands[i].Place = shell.KeysOnly
	}
	return commands
}

// Debounced makes a double tap act once, on a button that stays under the finger.
func Debounced(s *shell.Shell, do func()) func() {
	return func() {
		s.Debounce()
		do()
	}
}

// BrowseKeys returns the keys that step through a game.
func BrowseKeys(show func(int), shown, last int) []shell.Command {
	return KeysOnly(
		shell.Command{Name: tr.T("Previous move"), Keys: []string{"Left"}, Do: func() { show(shown - 1) }},
		shell.Command{Name: tr.T("Next move"), Keys: []string{"Right"}, Do: func() { show(shown + 1) }},
		shell.Command{Name: tr.T("First move"), Keys: []string{"Home"}, Do: func() { show(0) }},
		shell.Command{Name: tr.T("Last move"), Keys: []string{"End"}, Do: func() { show(last) }},
	)
}

// ZoomCommand returns the command that zooms a board. It is in the top bar if hexes are hard to hit.
func ZoomCommand(s *shell.Shell, b *board.Board) shell.Command {
	zoom := shell.Command{Name: tr.T("Zoom"), Icon: kit.IconSearch, Keys: []string{"Z"}, Checked: b.Zoomed()}
	zoom.Do = Debounced(s, func() {
		b.ToggleZoom()
		s.Refresh()
		if b.Zoomed() {
			s.Toast(tr.T("Drag to move the field"))
		}
	})
	if b.Cramped() || b.Zoomed() {
		zoom.Place = shell.InBar
	}
	return zoom
}
