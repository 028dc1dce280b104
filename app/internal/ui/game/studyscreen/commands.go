package studyscreen

import (
	"slices"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// Commands implements shell.Screen.
func (a *Screen) Commands() []shell.Command {
	pause := shell.Command{
		Name: tr.T("Pause the analysis"), Icon: kit.IconPause, Keys: []string{"P"}, Do: a.togglePause,
		Place: shell.InBar,
	}
	if a.live.stopped {
		pause.Name, pause.Icon = tr.T("Resume the analysis"), kit.IconPlay
	}
	remark, _ := a.remark()
	menu := []shell.Command{
		pause,
		{
			Name: tr.T("Next mistake"), Icon: kit.IconNext, Keys: []string{"M"}, Do: a.nextMistake,
			Disabled: len(a.review.Mistakes()) == 0,
		},
		{
			Name: tr.T("Show why"), Icon: kit.IconPlay, Keys: []string{"W"},
			Do: a.showWhy, Disabled: remark.Refutation == nil || a.puzzle != nil,
		},
		{
			Name: tr.T("Learn from your mistakes"), Icon: kit.IconHint, Keys: []string{"L"}, Do: a.nextPuzzle,
			Disabled: len(a.review.Puzzles()) == 0,
		},
		{Name: tr.T("Try again from here"), Icon: kit.IconUndo, Do: a.tryAgain, Disabled: a.Position().Over()},
		{
			Name: tr.T("Delete the variation"), Icon: kit.IconDelete, Keys: []string{"Delete"}, Do: a.offerToDelete,
			Disabled: a.InGame(),
		},
		{Name: tr.T("Edit the position"), Icon: kit.IconEdit, Keys: []string{"E"}, Do: func() {
			a.host.Edit(a.Position())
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
		menu = append(menu, controls.ZoomCommand(a.shell, a.view.board))
	}
	return slices.Concat(a.MoveKeys(a.enter), controls.BrowseKeys(a.Browse, a.Shown, a.Line.Len()),
		controls.KeysOnly(a.tools()[2:]...), menu, a.host.FileCommands(a.Game))
}

// tools are the commands of the toolbar. The last is left out where the list of moves is always in view.
func (a *Screen) tools() []shell.Command {
	last := a.Line.Len()
	if a.playback != nil {
		last = a.playback.end()
	}
	step := func(by int) func() { return func() { a.Browse(a.Shown + by) } }
	showMoves := func() { controls.NewMoveGrid(a.showEntry).Open(a.shell, a.moveItems()) }
	return []shell.Command{
		{Name: tr.T("Previous"), Icon: kit.IconPrevious, Do: step(-1), Disabled: a.Shown <= a.Line.First()},
		{Name: tr.T("Next"), Icon: kit.IconNext, Do: step(1), Disabled: a.Shown == last},
		{Name: tr.T("Return"), Icon: kit.IconUndo, Keys: []string{"B"}, Do: a.backToGame, Disabled: !a.offGame()},
		{Name: tr.T("Show how"), Icon: kit.IconHint, Keys: []string{"H"}, Do: a.showHow, Disabled: !a.canShowHow()},
		{
			Name: tr.T("Play on"), Icon: kit.IconPlay, Keys: []string{"O"}, Do: a.offerToPlay,
			Disabled: a.Position().Over(),
		},
		{Name: tr.T("Moves"), Icon: kit.IconList, Do: showMoves, Disabled: len(a.Entries()) == 0},
	}
}

// enter makes the move in hand, or else plays the game again from here.
func (a *Screen) enter() {
	if a.drafting() || a.puzzle != nil || a.strategy != nil {
		a.Choose()
	} else if !a.Position().Over() {
		a.tryAgain()
	}
}

func (a *Screen) offerToDelete() {
	a.shell.Ask(tr.T("Delete the variation"), tr.T("Your own moves through this position will be deleted."),
		shell.Cancel(), shell.Answer{Name: tr.T("Delete"), Do: func() {
			a.endPlayback()
			a.Delete()
			a.stored.Save()
			a.backToGame()
		}})
}

func (a *Screen) restore() {
	a.shell.Debounce()
	a.Restore()
	a.stored.Save()
	a.draw()
}

// tryAgain plays on with the game's own seats and level.
func (a *Screen) tryAgain() {
	if a.Game.IsStudy() {
		a.offerToPlay()
	} else {
		a.host.PlayOn(a.continuation())
	}
}

func (a *Screen) offerToPlay() { a.host.OfferToPlay(a.continuation()) }

// continuation returns a game of its own from the position in view. After a mistake, the better move is its hint.
func (a *Screen) continuation() (game *play.Game, hint *play.Advice) {
	game = a.Line.From(a.Shown)
	game.Lesson, game.Analysis, game.Helped, game.Sides = false, true, true, play.Sides{}
	if remark, _ := a.remark(); remark.Lost > 0 && a.puzzle == nil {
		better := player.Report{Move: remark.Better}
		hint = &play.Advice{Report: better, Reason: study.Reason(a.Position(), better)}
	}
	return game, hint
}
