package game

import (
	"colony/app/internal/game/play"
	"colony/app/internal/ui/shell"
)

// TryVariant starts a game of a variant against the computer, on top of the screen in view.
// The other choices are those of the last game, and the settings stay as they are.
func TryVariant(s *shell.Shell, variant string, dealt bool) {
	choices := s.Config.Settings().Play
	choices.Variant, choices.Seats, choices.Dealt = variant, play.Seats(1), dealt
	setup, err := play.NewSetup(s.Config, choices)
	var game *play.Game
	if err == nil {
		game, err = play.NewGame(setup)
	}
	if err != nil {
		s.Fail(tr.T("The game did not start"), err)
		return
	}
	Resume(s, play.Store(s.Shelf, game))
}
