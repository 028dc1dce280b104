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

	sample sample
	trial  trial
	tab    tab
	view   *view
}

// New returns the workshop, with the script that was open last.
func New(s *shell.Shell) shell.Screen {
	w := &screen{shell: s, sample: sample{feature: eval.Ground}}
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

// show puts another script on the bench.
func (w *screen) show(next *draft, err error) {
	if err != nil {
		w.shell.Fail(tr.T("The script did not open"), err)
		return
	}
	w.save()
	w.stopTrial()
	w.draft, w.verdict, w.trial, w.tab = next, verdict{}, trial{}, codeTab
	w.remember()
	w.examine()
	w.shell.Rebuild()
}

func (w *screen) remember() {
	_ = w.shell.Config.Folder().Write(lastOpened, []byte(w.draft.name)) // a convenience, not worth a message
}

// edited takes a new text from the editor or a slider.
func (w *screen) edited(text string) {
	if len(text) > lua.MaxSource {
		w.shell.Toast(tr.T("A script can be at most %d KB", lua.MaxSource>>10))
		w.later(w.refresh)
		return
	}
	if w.draft.edit(text) {
		w.save()
		w.remember()
		w.shell.Toast(tr.T("Saved as your own script, %s", w.draft.name))
		w.shell.Refresh()
		w.refresh()
	}
	if !w.saveDue {
		w.saveDue = true
		time.AfterFunc(typingPause, func() {
			w.later(func() {
				w.saveDue = false
				w.save()
			})
		})
	}
	if w.pause != nil {
		w.pause.Stop()
	}
	w.pause = time.AfterFunc(typingPause, func() { w.later(w.examine) })
}

func (w *screen) commit() {
	w.save()
	w.examine()
}

func (w *screen) save() {
	err := w.draft.save()
	if err != nil && !w.unsaved {
		// Queued, because changing screens closes sheets.
		w.shell.Do(func() { w.shell.Fail(tr.T("The script was not saved"), err) })
	}
	w.unsaved = err != nil
}

// Reload implements shell.Reloader.
func (w *screen) Reload() {
	if w.draft.reload() {
		w.examine()
		w.refresh()
	}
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
			w.verdict = v
			w.refresh()
		})
	}()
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

// inUse returns the setting through which the next game uses a script of this kind, or nil.
func (w *screen) inUse(settings *config.Settings) *string {
	switch w.draft.source().Kind() {
	case lua.Player:
		return &settings.Play.Script
	case lua.Variant:
		return &settings.Play.Variant
	default:
		return nil
	}
}
