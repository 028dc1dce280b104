package game

import (
	"cmp"
	"context"

	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/task"
	"colony/app/internal/ui/shell"
	"colony/core/hex"
	"colony/core/split"
)

// analysisScreen is the analysis board: a game's review, the live analysis of any of its positions, and variations.
type analysisScreen struct {
	input
	*study.Explorer
	shell    *shell.Shell
	stored   *play.Stored
	analyser study.Analyser
	review   review

	live     *study.Finding  // nil until the first result for the position in view
	analysed *split.Position // the position of that
	deepen   task.Task
	// paused is set while the screen is out of sight, and stopped by the user.
	paused, stopped bool
	steered         bool // the user has chosen what to look at
	aimed           bool // the user has begun to lay a tile
	names           bool

	strategy *strategy // nil unless Show how is on
	puzzle   *puzzle   // nil unless a mistake is being replayed
	playback *playback // nil unless a refutation is being played out
	view     *analysisView
}

// Analyse shows a game on the analysis board, on top of the screen in view. The game goes on the shelf
// with its first variation.
func Analyse(s *shell.Shell, game *play.Game) { s.Push(newAnalysis(s, play.Store(s.Shelf, game))) }

func newAnalysis(s *shell.Shell, game *play.Stored) *analysisScreen {
	game = game.ForAnalysis()
	a := &analysisScreen{Explorer: study.NewExplorer(game.Game), shell: s, stored: game, analyser: study.Analyser{Settings: s.Config}, paused: true}
	a.input = input{submit: a.try, redraw: a.touch, redrawBoard: func() { a.view.board.Draw(a.scene()) }}
	a.review.seat = game.Sides.Own
	if people := game.People(); len(people) > 0 {
		a.review.seat = people[0]
	}
	// In a game that is under way, the present position is what the user came for.
	a.steered = !game.Position().Over()
	a.follow()
	return a
}

func (a *analysisScreen) Title() string {
	if a.Game.IsStudy() {
		return cmp.Or(a.stored.Name, a.Game.Title())
	}
	return tr.T("Analysis")
}

// SetPaused implements shell.Pauser. The review goes on from where it stopped.
func (a *analysisScreen) SetPaused(paused bool) {
	if a.paused = paused; paused && a.playback != nil {
		a.playback.timer.Stop()
	}
	a.runReview()
	a.runLive()
	a.checkPuzzle()
}

// Close implements shell.Closer.
func (a *analysisScreen) Close() { a.SetPaused(true) }

// Back implements shell.Backer.
func (a *analysisScreen) Back() bool {
	switch {
	case a.drafting():
		a.draft.Clear()
		a.aimed, a.cursor = false, nil
		a.draw()
	case a.strayed():
		a.backToGame()
	default:
		return false
	}
	return true
}

// strayed reports whether the board shows anything but the game itself.
func (a *analysisScreen) strayed() bool {
	return a.puzzle != nil || a.strategy != nil || a.playback != nil || !a.InGame()
}

// drafting reports whether the user is in the middle of a move.
func (a *analysisScreen) drafting() bool {
	if a.layingTile() {
		return a.aimed
	}
	return a.draft != nil && (a.draft.Move() != nil || a.draft.Picked() != nil || a.cursor != nil)
}

// pickHex takes a tap on the board. The first one only shows a tile, which was hidden until then.
func (a *analysisScreen) pickHex(h hex.Hex) {
	switch {
	case a.puzzle != nil && a.playback != nil:
		a.leavePlayback()
	case a.layingTile() && !a.aimed:
		a.edit(func() { a.draft.Aim(h) })
	default:
		a.pick(h)
	}
}

// touch follows a change to the draft.
func (a *analysisScreen) touch() {
	a.steered, a.aimed = true, true
	a.draw()
}

func (a *analysisScreen) draw() {
	if a.view != nil {
		a.view.show()
		a.shell.Refresh()
	}
}

// follow takes up the position in view.
func (a *analysisScreen) follow() {
	if p := a.Position(); p != a.analysed {
		a.analysed, a.live, a.aimed = p, nil, false
		a.runLive()
	}
	if a.awaitsMove() {
		a.draftIn(a.Position())
	} else {
		a.draftIn(nil)
	}
	a.draw()
}

// awaitsMove reports whether the user may make a move in the position in view.
func (a *analysisScreen) awaitsMove() bool {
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
func (a *analysisScreen) advanced() {
	a.steered = true
	a.follow()
	a.view.board.Animate(a.scene(), markOf(a.Line, a.Shown-1))
}

// runLive analyses the position in view, if that is wanted. Until the review is done it only takes a first look.
func (a *analysisScreen) runLive() {
	a.deepen.Stop()
	if a.paused || a.stopped || a.puzzle != nil || a.playback != nil || a.Position().Over() {
		return
	}
	if f := a.finding(); f != nil && f.Final {
		return
	}
	p, played, analyser := *a.Position(), a.played(), a.analyser
	a.start(&a.deepen, func(ctx context.Context, post func(func())) error {
		return analyser.Deepen(ctx, p, played, func(live study.Finding) { post(func() { a.found(live) }) })
	})
}

func (a *analysisScreen) found(live study.Finding) {
	if a.live != nil && live.Effort <= a.live.Effort {
		return // after a pause, the analysis has yet to catch up
	}
	second := a.live != nil
	a.live = &live
	a.revise(live)
	if second && !a.reviewed() && a.strategy == nil {
		a.deepen.Stop()
	}
	a.answer()
	a.draw()
}

// played returns the game's own move in the position in view, or nil.
func (a *analysisScreen) played() *split.Move {
	if a.playback == nil && a.InGame() && a.Shown < a.Game.Len() {
		return new(a.Game.Move(a.Shown))
	}
	return nil
}

// try takes the user's own move.
func (a *analysisScreen) try(move split.Move) (err error) {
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

// browse shows position n of the line, and ends a puzzle.
func (a *analysisScreen) browse(n int) {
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
	a.steered = true
	if a.Go(n); a.strategy != nil {
		a.keepToStrategy(n < from)
	}
	if a.Shown == from+1 {
		a.advanced()
	} else {
		a.follow()
	}
	a.answer()
}

// backToGame leaves a playback, or else a variation, a strategy or a puzzle.
func (a *analysisScreen) backToGame() {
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
func (a *analysisScreen) start(t *task.Task, work func(ctx context.Context, post func(func())) error) {
	task.Stream(t.Replace(task.New(a.shell.Do)), work, func(err error) {
		if err != nil {
			a.shell.Fail(tr.T("The analysis stopped"), err)
		}
	})
}
