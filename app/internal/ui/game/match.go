package game

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// scoreboard is the match of ten games.
type scoreboard struct {
	shell *shell.Shell
	match *play.Match
	told  bool // of a game that cannot be read
}

// Scoreboard returns the screen of the match against the strongest level.
func Scoreboard(s *shell.Shell) shell.Screen {
	return &scoreboard{shell: s}
}

func (b *scoreboard) Title() string { return tr.T("Ten-game match") }

func (b *scoreboard) Content() fyne.CanvasObject {
	var err error
	b.match, err = play.LoadMatch(b.shell.Shelf)
	if err != nil && !b.told {
		b.told = true
		b.shell.Do(func() { Unreadable(b.shell, err) })
	}
	c, tally := kit.Colours(), b.match.Tally()
	count := func(n int, name string) kit.Part {
		number, label := kit.NewProse(strconv.Itoa(n), 40, c.Text), kit.NewProse(name, kit.BodyText, c.Muted)
		number.Bold, number.Centred, label.Centred = true, true, true
		return kit.Flex(1, kit.Down(0, kit.Fixed(54, number), kit.Flex(1, label)))
	}
	about := kit.NewProse(b.summary(), kit.BodyText, c.Muted)
	about.Centred = true
	counts := kit.Across(0, count(tally.Won, tr.T("Won")), count(tally.Drawn, tr.T("Drawn")),
		count(tally.Lost, tr.T("Lost")))

	games := kit.Column(0)
	for i := range play.MatchGames {
		games.Add(b.row(i))
	}
	next := b.next()
	return kit.Page(kit.Card(kit.Down(kit.Gap, kit.Fixed(78, counts), kit.Fixed(38, about))),
		kit.NewButton(kit.Primary, next.Icon, next.Name, next.Do), kit.Card(games))
}

func (b *scoreboard) summary() string {
	tally := b.match.Tally()
	summary := tr.T("You against the strongest level. The first move alternates.")
	switch {
	case b.match.Next() < play.MatchGames:
	case tally.Won > tally.Lost:
		summary = tr.T("You have won the match!")
	case tally.Won < tally.Lost:
		summary = tr.T("The computer has won the match.")
	default:
		summary = tr.T("The match is drawn.")
	}
	if tally.Helped > 0 {
		summary += " " + tr.N("%d game was played with help.", "%d games were played with help.", tally.Helped)
	}
	return summary
}

func (b *scoreboard) row(i int) fyne.CanvasObject {
	game, seat := b.match.Games[i], b.match.Seat(i)
	row := kit.NewButton(kit.Row, "", tr.T("Game %d", i+1), func() { b.open(i) })
	switch {
	case b.match.Finished(i):
		p := game.Position()
		outcome := []string{tr.T("Loss"), tr.T("Draw"), tr.T("Win")}[p.Standing(seat).Result+1]
		row.Name = fmt.Sprintf("%d.  %s  %d : %d", i+1, outcome, p.Score(seat), p.Score(1-seat))
	case game != nil:
		row.Detail = tr.T("in progress")
	case seat == 0:
		row.Detail = tr.T("you begin")
	default:
		row.Detail = tr.T("the computer begins")
	}
	if game != nil && game.Helped {
		row.Detail = tr.T("with undo or hints")
	}
	row.SetEnabled(game != nil || i == b.match.Next())
	return withToken(seat, row)
}

func (b *scoreboard) next() shell.Command {
	i := b.match.Next()
	if i == play.MatchGames {
		return shell.Command{Name: tr.T("New match"), Icon: kit.IconPlus, Do: b.offerRestart}
	}
	return shell.Command{Name: tr.T("Play game %d", i+1), Icon: kit.IconPlay, Do: func() { b.open(i) }}
}

// open plays a game, or reviews it if it is over.
func (b *scoreboard) open(i int) {
	game, err := b.match.Game(i)
	switch {
	case err != nil:
		b.shell.Fail(tr.T("The game did not start"), err)
	case game.Position().Over():
		b.shell.Push(newAnalysis(b.shell, game))
	default:
		Resume(b.shell, game)
	}
}

func (b *scoreboard) Commands() []shell.Command {
	next := b.next()
	next.Keys, next.Place = []string{"Return"}, shell.KeysOnly
	return []shell.Command{next, {Name: tr.T("Start the match again"), Icon: kit.IconTurn, Do: b.offerRestart}}
}

func (b *scoreboard) offerRestart() {
	b.shell.Ask(tr.T("New match"), tr.T("The score starts again. The games stay in My games."), shell.Cancel(),
		shell.Answer{Name: tr.T("Start"), Do: func() {
			b.match.Restart()
			b.shell.Rebuild()
		}})
}
