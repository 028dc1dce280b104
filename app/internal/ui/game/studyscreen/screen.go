// Package studyscreen is the analysis board.
package studyscreen

import (
	"cmp"
	"context"
	"embed"

	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/shell"
	"colony/core/hex"
	"colony/core/split"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Screen is a game's review, the live analysis of any of its positions, and variations.
type Screen struct {
	controls.Input
	*study.Explorer
	shell    *shell.Shell
	stored   *play.Stored
	analyser study.Analyser
	host     Host

	review    *study.Review
	reviewing task.Task
	live      live

	paused    bool // the screen is out of sight
	navigated bool // the user has chosen what to look at
	aimed     bool // the user has begun to lay a tile
	names     bool

	strategy *strategy // nil unless Show how is on
	puzzle   *puzzle   // nil unless a mistake is being replayed
	playback *playback // nil unless a refutation is being played out
	view     *view
}

// Host is what the analysis board needs of the game's other screens.
type Host interface {
	// Edit opens the editor on a position.
	Edit(p *split.Position)
	// PlayOn starts a game against the computer, with a hint unless that is nil.
	PlayOn(game *play.Game, hint *play.Advice)
	// OfferToPlay does so after asking for the seat and the level.
	OfferToPlay(game *play.Game, hint *play.Advice)
	// FileCommands save the game, and open others.
	FileCommands(game *play.Game) []shell.Command
}

// New returns the analysis board, at the game's last position.
func New(s *shell.Shell, game *play.Stored, host Host) *Screen {
	game = game.ForAnalysis()
	a := &Screen{
		Explorer: study.NewExplorer(game.Game), shell: s, stored: game, host: host,
		analyser: study.Analyser{Settings: s.Config}, review: study.NewReview(game.Game), paused: true,
	}
	a.Input = controls.Input{Submit: a.try, Redraw: a.draftChanged, RedrawBoard: func() {
		a.view.board.Draw(a.scene())
	}}
	// In a game that is under way, the present position is what the user came for.
	a.navigated = !game.Position().Over()
	a.follow()
	return a
}

// Title implements shell.Screen.
func (a *Screen) Title() string {
	if a.Game.IsStudy() {
		return cmp.Or(a.stored.Name, a.Game.Title())
	}
	return tr.T("Analysis")
}

// SetPaused implements shell.Pauser. The review goes on from where it stopped.
func (a *Screen) SetPaused(paused bool) {
	a.paused = paused
	if paused && a.playback != nil {
		a.playback.timer.Stop()
	}
	a.runReview()
	a.runLive()
	a.checkPuzzle()
}

// Close implements shell.Closer.
func (a *Screen) Close() { a.SetPaused(true) }

// Back implements shell.Backer.
func (a *Screen) Back() bool {
	switch {
	case a.drafting():
		a.Draft.Clear()
		a.aimed, a.Cursor = false, nil
		a.draw()
	case a.offGame():
		a.backToGame()
	default:
		return false
	}
	return true
}

// offGame reports whether the board shows anything but the game itself.
func (a *Screen) offGame() bool {
	return a.puzzle != nil || a.strategy != nil || a.playback != nil || !a.InGame()
}

// drafting reports whether the user is in the middle of a move.
func (a *Screen) drafting() bool {
	if a.LayingTile() {
		return a.aimed
	}
	return a.Draft != nil && (a.Draft.Move() != nil || a.Draft.Picked() != nil || a.Cursor != nil)
}

// pickHex takes a tap on the board. The first one only shows a tile, which was hidden until then.
func (a *Screen) pickHex(h hex.Hex) {
	switch {
	case a.puzzle != nil && a.playback != nil:
		a.leavePlayback()
	case a.LayingTile() && !a.aimed:
		a.Edit(func() { a.Draft.Aim(h) })
	default:
		a.Pick(h)
	}
}

// draftChanged follows a change to the draft.
func (a *Screen) draftChanged() {
	a.navigated, a.aimed = true, true
	a.draw()
}

func (a *Screen) draw() {
	if a.view != nil {
		a.view.show()
		a.shell.Refresh()
	}
}

// follow takes up the position in view.
func (a *Screen) follow() {
	if p := a.Position(); p != a.live.position {
		a.live.position, a.live.finding, a.aimed = p, nil, false
		a.runLive()
	}
	if a.awaitsMove() {
		a.DraftIn(a.Position())
	} else {
		a.DraftIn(nil)
	}
	a.draw()
}

// awaitsMove reports whether the user may make a move in the position in view.
func (a *Screen) awaitsMove() bool {
	switch {
	case a.Position().Over():
		return false
	case a.playback != nil:
		return a.puzzle == nil && !a.playback.timer.Running()
	case a.puzzle != nil:
		return a.puzzle.open()
	}
	return a.strategy == nil || !a.strategy.answering
}

// advanced follows a step forward, and animates it.
func (a *Screen) advanced() {
	a.navigated = true
	a.follow()
	a.view.board.Animate(a.scene(), controls.MarkOf(a.Line, a.Shown-1))
}

// played returns the game's own move in the position in view, or nil.
func (a *Screen) played() *split.Move {
	if a.playback == nil && a.InGame() && a.Shown < a.Game.Len() {
		return new(a.Game.Move(a.Shown))
	}
	return nil
}

// try takes the user's own move.
func (a *Screen) try(move split.Move) (err error) {
	defer a.shell.Debounce()
	switch {
	case a.puzzle != nil:
		return a.attempt(move)
	case a.strategy != nil:
		return a.reply(move)
	}
	if err = a.Try(move); err == nil {
		a.endPlayback()
		a.stored.Save()
		a.advanced()
	}
	return err
}

// Browse shows position n of the line, and ends a puzzle.
func (a *Screen) Browse(n int) {
	if pb := a.playback; pb != nil && n == pb.from {
		a.leavePlayback()
		return
	} else if pb != nil && n > pb.from {
		pb.timer.Stop()
		a.showStep(min(n, pb.end()))
		return
	}
	from := a.Shown
	a.endPlayback()
	a.endPuzzle()
	a.navigated = true
	a.Go(n)
	if a.strategy != nil {
		if applies := a.strategy.follow(a.Explorer, n < from); !applies {
			a.strategy = nil
		}
	}
	if a.Shown == from+1 {
		a.advanced()
	} else {
		a.follow()
	}
	a.answer()
}

// backToGame leaves a playback, or else a variation, a strategy or a puzzle.
func (a *Screen) backToGame() {
	if a.playback != nil {
		a.leavePlayback()
		return
	}
	a.endPuzzle()
	if a.strategy != nil {
		a.Go(a.strategy.from)
	}
	a.strategy = nil
	a.Return()
	a.follow()
}

// start does work in the background, in place of what the task was doing.
func (a *Screen) start(t *task.Task, work func(ctx context.Context, post func(func())) error) {
	task.Stream(t.Replace(task.New(a.shell.Do)), work, a.fail)
}

func (a *Screen) fail(err error) {
	if err != nil {
		a.shell.Fail(tr.T("The analysis stopped"), err)
	}
}
