package studyscreen

import (
	"context"
	"fmt"
	"time"

	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/task"
	"colony/app/internal/ui/kit"
)

// playback is a line that plays itself on the board, to show why a move is bad.
type playback struct {
	study.Demonstration
	refutation *study.Refutation
	from       int // the position of the game where it begins
	timer      task.Task
}

func (p *playback) end() int { return p.from + len(p.Moves) }

func (a *Screen) showWhy() {
	if remark, _ := a.remark(); remark.Refutation != nil {
		a.playOut(remark.Index, remark.Refutation, remark.Refutation.Line)
	}
}

// playOut begins one of a refutation's lines in position from of the game.
func (a *Screen) playOut(from int, r *study.Refutation, line study.Demonstration) {
	a.endPlayback()
	a.shell.Debounce()
	a.strategy, a.playback = nil, &playback{Demonstration: line, refutation: r, from: from}
	pause := a.shell.Pace * 3 / 2
	a.start(&a.playback.timer, func(ctx context.Context, post func(func())) error {
		for n := from + 2; n <= from+len(line.Moves); n++ {
			select {
			case <-ctx.Done():
				return nil
			case <-time.After(pause):
				post(func() { a.showStep(n) })
			}
		}
		return nil
	})
	a.showStep(from + 1)
}

// showStep shows position n of the playback.
func (a *Screen) showStep(n int) {
	a.Return()
	a.Go(a.playback.from)
	a.fail(a.Preview(a.playback.Moves...))
	if n > a.Shown {
		a.Go(n)
	}
	if n == a.playback.end() {
		a.playback.timer.Stop()
	}
	a.advanced()
}

// endPlayback leaves the board as it is.
func (a *Screen) endPlayback() {
	if a.playback != nil {
		a.playback.timer.Stop()
		a.playback, a.live.position = nil, nil
	}
}

// leavePlayback goes back to the position where the playback began.
func (a *Screen) leavePlayback() {
	from := a.playback.from
	a.endPlayback()
	a.shell.Debounce()
	a.Go(from)
	a.follow()
}

func (a *Screen) playbackRows() []row {
	pb := a.playback
	again := row{icon: kit.IconPlay, name: tr.T("Show again"), do: func() {
		a.playOut(pb.from, pb.refutation, pb.Demonstration)
	}}
	if a.puzzle != nil {
		return []row{{icon: kit.IconUndo, name: tr.T("Try again"), do: a.leavePlayback}, again}
	}
	return []row{{icon: kit.IconUndo, name: tr.T("Back to the move"), do: a.leavePlayback}, again}
}

// refutationRows offer to play out the verdict in view.
func (a *Screen) refutationRows(remark study.Remark) (rows []row) {
	r := remark.Refutation
	if r == nil {
		return nil
	}
	rows = []row{{icon: kit.IconPlay, name: tr.T("Show why"), do: a.showWhy}}
	if len(r.Missed.Moves) > 0 {
		rows = append(rows, row{icon: kit.IconPlay, name: tr.T("Show what was missed"), do: func() {
			a.playOut(remark.Index, r, r.Missed)
		}})
	}
	return rows
}

func (p *playback) words(e *study.Explorer) (headline, detail string) {
	first := play.Describe(p.Moves[0], e.Game.At(p.from).Field().Names())
	headline = tr.T("Why not %s?", first)
	if p.Moves[0] != p.refutation.Line.Moves[0] {
		headline = tr.T("Better was %s.", first)
	}
	return fmt.Sprintf("%s %d/%d", headline, e.Shown-p.from, len(p.Moves)), p.refutation.Explain(e.Game.Setup)
}
