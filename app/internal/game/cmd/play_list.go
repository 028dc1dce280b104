package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"colony/app/internal/game/play"
	"colony/app/internal/user/shelf"
)

// listGames prints the games on the shelf, with the numbers that --game takes.
func listGames(out io.Writer, games *shelf.Shelf) error {
	items := games.List(shelf.Games)
	if len(items) == 0 {
		fmt.Fprintln(out, "There is no game yet.")
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for i, item := range items {
		var game *play.Game
		record, err := item.Load()
		if err == nil {
			game, err = play.Read(record)
		}
		title, progress := "", "Cannot be read"
		if err == nil {
			title, progress = game.Title(), game.Progress()
		} else if errors.Is(err, shelf.ErrNewer) {
			progress = "Made by a newer Colony"
		}
		changed := ""
		if !record.Changed.IsZero() {
			changed = record.Changed.Local().Format("2006-01-02 15:04")
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", i+1, changed, cmp.Or(record.Name, title), progress)
	}
	return table.Flush()
}

// listedGame returns the game with a number in that list.
func listedGame(games *shelf.Shelf, number int) (*play.Stored, error) {
	items := games.List(shelf.Games)
	if number < 1 || number > len(items) {
		return nil, fmt.Errorf("there is no game %d: 'colony play --list' shows the %d that there are", number,
			len(items))
	}
	return play.Load(games, items[number-1])
}
