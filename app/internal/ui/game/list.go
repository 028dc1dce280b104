package game

import (
	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/shelfscreen"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
)

// List returns the screen My games.
func List(s *shell.Shell) shell.Screen {
	return shelfscreen.New(s, shelfscreen.Source{
		Kind: shelf.Games, Title: tr.T("My games"), Empty: tr.T("Every game that you play is kept here."),
		Describe: describe,
		Open: func(item *shelf.Item, _ shelf.Record) {
			if game, err := play.Load(s.Shelf, item); err != nil {
				Unreadable(s, err)
			} else {
				Resume(s, game)
			}
		},
		Export: func(record shelf.Record) { saveFile(s, string(record.Data), record.Changed) },
	})
}

func describe(record shelf.Record) (shelfscreen.Summary, error) {
	game, err := play.Read(record)
	if err != nil {
		return shelfscreen.Summary{}, err
	}
	return shelfscreen.Summary{
		Title: game.Title(), Detail: game.Progress(), Picture: board.Thumbnail(*game.Position()),
	}, nil
}
