package game

import (
	"slices"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

func (a *analysisScreen) Commands() []shell.Command {
	pause := shell.Command{Name: tr.T("Pause the analysis"), Icon: kit.IconPause, Keys: []string{"P"}, Do: a.togglePause, Place: shell.InBar}
	if a.stopped {
		pause.Name, pause.Icon = tr.T("Resume the analysis"), kit.IconPlay
	}
	remark, _ := a.remark()
	menu := []shell.Command{
		pause,
		{Name: tr.T("Next mistake"), Icon: kit.IconNext, Keys: []string{"M"}, Do: a.nextMistake, Disabled: len(a.mistakes()) == 0},
		{
			Name: tr.T("Show why"), Icon: kit.IconPlay, Keys: []string{"W"},
			Do: a.showWhy, Disabled: remark.Refutation == nil || a.puzzle != nil,
		},
		{Name: tr.T("Learn from your mistakes"), Icon: kit.IconHint, Keys: []string{"L"}, Do: a.nextPuzzle, Disabled: len(a.puzzles()) == 0},
		{Name: tr.T("Try again from here"), Icon: kit.IconUndo, Do: a.tryAgain, Disabled: a.Position().Over()},
		{Name: tr.T("Delete the variation"), Icon: kit.IconDelete, Keys: []string{"Delete"}, Do: a.offerToDelete, Disabled: a.InGame()},
		{Name: tr.T("Edit the position"), Icon: kit.IconEdit, Keys: []string{"E"}, Do: func() {
			a.shell.Push(newEditor(a.shell, study.StoreArrangement(a.shell.Shelf, study.ArrangementOf(a.Position()))))
		}},
		{Name: tr.T("Copy the position"), Icon: kit.IconCopy, Keys: []string{"Ctrl+Shift+C"}, Do: func() {
			a.shell.Copy(play.PositionText(*a.Position()))
		}},
		{Name: tr.T("Names of hexes"), Icon: kit.IconHex, Keys: []string{"C"}, Checked: a.names, Do: func() {
			a.names = !a.names
			a.draw()
		}},
	}
	if a.view != nil {
		menu = append(menu, zoomCommand(a.shell, a.view.board))
	}
	return slices.Concat(a.moveKeys(a.enter), browseKeys(a.browse, a.Shown, a.Line.Len()), keysOnly(a.tools()[2:]...),
		menu, exportCommands(a.shell, a.Game), importCommands(a.shell))
}

// tools are the commands of the toolbar. The last is left out where the list of moves is always in view.
func (a *analysisScreen) tools() []shell.Command {
	last := a.Line.Len()
	if a.playback != nil {
		last = a.playback.end()
	}
	return []shell.Command{
		{Name: tr.T("Previous"), Icon: kit.IconPrevious, Do: func() { a.browse(a.Shown - 1) }, Disabled: a.Shown <= a.Line.First()},
		{Name: tr.T("Next"), Icon: kit.IconNext, Do: func() { a.browse(a.Shown + 1) }, Disabled: a.Shown == last},
		{Name: tr.T("Return"), Icon: kit.IconUndo, Keys: []string{"B"}, Do: a.backToGame, Disabled: !a.strayed()},
		{Name: tr.T("Show how"), Icon: kit.IconHint, Keys: []string{"H"}, Do: a.showHow, Disabled: !a.canShowHow()},
		{Name: tr.T("Play on"), Icon: kit.IconPlay, Keys: []string{"O"}, Do: a.offerToPlay, Disabled: a.Position().Over()},
		{Name: tr.T("Moves"), Icon: kit.IconList, Do: a.showMoves, Disabled: len(a.Entries()) == 0},
	}
}

// enter makes the move in hand, or else plays the game again from here.
func (a *analysisScreen) enter() {
	if a.drafting() || a.puzzle != nil || a.strategy != nil {
		a.choose()
	} else if !a.Position().Over() {
		a.tryAgain()
	}
}

func (a *analysisScreen) togglePause() {
	a.shell.Debounce()
	a.stopped = !a.stopped
	a.runLive()
	a.draw()
}

func (a *analysisScreen) offerToDelete() {
	a.shell.Ask(tr.T("Delete the variation"), tr.T("Your own moves through this position will be deleted."), shell.Cancel(), shell.Answer{Name: tr.T("Delete"), Do: func() {
		a.endPlayback()
		a.Delete()
		a.stored.Save()
		a.backToGame()
	}})
}

func (a *analysisScreen) restore() {
	a.shell.Debounce()
	a.Restore()
	a.stored.Save()
	a.draw()
}

// tryAgain plays on with the game's own seats and level.
func (a *analysisScreen) tryAgain() {
	if a.Game.IsStudy() {
		a.offerToPlay()
	} else {
		a.playOn(a.Line.From(a.Shown))
	}
}

func (a *analysisScreen) offerToPlay() {
	game, seat := a.Line.From(a.Shown), a.Position().Turn()
	if people := game.People(); len(people) == 1 {
		seat = people[0]
	}
	level := kit.Stepper(game.Opponent.Level, 1, player.Strongest, levelName, func(level int) { game.Opponent.Level = level })
	form := kit.Column(12, kit.Labelled(tr.T("Your seat"), seatChoice(game.Rules.Players, seat, func(chosen int) { seat = chosen })), level)
	a.shell.Sheet(tr.T("Play on against the computer"), kit.Pad(4, form), shell.Cancel(), shell.Answer{Name: tr.T("Start"), Primary: true, Do: func() {
		for other := range game.Rules.Players {
			game.Computer[other] = other != seat
		}
		a.playOn(game)
	}})
}

// playOn starts a game of its own. After a mistake, the better move stays in view there as a hint.
func (a *analysisScreen) playOn(game *play.Game) {
	game.Lesson, game.Analysis, game.Helped, game.Sides = false, true, true, play.Sides{}
	remark, _ := a.remark()
	showBetter := remark.Lost > 0 && a.puzzle == nil && game.PersonToMove(game.Len())
	begin(a.shell, play.Import, game)
	if g, ok := a.shell.Top().(*screen); ok && showBetter {
		g.table.Advice = &play.Advice{Report: player.Report{Move: remark.Better}, Reason: study.Reason(game.Position(), player.Report{Move: remark.Better})}
		g.draw()
	}
}
