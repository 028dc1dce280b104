package game

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
)

// actions is the row of buttons for the step that the game is at.
type actions struct {
	screen *screen
	box    *fyne.Container

	move                                          *controls.MoveButtons
	settled, browsing, over, beaten, failed, idle fyne.CanvasObject
}

func newActions(g *screen) *actions {
	a := &actions{screen: g, box: container.NewStack(), idle: container.NewStack()}
	button := func(icon kit.Icon, name string, do func()) kit.Part {
		return kit.Flex(1, kit.NewButton(kit.Plain, icon, name, do))
	}
	row := func(parts ...kit.Part) fyne.CanvasObject { return kit.Across(controls.ChipGap, parts...) }

	a.move = controls.NewMoveButtons(&g.Input, button("", tr.T("Lay for me"), g.table.LayTiles))
	a.settled = row(button(kit.IconFast, tr.T("Finish the game"), g.offerToFinish))
	a.browsing = row(
		controls.Square(kit.IconPrevious, tr.T("Previous move"), func() { g.browse(g.shown - 1) }),
		controls.Square(kit.IconNext, tr.T("Next move"), func() { g.browse(g.shown + 1) }),
		button(kit.IconLast, tr.T("Back to the game"), func() { g.browse(g.game.Len()) }))
	a.over = row(button(kit.IconGraph, tr.T("Review"), g.review), kit.Flex(1, g.whatNext()))
	a.beaten = row(button("", tr.T("Review"), g.review), button("", tr.T("Play again"), g.playAgain),
		kit.Flex(1, kit.NewButton(kit.Primary, "", tr.T("Easier"), g.playEasier)))
	a.failed = row(button(kit.IconHelp, tr.T("What now?"), g.explainFailure))
	return a
}

// whatNext returns the likely step after the game.
func (g *screen) whatNext() *kit.Button {
	switch {
	case g.matchGame > 0:
		return kit.NewButton(kit.Primary, kit.IconCup, tr.T("Scoreboard"), func() {
			g.shell.Home()
			g.shell.Push(Scoreboard(g.shell))
		})
	case g.game.Lesson:
		return kit.NewButton(kit.Primary, "", tr.T("New game"), func() { g.shell.Replace(Chooser(g.shell)) })
	}
	return kit.NewButton(kit.Primary, "", tr.T("Play again"), g.playAgain)
}

func (g *screen) playAgain() { start(g.shell, g.game.Again()) }

// playEasier plays again at the level on offer, which becomes the choice for new games.
func (g *screen) playEasier() {
	setup := g.game.Again()
	setup.Opponent.Level = g.easier
	start(g.shell, setup)
	g.shell.ChangeSettings(func(s *config.Settings) { s.Play.Level = g.easier })
}

func (a *actions) current() fyne.CanvasObject {
	g := a.screen
	switch move := a.move.Row(); {
	case g.browsing():
		return a.browsing
	case g.table.Failure != nil:
		return a.failed
	case g.easier > 0:
		return a.beaten
	case g.position().Over():
		return a.over
	case move != nil:
		return move
	case g.Draft != nil && g.table.Settled != nil && !g.game.Lesson:
		return a.settled
	}
	return a.idle
}
