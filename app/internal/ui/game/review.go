package game

import (
	"context"
	"slices"
	"time"

	"colony/app/internal/play"
	"colony/app/internal/ui/board"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/hex"
	"colony/core/split"
)

const reviewTime = 250 * time.Millisecond // for each move

// review goes through a finished game. It shows each position with the move that was made in it.
type review struct {
	shell  *shell.Shell
	game   *play.Game
	engine play.Engine
	seat   int // whose lead the graph shows
	first  int // the position after the last tile
	names  map[hex.Hex]string

	shown   int
	steered bool          // the user has chosen what to look at
	remarks []play.Remark // from first on, as they come
	cancel  context.CancelFunc

	view *reviewView
}

func newReview(s *shell.Shell, game *play.Game) *review {
	r := &review{shell: s, game: game.From(game.Len()), engine: play.NewComputer(s.Config), shown: game.Len(), cancel: func() {}}
	if people := game.People(); len(people) > 0 {
		r.seat = people[0]
	}
	for game.At(r.first).Phase() == split.Building {
		r.first++
	}
	r.names = play.HexNames(game.Position().Field())
	return r
}

func (r *review) Title() string { return tr.T("Review") }

// SetPaused implements shell.Pauser. The analysis goes on from where it stopped.
func (r *review) SetPaused(paused bool) {
	if r.cancel(); paused || r.done() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	r.cancel = cancel
	post := func(f func()) {
		r.shell.Do(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	}
	reviewer := play.Reviewer{Engine: r.engine, Game: r.game, Seat: r.seat, PerMove: reviewTime}
	go func(made []play.Remark) {
		err := reviewer.Run(ctx, made, func(remark play.Remark) { post(func() { r.add(remark) }) })
		if err != nil {
			post(func() { r.shell.Fail(tr.T("The review stopped"), err) })
		}
	}(slices.Clone(r.remarks))
}

// Close implements shell.Closer.
func (r *review) Close() { r.cancel() }

func (r *review) done() bool { return r.first+len(r.remarks) > r.game.Len() }

// add takes a remark. With the last, the view goes to the worst move of a person, unless it was steered.
func (r *review) add(remark play.Remark) {
	r.remarks = append(r.remarks, remark)
	if mistakes := r.mistakes(); r.done() && !r.steered && len(mistakes) > 0 {
		r.shown = slices.MaxFunc(mistakes, func(a, b play.Remark) int { return a.Lost - b.Lost }).Index
	}
	r.view.show()
}

// mistakes returns the remarks on people's moves that lost hexes, or on anyone's if no person played.
func (r *review) mistakes() []play.Remark {
	return slices.DeleteFunc(slices.Clone(r.remarks), func(remark play.Remark) bool {
		return remark.Lost == 0 || len(r.game.People()) > 0 && !r.game.PersonToMove(remark.Index)
	})
}

func (r *review) remark() (play.Remark, bool) {
	if i := r.shown - r.first; i < len(r.remarks) {
		return r.remarks[i], true
	}
	return play.Remark{}, false
}

func (r *review) browse(n int) {
	r.shown, r.steered = min(max(n, r.first), r.game.Len()), true
	r.view.show()
}

func (r *review) nextMistake() {
	if mistakes := r.mistakes(); len(mistakes) > 0 {
		r.browse(mistakes[max(0, slices.IndexFunc(mistakes, func(e play.Remark) bool { return e.Index > r.shown }))].Index)
	}
}

func (r *review) tryAgain() {
	game := r.game.From(r.shown)
	game.Lesson = false
	begin(r.shell, play.Import, game)
}

func (r *review) Commands() []shell.Command {
	return slices.Concat(browseKeys(r.browse, r.shown, r.game.Len()), keysOnly(
		shell.Command{Name: tr.T("Next mistake"), Keys: []string{"Space"}, Do: r.nextMistake},
		shell.Command{Name: tr.T("Try again from here"), Icon: kit.IconUndo, Keys: []string{"Return"}, Do: r.tryAgain, Disabled: r.shown == r.game.Len()},
	), exportCommands(r.shell, r.game))
}

func (r *review) scene() board.Scene {
	scene := board.Scene{Position: *r.game.At(r.shown)}
	if r.shown == r.game.Len() {
		return scene
	}
	scene.Draft = new(r.game.Move(r.shown))
	if remark, ok := r.remark(); ok && remark.Lost > 0 {
		scene.Advice = &remark.Better
	}
	return scene
}

func (r *review) words() (headline, detail string) {
	remark, ready := r.remark()
	headline = r.game.Result()
	if r.shown < r.game.Len() {
		headline = r.game.SeatName(r.game.At(r.shown).Turn()) + ": " + play.Describe(r.game.Move(r.shown), r.names)
	}
	switch {
	case !ready:
		return headline, tr.T("Looking at move %d of %d…", len(r.remarks), r.game.Len()-r.first)
	case r.shown == r.game.Len() && len(r.mistakes()) == 0:
		return headline, tr.T("No move lost a hex. Well played!")
	case r.shown == r.game.Len():
		return headline, tr.N("%d move lost hexes.", "%d moves lost hexes.", len(r.mistakes()))
	case remark.Lost > 0:
		return headline, gradeName(remark.Grade()) + ": " + tr.N("it lost %d hex.", "it lost %d hexes.", remark.Lost) +
			" " + tr.T("Better was %s.", play.Describe(remark.Better, r.names))
	}
	return headline, tr.T("A sound move.")
}

func gradeName(grade play.Grade) string {
	return map[play.Grade]string{play.Slip: tr.T("Slip"), play.Mistake: tr.T("Mistake"), play.Blunder: tr.T("Blunder")}[grade]
}
