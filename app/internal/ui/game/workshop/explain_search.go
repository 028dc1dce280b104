package workshop

import (
	"context"
	"math/rand/v2"

	"colony/app/internal/game/experiment"
	"colony/app/internal/task"
	"colony/core/split"
)

// work runs in the background in place of any work before it. What it returns runs on the UI thread.
func (e *explanation) work(note string, work func(context.Context, *experiment.Subject) (func(), error)) {
	w := e.workshop
	current := e.task.Replace(w.alive.Sub())
	e.comparison, e.picked, e.atEnd, e.note, e.output = nil, 0, false, note, nil
	e.refresh()
	printer := w.printerOf(e.source.Name, func(line string) {
		if current.Running() {
			e.output = withLine(e.output, line)
			e.refreshOutput()
		}
	})
	task.Go(current, func(ctx context.Context) (func(), error) {
		subject, err := experiment.Load(w.shell.Config, e.source, e.values, printer)
		if err != nil {
			return nil, err
		}
		return work(ctx, subject)
	}, func(done func(), err error) {
		if err != nil {
			e.note, _ = verdict{err: err}.message()
		} else {
			done()
		}
		e.refresh()
	})
}

func (e *explanation) goTo(at int) {
	if at < 0 || at >= len(e.game) {
		return
	}
	e.at = at
	p := e.game[at]
	e.work(tr.T("Thinking…"), func(ctx context.Context, s *experiment.Subject) (func(), error) {
		if p.Over() {
			return func() { e.note = tr.T("The game is over.") }, nil
		}
		c, err := s.Explain(ctx, p, explainLimits, candidates)
		return func() { e.comparison = &c }, err
	})
}

func (e *explanation) deal() {
	e.work(tr.T("Thinking…"), func(ctx context.Context, _ *experiment.Subject) (func(), error) {
		game, err := playSample(ctx, rand.Uint64())
		return func() {
			e.game = game
			e.goTo(earlySplit(game))
		}, err
	})
}

// findDifference looks through the rest of this game, and then through a few new ones.
func (e *explanation) findDifference() {
	game, from := e.game, min(e.at+1, len(e.game))
	note := tr.T("Looking for a move that your script plays differently…")
	e.work(note, func(ctx context.Context, s *experiment.Subject) (func(), error) {
		found, err := s.FindDifference(ctx, game[from:], explainLimits, candidates)
		for tries := 0; found < 0 && err == nil && tries < searchedGames; tries++ {
			var next []split.Position
			if next, err = playSample(ctx, rand.Uint64()); err == nil {
				game, from = next, 0
				found, err = s.FindDifference(ctx, game, explainLimits, candidates)
			}
		}
		return func() {
			if found < 0 {
				e.note = tr.T("In several games your script played just as the built-in player does.")
				return
			}
			e.game = game
			e.goTo(from + found)
		}, err
	})
}
