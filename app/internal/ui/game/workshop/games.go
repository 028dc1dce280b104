package workshop

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"colony/ai/match"
	"colony/app/internal/game/experiment"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/game"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/split"
)

// filter says which games are listed: those with one result for the script, or all.
type filter int

const (
	lostGames filter = iota - 1
	drawnGames
	wonGames
	allGames
)

var filterNames = map[filter]string{
	allGames: i18n.Mark("All"), wonGames: i18n.Mark("Won"),
	drawnGames: i18n.Mark("Drawn"), lostGames: i18n.Mark("Lost"),
}

// gameList is the screen with the games of a trial, which may still be under way.
type gameList struct {
	shell  *shell.Shell
	script string
	trials *trials
	record experiment.Record
	games  []match.Game

	filter filter
	listed []match.Game
	offset float32 // of the list, while a game is looked at
	status *kit.Prose
	list   *kit.List
}

func (w *screen) listGames(r experiment.Record) {
	games, err := w.trials.gamesOf(r)
	if err != nil {
		w.shell.Fail(tr.T("There is no game to show"), err)
		return
	}
	w.shell.Push(&gameList{
		shell: w.shell, script: w.draft.name, trials: w.trials, record: r, games: games, filter: allGames,
	})
}

func (l *gameList) Title() string { return tr.T("Games of %s", l.script) }

func (l *gameList) Commands() []shell.Command { return nil }

// SetPaused implements shell.Pauser.
func (l *gameList) SetPaused(paused bool) {
	if paused {
		l.offset = l.list.GetScrollOffset()
		l.trials.save()
	} else {
		l.list.ScrollToOffset(l.offset)
	}
}

func (l *gameList) Content() fyne.CanvasObject {
	l.list = kit.NewList(
		func() int { return len(l.listed) },
		func() fyne.CanvasObject { return kit.NewButton(kit.Row, "", "", nil) },
		func(i int, object fyne.CanvasObject) {
			if row, ok := object.(*kit.Button); ok {
				l.fill(row, l.listed[i])
			}
		})
	l.list.HideSeparators = true
	l.status = kit.NewProse("", kit.BodyText-1, kit.Colours().Text)
	name := func(f filter) string { return tr.T(filterNames[f]) }
	filters := kit.Choice([]filter{allGames, wonGames, drawnGames, lostGames}, l.filter, name, func(f filter) {
		l.filter = f
		l.follow()
		l.list.ScrollToTop()
	})
	l.follow()
	return kit.Narrow(600, kit.Pad(kit.Gap, kit.Down(kit.Gap,
		kit.Fixed(40, l.status), kit.Fixed(kit.Target, filters), kit.Flex(1, l.list))))
}

// follow takes up the games that have ended since.
func (l *gameList) follow() {
	if t := l.trials; t.inMemory(l.record) {
		l.record, l.games = *t.last(), t.games
	}
	l.listed = slices.DeleteFunc(slices.Clone(l.games), func(g match.Game) bool {
		return l.filter != allGames && l.filter != filter(g.Standing.Result)
	})
	slices.SortFunc(l.listed, func(a, b match.Game) int { return cmp.Compare(a.Number, b.Number) })
	l.status.Set(l.trials.headline(l.record)+". "+l.trials.progress(l.record), kit.Colours().Text)
	l.list.Refresh()
}

func (l *gameList) fill(row *kit.Button, g match.Game) {
	switch lead := g.Standing.Lead; g.Standing.Result {
	case 1:
		row.Name = tr.T("%d. Won by %d", g.Number+1, lead)
	case -1:
		row.Name = tr.T("%d. Lost by %d", g.Number+1, -lead)
	default:
		row.Name = tr.T("%d. Drawn", g.Number+1)
	}
	row.Detail = tr.T("moved first")
	if g.Seat > 0 {
		row.Detail = tr.T("moved second")
	}
	row.OnTapped = func() { l.open(g) }
	row.Refresh()
}

func (l *gameList) open(g match.Game) {
	rules := split.Standard()
	rules.Tiles = l.record.Summary.Tiles
	replayed, err := experiment.Replay(rules, l.record.Summary.Dealt, g)
	if err != nil {
		l.shell.Fail(tr.T("There is no game to show"), err)
		return
	}
	for seat := range rules.Players {
		replayed.Sides.Names[seat] = l.trials.nameOf(l.record.Opponent)
	}
	replayed.Sides.Names[g.Seat], replayed.Sides.Own = l.script, g.Seat
	game.Analyse(l.shell, replayed)
}
