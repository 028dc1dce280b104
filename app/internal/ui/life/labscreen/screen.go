// Package labscreen is the Life laboratory's screen, for squares and hexes alike.
//
// It keeps no state of the simulation. A tap becomes a job for the lab.Lab in the background, and
// each lab.Snapshot that comes back is shown by the functions that the widgets left with watch.
package labscreen

import (
	"embed"

	"fyne.io/fyne/v2"

	"colony/app/internal/life/lab"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/life"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

type screen struct {
	*session
	opener *opener
	rules  ruleChanger
}

// Squares returns the laboratory with the user's last drawing on squares.
func Squares(s *shell.Shell) shell.Screen { return withLatest(s, life.Conway()) }

// Hexes returns the laboratory with the user's last drawing on hexes.
func Hexes(s *shell.Shell) shell.Screen { return withLatest(s, life.HexFloor()) }

func withLatest(host *shell.Shell, rule *life.Rule) *screen {
	s := newScreen(host, rule)
	s.lab.Do(func(e *lab.Editor) { openLatest(s.session, e, lab.IsHex(rule)) })
	return s
}

func newScreen(host *shell.Shell, rule *life.Rule) *screen {
	s := &screen{session: newSession(host, rule)}
	s.opener = &opener{session: s.session}
	s.rules = ruleChanger{s.session, s.opener.replace}
	s.rules.followScripts()
	return s
}

// Title implements shell.Screen.
func (s *screen) Title() string { return titleOfDrawing(s.now.Name, lab.IsHex(s.now.Rule)) }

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
func (s *screen) Content() fyne.CanvasObject {
	return kit.Adaptive(func(form kit.Form) fyne.CanvasObject {
		s.watchers = nil
		c := &controls{session: s.session}
		s.watch(func() { c.command = s.buttonCommands() })
		return build(c, form)
	})
}

// Open implements shell.Opener. Whatever no other screen claims is taken for a pattern.
func (s *screen) Open(file shell.File) bool {
	if config.IsRulePath(file.Name) {
		s.rules.open(file)
	} else {
		s.opener.open(file)
	}
	return true
}

// Back implements shell.Backer.
func (s *screen) Back() bool {
	switch {
	case s.now.Floating, s.now.Selecting, s.now.Transition != nil:
		s.lab.Do(func(e *lab.Editor) { e.Selection.Deselect() })
	case len(s.now.Scene.Labels) > 0:
		s.lab.Do(func(e *lab.Editor) { e.Labels.Hide() })
	case s.now.Explaining:
		s.lab.Do(func(e *lab.Editor) { e.Explainer.Toggle() })
	default:
		return false
	}
	return true
}

// SetPaused implements shell.Pauser.
func (s *screen) SetPaused(paused bool) {
	s.lab.Do(func(e *lab.Editor) { e.Clock.SetPaused(paused) })
}

// Reload implements shell.Reloader.
func (s *screen) Reload() {
	fromOne := s.shell.Config.Settings().Window.CountFromOne
	s.lab.Do(func(e *lab.Editor) { e.SetCountingFromOne(fromOne) })
}

// Close implements shell.Closer.
func (s *screen) Close() {
	s.alive.Stop()
	s.lab.Do(func(e *lab.Editor) { e.Tools.Release() })
	s.lab.Close()
}
