// Package labscreen is the Life laboratory's screen, for squares and hexes alike.
//
// It keeps no state of the simulation. A tap becomes a job for the lab.Lab in the background, and
// each lab.Snapshot that comes back is shown by the functions that the widgets left with watch.
package labscreen

import (
	"embed"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"colony/app/internal/life/lab"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/life"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

type screen struct {
	shell *shell.Shell
	lab   *lab.Lab
	alive task.Task // until the screen is closed

	now      *lab.Snapshot // what the widgets show
	watchers []func()
	onSheet  func() // the watcher of an open sheet
	queued   atomic.Bool

	reading task.Task // stopped when anything else is opened, so that a slow file cannot replace it
}

// Squares returns the laboratory with the user's last drawing on squares.
func Squares(s *shell.Shell) shell.Screen { return withLatest(s, life.Conway()) }

// Hexes returns the laboratory with the user's last drawing on hexes.
func Hexes(s *shell.Shell) shell.Screen { return withLatest(s, life.HexFloor()) }

func withLatest(host *shell.Shell, rule *life.Rule) *screen {
	s := newScreen(host, rule)
	s.lab.Do(func(e *lab.Editor) { s.openLatest(e, isHex(rule)) })
	return s
}

func deviceLimits() lab.Limits {
	if fyne.CurrentDevice().IsMobile() || runtime.GOOS == "js" {
		return lab.PhoneLimits()
	}
	return lab.DesktopLimits()
}

func newScreen(host *shell.Shell, rule *life.Rule) *screen {
	s := &screen{shell: host, alive: task.New(host.Do)}
	editor := lab.NewEditor(rule, lab.Options{
		Limits: deviceLimits(), Seed: rand.Uint64(), FromOne: host.Config.Settings().Window.CountFromOne,
		Failed:  func(err error) { s.alive.Post(func() { s.refused(err) }) },
		Changed: func(d *lab.Drawing) { d.Save(host.Shelf) },
		Forked:  func() { s.alive.Post(func() { host.Toast(tr.T("The earlier version is in My drawings")) }) },
	})
	s.lab = lab.Start(editor, s.changed)
	s.now = s.lab.Snapshot()
	s.followScripts()
	return s
}

func isHex(rule *life.Rule) bool { return rule.Neighbourhood() == life.Hexagonal }

// Title implements shell.Screen.
func (s *screen) Title() string { return titleOfDrawing(s.now.Name, isHex(s.now.Rule)) }

func titleOfDrawing(name string, hex bool) string {
	switch {
	case name != "":
		return name
	case hex:
		return tr.T("Life on hexes")
	}
	return tr.T("Life on squares")
}

// Content implements shell.Screen.
func (s *screen) Content() fyne.CanvasObject { return kit.Adaptive(s.build) }

// Back implements shell.Backer.
func (s *screen) Back() bool {
	switch {
	case s.now.Floating, s.now.Selecting, s.now.Transition != nil:
		s.lab.Do((*lab.Editor).Deselect)
	case len(s.now.Scene.Labels) > 0:
		s.hideLabels().Do()
	case s.now.Explaining:
		s.lab.Do((*lab.Editor).ToggleExplaining)
	default:
		return false
	}
	return true
}

// SetPaused implements shell.Pauser.
func (s *screen) SetPaused(paused bool) {
	s.lab.Do(func(e *lab.Editor) { e.SetPaused(paused) })
}

// Reload implements shell.Reloader.
func (s *screen) Reload() {
	fromOne := s.shell.Config.Settings().Window.CountFromOne
	s.lab.Do(func(e *lab.Editor) { e.SetCountingFromOne(fromOne) })
}

// Close implements shell.Closer.
func (s *screen) Close() {
	s.alive.Stop()
	s.lab.Do((*lab.Editor).Release)
	s.lab.Close()
}

// changed asks for one update at a time, so that a slow display skips snapshots and never lags.
func (s *screen) changed() {
	if !s.queued.Swap(true) {
		s.alive.Post(s.update)
	}
}

func (s *screen) update() {
	s.queued.Store(false)
	before := s.now
	s.now = s.lab.Snapshot()
	for _, show := range s.watchers {
		show()
	}
	if s.onSheet != nil {
		s.onSheet()
	}
	if now := s.now; now.Name != before.Name || now.Rule != before.Rule || now.CanUndo != before.CanUndo || now.CanRedo != before.CanRedo {
		s.shell.Refresh()
	}
}

// watch calls show now, and for each new snapshot.
func (s *screen) watch(show func()) {
	s.watchers = append(s.watchers, show)
	show()
}

// onChange calls show now, and whenever a value that is made from the snapshot changes.
func onChange[T comparable](s *screen, value func() T, show func(T)) {
	shown := value()
	show(shown)
	s.watch(func() {
		if v := value(); v != shown {
			shown = v
			show(v)
		}
	})
}

func (s *screen) refused(err error) {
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
		s.shell.Ask(tr.T("Out of memory"), tr.T("The pattern has outgrown the memory that is set aside for it. You can still look at it, go back, and save it."))
	default:
		s.shell.Fail(tr.T("Nothing was changed"), err)
	}
}
