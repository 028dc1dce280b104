package workshop

import (
	"context"
	"errors"

	"colony/app/internal/task"
	"colony/app/internal/ui/shell"
	"colony/core/lua"
)

// examine tries the present text, in place of any other that is being tried.
func (w *screen) examine() {
	source := w.draft.source()
	if w.examination.Running() && w.examined == source {
		return
	}
	w.examination.Stop()
	if source == w.verdict.source {
		w.refreshStatus()
		return
	}
	w.examination, w.examined = w.alive.Sub(), source
	w.refreshStatus()
	task.Go(w.examination, func(ctx context.Context) (verdict, error) {
		return verdictOn(ctx, w.library, source), nil
	}, func(v verdict, _ error) {
		w.examination.Stop()
		if source == w.draft.source() {
			w.accept(v)
		} else {
			w.examine()
		}
	})
}

func (w *screen) accept(v verdict) {
	if w.verdict = v; v.subject != nil {
		w.noteParams(v.subject.Params)
	}
	w.setOutput(v.printed)
	w.refresh()
	w.grantWish()
}

// whenSound does something with the script once its present text has been examined, if it works.
func (w *screen) whenSound(do func()) {
	w.wish = do
	w.commit()
	w.grantWish()
}

func (w *screen) grantWish() {
	do := w.wish
	if do == nil || w.verdict.source != w.draft.source() {
		return
	}
	if w.wish = nil; w.verdict.err == nil {
		do()
		return
	}
	message, _ := w.verdict.message()
	w.shell.Ask(tr.T("Mend the script first"), message,
		shell.Answer{Name: tr.T("Go to the error"), Do: w.goToError, Primary: true})
}

// blame shows the failure of a script that had passed its examination, or of its opponent.
func (w *screen) blame(source lua.Source, err error) {
	failure, placed := errors.AsType[*lua.Error](err)
	if placed && failure.File == source.Name && source == w.draft.source() {
		w.verdict = verdict{source: source, err: err}
		if w.goToError(); w.shell.Top() == w {
			return
		}
	}
	w.shell.Fail(tr.T("The match stopped"), err)
}
