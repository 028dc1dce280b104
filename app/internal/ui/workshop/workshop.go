// Package workshop is the screen where scripts are written and tried.
//
// The script's text is the only state that matters: the sliders edit it, it is saved and examined
// soon after each change, and the match plays what was examined.
package workshop

import (
	"context"
	"embed"
	"errors"
	"time"

	"colony/ai/eval"
	"colony/app/internal/config"
	"colony/app/internal/experiment"
	"colony/app/internal/i18n"
	"colony/app/internal/ui/shell"
	"colony/core/lua"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

const (
	firstScript = "starter"
	// lastOpened is the file in the user's folder that names the script to open next time.
	lastOpened = "scripts/.workshop"
	// typingPause is how long after the last key a script is examined, and how long after any
	// key it is saved.
	typingPause = 500 * time.Millisecond
)

// screen is the workshop. Its fields belong to the UI thread.
type screen struct {
	shell *shell.Shell
	alive context.Context
	leave context.CancelFunc

	draft     *draft
	verdict   verdict
	examining bool
	pause     *time.Timer
	saveDue   bool // a timer is running that will save
	unsaved   bool // the user has been told that saving fails

	history     history
	firstValues config.Params // of each parameter, when it was first seen
	wantsUse    bool          // the user has asked to use the script, which is still being examined
	output      []string
	tuningGames int

	sample sample
	trial  trial
	tab    tab
	view   *view
}

// New returns the workshop, with the script that was open last.
func New(s *shell.Shell) shell.Screen {
	w := &screen{shell: s, sample: sample{feature: eval.Ground}, firstValues: config.Params{}, tuningGames: experiment.TuningGames}
	w.alive, w.leave = context.WithCancel(context.Background())
	last, _ := s.Config.Folder().Read(lastOpened) // with none, the first script will do
	var err error
	if w.draft, err = openDraft(s.Config, string(last)); err != nil {
		if w.draft, err = openDraft(s.Config, firstScript); err != nil {
			w.draft = &draft{cfg: s.Config, name: firstScript, builtIn: true}
		}
	}
	w.examine()
	w.deal()
	return w
}

func (w *screen) Title() string { return tr.T("Workshop: %s", w.draft.name) }

// SetPaused implements shell.Pauser.
func (w *screen) SetPaused(paused bool) {
	if paused {
		w.save()
		w.stopTrial()
	}
}

// Close implements shell.Closer.
func (w *screen) Close() {
	w.save()
	w.leave()
}

// later runs f on the UI thread, unless the screen has been left by then.
func (w *screen) later(f func()) {
	w.shell.Do(func() {
		if w.alive.Err() == nil {
			f()
		}
	})
}

// show opens another script.
func (w *screen) show(next *draft, err error) {
	if err != nil {
		w.shell.Fail(tr.T("The script did not open"), err)
		return
	}
	w.save()
	w.stopTrial()
	w.draft, w.verdict, w.trial, w.tab = next, verdict{}, trial{}, codeTab
	w.history, w.firstValues, w.wantsUse, w.output = history{}, config.Params{}, false, nil
	w.remember()
	w.examine()
	w.shell.Rebuild()
}

func (w *screen) remember() {
	_ = w.shell.Config.Folder().Write(lastOpened, []byte(w.draft.name)) // a convenience, not worth a message
}

// examine tries the script in the background. Only one text is tried at a time.
func (w *screen) examine() {
	source := w.draft.source()
	if w.examining || source == w.verdict.source {
		return
	}
	w.examining = true
	go func() {
		v := examine(w.alive, w.shell.Config, source)
		w.later(func() {
			w.examining = false
			if source != w.draft.source() {
				w.examine()
				return
			}
			w.accept(v)
		})
	}()
}

func (w *screen) accept(v verdict) {
	if w.verdict = v; v.subject != nil {
		for _, p := range v.subject.Params {
			if _, seen := w.firstValues[p.Name]; !seen {
				w.firstValues[p.Name] = p.Value
			}
		}
	}
	w.setOutput(v.printed)
	w.refresh()
	w.useIfSound()
}

// blame shows the failure of a script that had passed its examination.
func (w *screen) blame(source lua.Source, err error) {
	if errors.Is(err, context.Canceled) {
		return
	}
	if _, placed := errors.AsType[*lua.Error](err); placed && source == w.draft.source() {
		w.verdict = verdict{source: source, err: err}
		w.goToError()
		return
	}
	w.shell.Fail(tr.T("The match stopped"), err)
}
