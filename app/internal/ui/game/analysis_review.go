package game

import (
	"context"
	"slices"

	"colony/app/internal/play"
)

// review is the verdicts on the game's own moves.
type review struct {
	seat    int           // whose lead the graph shows
	remarks []play.Remark // one for each position, as they come
	task    task
}

// reconsider withdraws a verdict that a deeper search does not bear out. It never adds one, so no move
// that a hint gives is ever blamed.
func (r *review) reconsider(n int, deeper play.Remark) {
	if n < len(r.remarks) && deeper.Lost == 0 && !r.remarks[n].Proven {
		r.remarks[n].Lost = 0
	}
}

func (a *analysis) reviewed() bool { return a.Game.Len() == 0 || len(a.review.remarks) > a.Game.Len() }

func (a *analysis) runReview() {
	if a.review.task.stop(); a.paused || a.reviewed() {
		return
	}
	reviewer, first := play.Reviewer{Analyser: a.analyser, Game: a.Game.From(a.Game.Len()), Seat: a.review.seat}, len(a.review.remarks)
	a.review.task.start(a.shell, func(ctx context.Context, post func(func())) error {
		return reviewer.Run(ctx, first, func(remark play.Remark) { post(func() { a.addRemark(remark) }) })
	})
}

// addRemark takes a verdict. With the last, the view goes to the worst move, unless it was steered.
func (a *analysis) addRemark(remark play.Remark) {
	a.review.remarks = append(a.review.remarks, remark)
	if mistakes := a.mistakes(); a.reviewed() {
		if !a.steered && len(mistakes) > 0 {
			a.Go(slices.MaxFunc(mistakes, func(a, b play.Remark) int { return a.Lost - b.Lost }).Index)
		}
		a.runLive()
	}
	a.follow()
}

// mistakes returns the remarks on people's moves that lost hexes, or on anyone's if no person played.
func (a *analysis) mistakes() []play.Remark {
	return slices.DeleteFunc(slices.Clone(a.review.remarks), func(remark play.Remark) bool {
		return remark.Lost == 0 || len(a.Game.People()) > 0 && !a.Game.PersonToMove(remark.Index)
	})
}

// remark returns the verdict on the position in view, if it is the game's own and has been judged.
func (a *analysis) remark() (play.Remark, bool) {
	if a.InGame() && a.Shown < len(a.review.remarks) {
		return a.review.remarks[a.Shown], true
	}
	return play.Remark{}, false
}

// showMove shows position n of the game itself.
func (a *analysis) showMove(n int) {
	a.strategy = nil
	a.Return()
	a.browse(n)
}

func (a *analysis) nextMistake() {
	if mistakes := a.mistakes(); len(mistakes) > 0 {
		a.showMove(mistakes[max(0, slices.IndexFunc(mistakes, func(r play.Remark) bool { return r.Index > a.Shown }))].Index)
	}
}
