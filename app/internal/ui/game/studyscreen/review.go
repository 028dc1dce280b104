package studyscreen

import (
	"context"
	"slices"

	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/controls"
)

func (a *Screen) runReview() {
	a.reviewing.Stop()
	if a.paused || a.review.Done() {
		return
	}
	reviewer := study.Reviewer{Analyser: a.analyser, Game: a.Game.From(a.Game.Len()), Seat: a.review.Seat}
	first := len(a.review.Remarks)
	a.start(&a.reviewing, func(ctx context.Context, post func(func())) error {
		return reviewer.Run(ctx, first, func(remark study.Remark) { post(func() { a.addRemark(remark) }) })
	})
}

// addRemark takes a verdict. With the last, the view goes to the worst move, unless the user has moved it.
func (a *Screen) addRemark(remark study.Remark) {
	a.review.Remarks = append(a.review.Remarks, remark)
	if a.review.Done() {
		if !a.navigated && len(a.review.Mistakes()) > 0 {
			a.Go(a.review.Worst())
		}
		a.runLive()
	}
	a.follow()
}

// revise gives the verdict on the position in view another finding to weigh.
func (a *Screen) revise(f study.Finding) {
	if _, judged := a.remark(); judged {
		a.review.Remarks[a.Shown].Revise(a.Position(), a.review.Seat, f)
	}
}

// remark returns the verdict on the position in view, if it is the game's own and has been judged.
func (a *Screen) remark() (study.Remark, bool) {
	if a.playback == nil && a.InGame() && a.Shown < len(a.review.Remarks) {
		return a.review.Remarks[a.Shown], true
	}
	return study.Remark{}, false
}

// showMove shows position n of the game itself.
func (a *Screen) showMove(n int) {
	a.strategy = nil
	a.endPlayback()
	a.Return()
	a.Browse(n)
}

// showEntry shows a move of the list.
func (a *Screen) showEntry(entry study.Entry) {
	a.shell.Debounce() // the list may lose a line that was only in view
	a.endPlayback()
	a.endPuzzle()
	a.strategy, a.navigated = nil, true
	a.Show(entry)
	a.follow()
}

// moveItems is the list of moves, with the hexes that each mistake lost.
func (a *Screen) moveItems() (items []controls.MoveItem) {
	for _, entry := range a.Entries() {
		item := controls.MoveItem{Entry: entry, Selected: a.Shows(entry)}
		if a.playback != nil {
			item.Selected = a.Follows(entry)
		}
		if entry.Depth == 0 && entry.N < len(a.review.Remarks) && a.review.Remarks[entry.N].Lost > 0 {
			item.Note = hexesLost(a.review.Remarks[entry.N])
		}
		items = append(items, item)
	}
	return items
}

func (a *Screen) nextMistake() {
	if mistakes := a.review.Mistakes(); len(mistakes) > 0 {
		next := slices.IndexFunc(mistakes, func(r study.Remark) bool { return r.Index > a.Shown })
		a.showMove(mistakes[max(0, next)].Index)
	}
}
