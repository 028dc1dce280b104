package game

import (
	"cmp"
	"context"
	"slices"

	"colony/app/internal/game/study"
	"colony/app/internal/task"
)

// review is the verdicts on the game's own moves.
type review struct {
	seat    int            // whose lead the graph shows
	remarks []study.Remark // one for each position, as they come
	task    task.Task
}

func (a *analysisScreen) reviewed() bool {
	return a.Game.Len() == 0 || len(a.review.remarks) > a.Game.Len()
}

func (a *analysisScreen) runReview() {
	a.review.task.Stop()
	if a.paused || a.reviewed() {
		return
	}
	reviewer := study.Reviewer{Analyser: a.analyser, Game: a.Game.From(a.Game.Len()), Seat: a.review.seat}
	first := len(a.review.remarks)
	a.start(&a.review.task, func(ctx context.Context, post func(func())) error {
		return reviewer.Run(ctx, first, func(remark study.Remark) { post(func() { a.addRemark(remark) }) })
	})
}

// addRemark takes a verdict. With the last, the view goes to the worst move, unless it was steered.
func (a *analysisScreen) addRemark(remark study.Remark) {
	a.review.remarks = append(a.review.remarks, remark)
	if mistakes := a.mistakes(); a.reviewed() {
		if !a.steered && len(mistakes) > 0 {
			a.Go(slices.MaxFunc(mistakes, byHarm).Index)
		}
		a.runLive()
	}
	a.follow()
}

// byHarm puts a move that changed the result above one that only lost hexes.
func byHarm(a, b study.Remark) int {
	return cmp.Or(cmp.Compare(a.Before-a.After, b.Before-b.After), cmp.Compare(a.Lost, b.Lost))
}

// revise gives the verdict on the position in view another finding to weigh.
func (a *analysisScreen) revise(f study.Finding) {
	if _, judged := a.remark(); judged {
		a.review.remarks[a.Shown].Revise(a.Position(), a.review.seat, f)
	}
}

// finding returns all that is known of the position in view, or nil. The verdict, the graph, the chances, the
// rows and the arrows agree because they all come from it.
func (a *analysisScreen) finding() *study.Finding {
	remark, _ := a.remark()
	return remark.Align(a.live)
}

// blamed returns the remarks on people's moves that have or had a verdict, or on anyone's if no person played.
func (a *analysisScreen) blamed() (remarks []study.Remark) {
	for _, remark := range a.review.remarks {
		if (remark.Lost > 0 || remark.Withdrawn) && (len(a.Game.People()) == 0 || a.Game.PersonToMove(remark.Index)) {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

// mistakes returns those whose verdict stands.
func (a *analysisScreen) mistakes() []study.Remark {
	return slices.DeleteFunc(a.blamed(), func(remark study.Remark) bool { return remark.Withdrawn })
}

// remark returns the verdict on the position in view, if it is the game's own and has been judged.
func (a *analysisScreen) remark() (study.Remark, bool) {
	if a.playback == nil && a.InGame() && a.Shown < len(a.review.remarks) {
		return a.review.remarks[a.Shown], true
	}
	return study.Remark{}, false
}

// showMove shows position n of the game itself.
func (a *analysisScreen) showMove(n int) {
	a.strategy = nil
	a.endPlayback()
	a.Return()
	a.browse(n)
}

// showEntry shows a move of the list.
func (a *analysisScreen) showEntry(entry study.Entry) {
	a.shell.Debounce() // the list may lose a line that was only in view
	a.endPlayback()
	a.endPuzzle()
	a.strategy, a.steered = nil, true
	a.Show(entry)
	a.follow()
}

// moveItems is the list of moves, with the hexes that each mistake lost.
func (a *analysisScreen) moveItems() (items []moveItem) {
	for _, entry := range a.Entries() {
		item := moveItem{Entry: entry, selected: a.Shows(entry)}
		if a.playback != nil {
			item.selected = a.Follows(entry)
		}
		if entry.Depth == 0 && entry.N < len(a.review.remarks) && a.review.remarks[entry.N].Lost > 0 {
			item.note = hexesLost(a.review.remarks[entry.N])
		}
		items = append(items, item)
	}
	return items
}

func (a *analysisScreen) showMoves() {
	grid := newMoveGrid(a.showEntry)
	grid.set(a.moveItems())
	grid.open(a.shell)
}

func (a *analysisScreen) nextMistake() {
	if mistakes := a.mistakes(); len(mistakes) > 0 {
		a.showMove(mistakes[max(0, slices.IndexFunc(mistakes, func(r study.Remark) bool { return r.Index > a.Shown }))].Index)
	}
}
