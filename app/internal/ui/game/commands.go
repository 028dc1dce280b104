package game

import (
	"slices"

	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/split"
)

const iconTerritory kit.Icon = "M6 21V3.5M6 4.5H19L15.5 9L19 13.5H6"

func (g *screen) Commands() []shell.Command {
	return slices.Concat(g.MoveKeys(g.enter), controls.KeysOnly(g.tools()...),
		controls.BrowseKeys(g.browse, g.shown, g.game.Len()), g.menu())
}

// tools are the commands of the toolbar. The last is left out where the list of moves is always in view.
func (g *screen) tools() []shell.Command {
	return []shell.Command{
		{
			Name: tr.T("Undo"), Icon: kit.IconUndo, Keys: []string{"U", "Ctrl+Z"},
			Do: controls.Debounced(g.shell, g.table.Undo), Disabled: !g.game.CanUndo(),
		},
		{
			Name: tr.T("Redo"), Icon: kit.IconRedo, Keys: []string{"Y", "Ctrl+Y", "Ctrl+Shift+Z"},
			Do: controls.Debounced(g.shell, g.table.Redo), Disabled: !g.game.CanRedo(),
		},
		{
			Name: tr.T("Hint"), Icon: kit.IconHint, Keys: []string{"H"},
			Do: g.table.Hint, Disabled: g.Draft == nil || g.table.Thinking(),
		},
		{
			Name: tr.T("Territory"), Icon: iconTerritory, Keys: []string{"T"}, Do: g.toggle(&g.territory),
			Checked: g.territory, Disabled: g.position().Phase() != split.Splitting,
		},
		{Name: tr.T("Moves"), Icon: kit.IconList, Do: g.showMoves, Disabled: g.game.Len() == g.game.First()},
	}
}

func (g *screen) toggle(option *bool) func() {
	return controls.Debounced(g.shell, func() {
		*option = !*option
		g.draw()
	})
}

func (g *screen) menu() []shell.Command {
	commands := []shell.Command{
		{Name: tr.T("New game"), Icon: kit.IconPlus, Keys: []string{"Ctrl+N"}, Do: func() {
			g.shell.Replace(Chooser(g.shell))
		}},
		{
			Name: tr.T("Lay the tiles for me"), Icon: kit.IconDice, Keys: []string{"L"}, Do: g.table.LayTiles,
			Disabled: !g.LayingTile(),
		},
		{
			Name: tr.T("Finish the game"), Icon: kit.IconFast, Keys: []string{"F"}, Do: g.offerToFinish,
			Disabled: g.table.Settled == nil,
		},
		{
			Name: tr.T("Analysis"), Icon: kit.IconGraph, Keys: []string{"V"}, Do: g.review,
			Disabled: g.table.Failure != nil,
		},
		controls.ZoomCommand(g.shell, g.board),
		{
			Name: tr.T("Names of hexes"), Icon: kit.IconHex, Keys: []string{"C"}, Do: g.toggle(&g.names),
			Checked: g.names,
		},
	}
	return slices.Concat(commands, fileCommands(g.shell, g.game.Game),
		[]shell.Command{rulesCommand(g.shell, g.game.Rules)})
}

// review opens the analysis board at the position in view. Before the end, that is help.
func (g *screen) review() {
	open := func() {
		if !g.game.Position().Over() {
			g.game.Helped = true
			g.game.Save()
		}
		a := newAnalysis(g.shell, g.game)
		g.shell.Push(a)
		if g.browsing() {
			a.Browse(g.shown)
		}
	}
	if g.matchGame > 0 && !g.game.Helped && !g.game.Position().Over() {
		g.shell.Ask(tr.T("Analysis"), tr.T("The game will be marked as played with help."), shell.Cancel(),
			shell.Answer{Name: tr.T("Analyse"), Do: open})
	} else {
		open()
	}
}

func (g *screen) offerToFinish() {
	message := g.game.ProvenResult(g.game.Position().Turn(), g.table.Settled.Prospect) + " " +
		tr.T("The computer will make the remaining moves for everyone.")
	if g.matchGame > 0 && g.table.FinishHelps() && !g.game.Helped {
		message += " " + tr.T("The game will be marked as played with help.")
	}
	g.shell.Ask(tr.T("Finish the game"), message, shell.Answer{Name: tr.T("Play on")},
		shell.Answer{Name: tr.T("Finish"), Do: g.table.Finish, Primary: true})
}

// tellFailure explains a failed script, once.
func (g *screen) tellFailure() {
	failure := g.table.Failure != nil
	if failure && !g.told.failure {
		g.explainFailure()
	}
	g.told.failure = failure
}

func (g *screen) explainFailure() {
	instead := tr.T("Use the built-in player")
	if g.game.Position().Err() != nil {
		instead = tr.T("Use the plain rules")
	}
	g.shell.Ask(tr.T("The script failed"), scripttext.Error(g.table.Failure)+"\n\n"+tr.T("Your game is kept."),
		shell.Answer{Name: tr.T("Try again"), Do: g.table.Retry},
		shell.Answer{Name: instead, Do: g.table.UseBuiltIn})
}
