package workshop

import (
	"context"
	"math/rand/v2"
	"runtime"

	"colony/app/internal/experiment"
	"colony/core/lua"
)

// trial is a match of the script against the default, or the tuning that comes before one.
type trial struct {
	source lua.Source // as it was when the games began
	result experiment.Result
	stop   context.CancelFunc // nil unless it is running

	tuning bool
	played int    // games of the tuning
	values string // where the tuning has got to
}

// conditions returns those of a new trial. It leaves a core for the window.
func (w *screen) conditions() experiment.Trial {
	return experiment.NewTrial(max(1, min(runtime.NumCPU()-1, 4)), uint64(rand.Uint32()))
}

func (w *screen) toggleTrial() {
	switch {
	case w.trial.stop != nil:
		w.stopTrial()
	case w.draft.source().Kind() == lua.Player:
		w.startTrial()
	}
	w.showTab(matchTab)
}

// runTrial does work with the present script in the background. The work reports through post, which
// runs a function on the UI thread unless the trial has been stopped by then.
func (w *screen) runTrial(work func(ctx context.Context, s *experiment.Subject, post func(func())) error) {
	w.stopTrial()
	ctx, stop := context.WithCancel(w.alive)
	source := w.draft.source()
	w.trial = trial{source: source, stop: stop}
	post := func(f func()) {
		w.later(func() {
			if ctx.Err() == nil {
				f()
				w.refreshTrial()
			}
		})
	}
	printer := w.printerOf(source.Name, func(line string) { w.setOutput(withLine(w.output, line)) })
	go func() {
		subject, err := experiment.Load(w.shell.Config, source, nil, printer)
		if err == nil {
			err = work(ctx, subject, post)
		}
		post(func() {
			if w.stopTrial(); err != nil {
				w.blame(source, err)
			}
		})
	}()
}

func (w *screen) startTrial() {
	conditions := w.conditions()
	w.runTrial(func(ctx context.Context, s *experiment.Subject, post func(func())) error {
		_, err := conditions.Play(ctx, s, func(r experiment.Result) { post(func() { w.trial.result = r }) })
		return err
	})
}

// tune searches for the best parameters, writes them into the script, and then starts a match.
func (w *screen) tune() {
	if subject := w.verdict.subject; subject != nil && len(subject.Params) == 0 {
		w.shell.Ask(tr.T("There is nothing to tune yet"),
			tr.T("Give a number of your script a name, a value, a least and a most. It then gets a slider, and can be tuned.")+"\n\n"+exampleParam)
		return
	}
	conditions := w.conditions()
	conditions.Games = w.tuningGames
	w.runTrial(func(ctx context.Context, s *experiment.Subject, post func(func())) error {
		values, err := conditions.Tune(ctx, s, func(games int, values []float64) {
			post(func() { w.trial.played, w.trial.values = games, s.Describe(values) })
		})
		if err == nil {
			post(func() {
				w.setParams(w.draft.text, s.Params, values)
				w.startTrial()
				w.trial.values = s.Describe(values)
			})
		}
		return err
	})
	w.trial.tuning = true
	w.showTab(matchTab)
}

func (w *screen) stopTrial() {
	if w.trial.stop != nil {
		w.trial.stop()
		if w.trial.stop = nil; w.trial.tuning {
			w.trial = trial{}
		}
		w.refreshTrial()
	}
}
