package studyscreen

import (
	"context"

	"colony/app/internal/game/study"
	"colony/app/internal/task"
	"colony/core/split"
)

// live is the analysis of the position in view, which deepens for as long as it is looked at.
type live struct {
	position *split.Position
	finding  *study.Finding // nil until the first result
	task     task.Task
	stopped  bool // by the user
}

// runLive analyses the position in view, if that is wanted. Until the review is done it only takes a first look.
func (a *Screen) runLive() {
	a.live.task.Stop()
	if a.paused || a.live.stopped || a.puzzle != nil || a.playback != nil || a.Position().Over() {
		return
	}
	if f := a.finding(); f != nil && f.Final {
		return
	}
	p, played, analyser := *a.Position(), a.played(), a.analyser
	a.start(&a.live.task, func(ctx context.Context, post func(func())) error {
		return analyser.Deepen(ctx, p, played, func(live study.Finding) { post(func() { a.found(live) }) })
	})
}

func (a *Screen) found(live study.Finding) {
	if a.live.finding != nil && live.Effort <= a.live.finding.Effort {
		return // after a pause, the analysis has yet to catch up
	}
	second := a.live.finding != nil
	a.live.finding = &live
	a.revise(live)
	if second && !a.review.Done() && a.strategy == nil {
		a.live.task.Stop()
	}
	a.answer()
	a.draw()
}

// finding returns all that is known of the position in view, or nil. The verdict, the graph, the chances, the
// rows and the arrows agree because they all come from it.
func (a *Screen) finding() *study.Finding {
	remark, _ := a.remark()
	return remark.Align(a.live.finding)
}

func (a *Screen) togglePause() {
	a.shell.Debounce()
	a.live.stopped = !a.live.stopped
	a.runLive()
	a.draw()
}
