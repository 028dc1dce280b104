package game

import (
	"strconv"
	"strings"

	"colony/app/internal/play"
	"colony/app/internal/shelf"
	"colony/app/internal/ui/board"
	"colony/app/internal/ui/shelfscreen"
	"colony/app/internal/ui/shell"
	"colony/core/split"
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
		Export: func(record shelf.Record) {
			if s.NoFiles {
				copyText(s, string(record.Data))
			} else {
				saveFile(s, string(record.Data), record.Changed)
			}
		},
	})
}

func describe(record shelf.Record) (shelfscreen.Summary, error) {
	game, err := play.Read(record)
	if err != nil {
		return shelfscreen.Summary{}, err
	}
	return shelfscreen.Summary{Title: titleOf(game), Detail: progressOf(game), Picture: board.Thumbnail(*game.Position())}, nil
}

func titleOf(game *play.Game) string {
	switch people, level := len(game.People()), tr.T("Level %d", game.Opponent.Level); {
	case game.Fixture.Round > 0:
		return tr.T("Match %d, game %d", game.Fixture.Match, game.Fixture.Round)
	case game.Lesson:
		return tr.T("Learn to play")
	case people == game.Rules.Players:
		return tr.T("Players: %d", people)
	case people == 1 && game.Rules.Players == 2:
		return tr.T("Computer") + " · " + level
	default:
		return tr.T("Players: %d", game.Rules.Players) + " · " + level
	}
}

func progressOf(game *play.Game) string {
	p := game.Position()
	switch {
	case p.Over():
		return game.Result()
	case p.Phase() != split.Splitting:
		return tr.T("Just begun")
	}
	scores := make([]string, p.Players())
	for seat := range scores {
		scores[seat] = strconv.Itoa(p.Score(seat))
	}
	return tr.T("Unfinished, %s", strings.Join(scores, " : "))
}
