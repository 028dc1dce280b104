package workshop

import (
	"time"

	"colony/app/internal/ui/shell"
	"colony/core/lua"
)

// edited takes a new text from the editor.
func (w *screen) edited(text string) { w.change(text, true) }

// rewrite takes a new text from a slider or the tuner.
func (w *screen) rewrite(text string) {
	if text != w.draft.text {
		w.change(text, false)
	}
	w.commit()
	w.refresh()
}

func (w *screen) change(text string, typed bool) {
	if len(text) > lua.MaxSource {
		w.shell.Toast(tr.T("A script can be at most %d KB", lua.MaxSource>>10))
		w.alive.Post(w.refresh)
		return
	}
	old, original, wasUsed := w.draft.text, w.draft.name, w.inUse()
	if w.draft.edit(text) {
		old = asCopy(old, old, original)
		w.save()
		w.renamed()
		if wasUsed {
			w.replaceUse(original, w.draft.name)
		}
		w.shell.Toast(tr.T("Saved as your own script, %s", w.draft.name))
		w.refresh()
	}
	stale := len(w.edits.before) == 0 || len(w.edits.after) > 0 // as the commands show them
	w.edits.record(old, typed)
	if stale {
		w.shell.Refresh()
	}
	if !w.saveDue {
		w.saveDue = true
		time.AfterFunc(typingPause, func() {
			w.alive.Post(func() {
				w.saveDue = false
				w.save()
			})
		})
	}
	if w.pause != nil {
		w.pause.Stop()
	}
	w.pause = time.AfterFunc(typingPause, func() {
		w.alive.Post(func() {
			w.edits.typing = false
			w.checker.check()
		})
	})
}

func (w *screen) commit() {
	w.save()
	w.checker.check()
}

func (w *screen) save() {
	theirs, err := w.draft.save()
	if theirs != "" {
		w.shell.Do(func() {
			w.shell.Ask(tr.T("Another program has changed this script"), tr.T("Its text is kept as %s.", theirs),
				shell.Answer{Name: tr.T("OK")})
		})
	}
	if err != nil && !w.unsaved {
		// Queued, because changing screens closes sheets.
		w.shell.Do(func() { w.shell.Fail(tr.T("The script was not saved"), err) })
	}
	w.unsaved = err != nil
}

// ifSaved does something that leaves the script, but asks first if that would lose its text.
func (w *screen) ifSaved(leave func()) {
	w.save()
	if !w.unsaved {
		leave()
		return
	}
	w.shell.Ask(tr.T("The script was not saved"), tr.T("Export it, or your changes will be lost."),
		shell.Answer{Name: tr.T("Discard"), Do: func() {
			w.draft.text, w.unsaved = w.draft.stored, false
			leave()
		}},
		shell.Answer{Name: tr.T("Export"), Do: w.exportFile, Primary: true})
}

// Back implements shell.Backer.
func (w *screen) Back() bool {
	w.ifSaved(w.shell.Pop)
	return true
}

// Reload implements shell.Reloader.
func (w *screen) Reload() {
	if old := w.draft.text; w.draft.reload() {
		w.edits.record(old, false)
		w.shell.Refresh()
		w.checker.check()
		w.refresh()
	}
}
