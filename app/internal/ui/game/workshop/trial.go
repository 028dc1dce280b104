package workshop

import (
	"context"
	"math/rand/v2"
	"runtime"

	"colony/app/internal/game/experiment"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

// conditions returns those of a new trial of so many games. It leaves a core for the window.
func conditions(games int) experiment.Trial {
	t := experiment.NewTrial(max(1, min(runtime.NumCPU()-1, 4)), uint64(rand.Uint32()))
	t.Games = games
	return t
}

func (w *screen) toggleTrial() {
	switch {
	case w.trials.task.Running():
		w.stopTrial()
	case w.draft.source().Kind() == lua.Player:
		w.whenValid(w.startTrial)
		w.shell.Debounce() // or a double tap would stop it
	}
	w.showTab(matchTab)
}

func (w *screen) stopTrial() {
	w.trials.end()
	w.refreshTrial()
}

// runTrial does work with the present script in the background, and then calls done, which may be nil.
// The work reports through post, which runs a function on the UI thread unless it has been stopped by then.
func (w *screen) runTrial(work func(ctx context.Context, s *experiment.Subject, post func(func())) error, done func()) {
	source, values := w.draft.source(), w.version().Values
	printer := w.printerOf(source.Name, func(line string) { w.setOutput(withLine(w.output, line)) })
	task.Stream(w.trials.task.Replace(w.alive.Sub()), func(ctx context.Context, post func(func())) error {
		subject, err := experiment.Load(w.shell.Config, source, values, printer)
		if err != nil {
			return err
		}
		return work(ctx, subject, func(f func()) {
			post(func() {
				f()
				w.refreshTrial()
			})
		})
	}, func(err error) {
		switch {
		case err != nil:
			w.trials.end()
			w.showFailure(source, err)
		case done != nil:
			done()
		default:
			w.trials.end()
		}
		w.refreshTrial()
	})
	w.refreshTrial()
}

func (w *screen) startTrial() {
	t, trial, opponent := w.trials, conditions(w.trialGames), w.trials.opponent
	if opponent.Name != "" { // another script plays as it is now
		source, values, err := w.shell.Config.PlayerScript(opponent.Name)
		if err != nil {
			w.shell.Fail(tr.T("The script did not open"), err)
			return
		}
		opponent.Version = experiment.Version{Text: source.Text, Values: values}
	}
	t.end()
	t.add(experiment.Record{Script: w.version(), Opponent: opponent, Summary: experiment.Summary{Planned: trial.Games}})
	theirs := lua.Source{Name: t.nameOf(opponent), Text: opponent.Text}
	w.runTrial(func(ctx context.Context, s *experiment.Subject, post func(func())) (err error) {
		if !opponent.BuiltIn() {
			if trial.Opponent, err = experiment.Load(w.shell.Config, theirs, opponent.Values, nil); err != nil {
				return err
			}
		}
		_, err = trial.Play(ctx, s, func(r experiment.Result) {
			summary := trial.Summarise(r)
			post(func() { t.last().Summary, t.games = summary, r.Games })
		})
		return err
	}, nil)
}

var howToTune = i18n.Mark(
	"Give a number of your script a name, a value, a least and a most. It then gets a slider, and can be tuned.")

// tune searches for the best parameters, writes them into the script, and then starts a trial.
func (w *screen) tune() {
	if len(w.checker.verdict.subject.Params) == 0 {
		w.shell.Ask(tr.T("There is nothing to tune yet"), tr.T(howToTune)+"\n\n"+exampleParam)
		return
	}
	t, trial, search := w.trials, conditions(w.tuningGames), &tuning{found: w.version()}
	t.end()
	t.keep(search.found) // the tuning will overwrite its values
	t.tuning = search
	w.runTrial(func(ctx context.Context, s *experiment.Subject, post func(func())) error {
		_, err := trial.Tune(ctx, s, func(games int, values []float64) {
			named := config.Params{}
			for i, p := range s.Params {
				named[p.Name] = values[i]
			}
			post(func() { search.played, search.found.Values = games, named })
		})
		return err
	}, func() {
		search.played = 0 // the trial records what was found
		t.end()
		w.setValues(w.draft.text, search.found.Values)
		w.whenValid(func() {
			w.startTrial()
			t.tuned = listValues(search.found.Values)
		})
	})
	w.showTab(matchTab)
}
