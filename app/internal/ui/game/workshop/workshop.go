// Package workshop is the screen where scripts are written and tried.
//
// The script's text is the only state that matters: the sliders edit it, it is saved and checked
// soon after each change, and a trial plays what was checked and keeps it.
package workshop

import (
	"embed"
	"time"

	"colony/ai/eval"
	"colony/app/internal/game/experiment"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

const (
	firstScript = "starter"
	// lastOpened is the file in the user's folder that names the script to open next time.
	lastOpened = "scripts/.workshop"
	// typingPause is how long after the last key a script is checked, and how long after any
	// key it is saved.
	typingPause = 500 * time.Millisecond
)

// screen is the workshop. Its fields belong to the UI thread.
type screen struct {
	shell   *shell.Shell
	library library
	alive   task.Task // until the screen is left

	draft   *draft
	edits   undoStack
	pause   *time.Timer
	saveDue bool // a timer is running that will save
	unsaved bool // the user has been told that saving fails

	checker checker
	pending func() // what the user has asked to do with the script, which is still being checked
	params  paramValues
	output  []string

	trials                  *trials
	trialGames, tuningGames int

	sample sample
	tab    tab
	view   *view
}

// New returns the workshop, with the script that was open last.
func New(s *shell.Shell, life Life) shell.Screen {
	w := &screen{
		shell: s, alive: task.New(s.Do), library: library{s.Config, life}, sample: sample{feature: eval.Territory},
		trialGames: experiment.TrialGames, tuningGames: experiment.TuningGames,
	}
	w.checker = checker{
		alive: w.alive, library: w.library, source: func() lua.Source { return w.draft.source() },
		asked: w.refreshStatus, decided: w.accept,
	}
	last, _ := s.Config.Folder().Read(lastOpened) // with none, the first script will do
	first, err := openDraft(w.library, string(last))
	if err != nil {
		if first, err = openDraft(w.library, firstScript); err != nil {
			first = &draft{cfg: w.library, name: firstScript, builtIn: true}
		}
	}
	experiment.PruneDeletedLogs(s.Config)
	w.begin(first)
	w.deal()
	return w
}

func (w *screen) Title() string { return tr.T("Workshop: %s", w.draft.name) }

// SetPaused implements shell.Pauser. A trial goes on out of sight.
func (w *screen) SetPaused(paused bool) {
	if paused {
		w.save()
		w.trials.save()
	} else {
		w.Reload() // only the screen in view is told of changes
	}
}

// Close implements shell.Closer.
func (w *screen) Close() {
	w.save()
	w.trials.end()
	w.alive.Stop()
}

// show opens another script.
func (w *screen) show(next *draft, err error) {
	if err != nil {
		w.shell.Fail(tr.T("The script did not open"), err)
		return
	}
	w.ifSaved(func() {
		w.trials.end()
		w.begin(next)
		w.remember()
		w.shell.Rebuild()
	})
}

// begin forgets all about the script before.
func (w *screen) begin(next *draft) {
	w.draft, w.edits, w.checker.verdict, w.pending, w.output, w.tab = next, undoStack{}, verdict{}, nil, nil, codeTab
	w.params = paramValues{shell: w.shell, draft: next, first: config.Params{}, lastDefaults: config.Params{}}
	w.trials = openTrials(experiment.LogOf(w.shell.Config.Folder(), next.name), func(err error) {
		w.shell.Do(func() { w.shell.Fail(tr.T("A problem with the history of trials"), err) })
	})
	w.checker.check()
}

func (w *screen) remember() {
	_ = w.shell.Config.Folder().Write(lastOpened, []byte(w.draft.name)) // a convenience, not worth a message
}
