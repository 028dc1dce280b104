package workshop

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"colony/ai/match"
	"colony/app/internal/experiment"
	"colony/app/internal/ui/game"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// gameList is the screen with the games of a trial.
type gameList struct {
	shell  *shell.Shell
	script string
	result experiment.Result
}

func (w *screen) listGames() {
	result := w.trial.result
	result.Games = slices.SortedFunc(slices.Values(result.Games), func(a, b match.Game) int { return cmp.Compare(a.Number, b.Number) })
	w.shell.Push(&gameList{w.shell, w.draft.name, result})
}

func (l *gameList) Title() string { return tr.T("Games of %s", l.script) }

func (l *gameList) Commands() []shell.Command { return nil }

func (l *gameList) Content() fyne.CanvasObject {
	list := kit.NewList(
		func() int { return len(l.result.Games) },
		func() fyne.CanvasObject { return kit.NewButton(kit.Row, "", "", nil) },
		func(i int, object fyne.CanvasObject) {
			if row, ok := object.(*kit.Button); ok {
				l.fill(row, l.result.Games[i])
			}
		})
	list.HideSeparators = true
	return kit.Narrow(600, kit.Pad(kit.Gap, list))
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
	if row.Detail = tr.T("moved first"); g.Seat > 0 {
		row.Detail = tr.T("moved second")
	}
	row.OnTapped = func() { l.open(g) }
	row.Refresh()
}

func (l *gameList) open(g match.Game) {
	replayed, err := experiment.Replay(l.result.Rules, l.result.Dealt, g)
	if err != nil {
		l.shell.Fail(tr.T("There is no game to show"), err)
		return
	}
	game.Analyse(l.shell, replayed)
}
