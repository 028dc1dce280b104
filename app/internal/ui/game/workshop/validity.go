package workshop

import (
	"errors"
	"slices"

	"colony/ai/script"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

func (w *screen) accept() {
	if subject := w.checker.verdict.subject; subject != nil {
		w.params.note(subject.Params)
	}
	w.setOutput(w.checker.verdict.printed)
	w.refresh()
	w.runPending()
}

// whenValid does something with the script once its present text has been checked, if it works.
func (w *screen) whenValid(do func()) {
	w.pending = do
	w.commit()
	w.runPending()
}

func (w *screen) runPending() {
	do := w.pending
	if do == nil || !w.checker.current() {
		return
	}
	w.pending = nil
	if w.checker.verdict.err == nil {
		do()
		return
	}
	message, _ := w.checker.verdict.message()
	w.shell.Ask(tr.T("Mend the script first"), message,
		shell.Answer{Name: tr.T("Go to the error"), Do: w.goToError, Primary: true})
}

// showFailure shows the failure of a script that had passed its check, or of its opponent.
func (w *screen) showFailure(source lua.Source, err error) {
	failure, placed := errors.AsType[*lua.Error](err)
	if placed && failure.File == source.Name && source == w.draft.source() {
		w.checker.verdict = verdict{source: source, err: err}
		w.goToError()
		if w.shell.Top() == w {
			return
		}
	}
	w.shell.Fail(tr.T("The match stopped"), err)
}

// status is the message, with what it means for the user's games.
func (w *screen) status() (string, config.Colour) {
	message, ink := w.checker.verdict.message()
	overridden := func(p script.Param) bool { return w.params.valueOf(p) != p.Default }
	switch subject := w.checker.verdict.subject; {
	case w.checker.task.Running():
		return tr.T("Checking…"), kit.Colours().Muted
	case w.checker.verdict.err != nil && w.inUse():
		message = tr.T("Your games use this script!") + " " + message
	case subject != nil && slices.ContainsFunc(subject.Params, overridden):
		message += " " + tr.T("The sliders show the values from %s in the settings.", "ai.params."+w.draft.name)
	}
	return message, ink
}
