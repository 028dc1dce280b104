package labscreen

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"colony/app/internal/life/lab"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/shell"
	"colony/core/life"
)

// session is what all parts of the screen share: the lab in the background, and its latest snapshot.
type session struct {
	shell *shell.Shell
	lab   *lab.Lab
	alive task.Task // until the screen is closed

	now      *lab.Snapshot // what the widgets show
	watchers []func()
	onSheet  func() // the watcher of an open sheet
	queued   atomic.Bool
}

func newSession(host *shell.Shell, rule *life.Rule) *session {
	s := &session{shell: host, alive: task.New(host.Do)}
	editor := lab.NewEditor(rule, lab.Options{
		Limits: deviceLimits(), Seed: rand.Uint64(), FromOne: host.Config.Settings().Window.CountFromOne,
		Failed:  func(err error) { s.alive.Post(func() { s.refused(err) }) },
		Changed: func(d *lab.Drawing) { d.Save(host.Shelf) },
		Forked:  func() { s.alive.Post(func() { host.Toast(tr.T("The earlier version is in My drawings")) }) },
	})
	s.lab = lab.Start(editor, s.changed)
	s.now = s.lab.Snapshot()
	return s
}

func deviceLimits() lab.Limits {
	if fyne.CurrentDevice().IsMobile() || runtime.GOOS == "js" {
		return lab.PhoneLimits()
	}
	return lab.DesktopLimits()
}

// changed asks for one update at a time, so that a slow display skips snapshots and never lags.
func (s *session) changed() {
	if waiting := s.queued.Swap(true); !waiting {
		s.alive.Post(s.update)
	}
}

func (s *session) update() {
	s.queued.Store(false)
	before, now := s.now, s.lab.Snapshot()
	s.now = now
	for _, show := range s.watchers {
		show()
	}
	if s.onSheet != nil {
		s.onSheet()
	}
	if now.Name != before.Name || now.Rule != before.Rule ||
		now.CanUndo != before.CanUndo || now.CanRedo != before.CanRedo {
		s.shell.Refresh()
	}
}

// watch calls show now, and for each new snapshot.
func (s *session) watch(show func()) {
	s.watchers = append(s.watchers, show)
	show()
}

// onChange calls show now, and whenever a value that is made from the snapshot changes.
func onChange[T comparable](s *session, value func() T, show func(T)) {
	shown := value()
	show(shown)
	s.watch(func() {
		if v := value(); v != shown {
			shown = v
			show(v)
		}
	})
}

func (s *session) visit(age int64) { s.lab.Do(func(e *lab.Editor) { e.Clock.Visit(age) }) }

// toClipboard may be called from any goroutine.
func (s *session) toClipboard(text string) {
	if text != "" {
		s.shell.Do(func() { s.shell.Copy(text) })
	}
}

// withSelection hands the selection, or else the whole field, to the UI thread.
func (s *session) withSelection(use func(lab.Document)) {
	s.lab.Do(func(e *lab.Editor) {
		d, err := e.Selection.Document()
		s.alive.Post(func() {
			if err != nil {
				s.refused(err)
			} else {
				use(d)
			}
		})
	})
}

var outOfMemory = i18n.Mark(
	"The pattern has outgrown the memory that is set aside for it. You can still look at it, go back, and save it.")

func (s *session) refused(err error) {
	switch {
	case errors.Is(err, lab.ErrTooMany):
		s.shell.Toast(tr.T("Too many cells for one edit"))
	case errors.Is(err, lab.ErrTooLarge):
		s.shell.Ask(tr.T("Nothing was changed"),
			tr.T("The drawing would be too large to keep. You can still run it, look at it and save it."))
	case errors.Is(err, lab.ErrClipped):
		s.shell.Toast(tr.T("Cells beyond the edge were left out"))
	case errors.Is(err, lab.ErrOutOfReach):
		s.shell.Toast(tr.T("That generation is out of reach"))
	case errors.Is(err, life.ErrMemory):
		s.shell.Ask(tr.T("Out of memory"), tr.T(outOfMemory))
	default:
		s.shell.Fail(tr.T("Nothing was changed"), err)
	}
}
