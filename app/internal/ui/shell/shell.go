// Package shell is the frame around every screen: the top bar, the menu, keys, messages and files.
//
// It holds a stack of screens and shows the top one. Everything here belongs to the UI thread,
// but for Shell.Do, which is how other goroutines get there.
package shell

import (
	"embed"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"colony/app/internal/text/i18n"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Options are what a shell needs from the program around it.
type Options struct {
	Window fyne.Window
	Config *config.Config
	// Do queues a function for the UI thread. It is fyne.Do but in tests, where that has no queue.
	Do func(func())
	// Pace is the pause between moves that people should be able to follow. Tests leave it at 0.
	Pace time.Duration
	// Browser is set in the web build.
	Browser Browser
}

// Shell is the inside of the window.
type Shell struct {
	Options
	// OnFile decides where a delivered file goes. If it is nil, the top screen is offered it.
	OnFile func(File)
	// Shelf holds the user's games and drawings. The shell flushes it and reports its failures.
	Shelf *shelf.Shelf

	screens    []Screen
	sheets     []*Sheet
	frame      *frame
	paused     bool
	appearance appearance

	debounced   time.Time
	refusedCopy string // what the browser would not take, since after a cut it is nowhere else
}

// New fills the window with a shell that has no screen yet.
func New(options Options) *Shell {
	s := &Shell{Options: options, frame: newFrame()}
	s.Shelf = shelf.Open(s.Config.Folder(), func(err error) { s.Do(func() { s.warnUnsaved(err) }) })
	fyne.CurrentApp().Settings().AddListener(func(fyne.Settings) { s.Do(s.ApplySettings) })
	s.Window.SetPadded(false)
	s.frame.blocker = s.newTapBlocker()
	s.Window.SetContent(s.frame)
	s.Window.SetOnDropped(s.dropped)
	s.listenToKeys()
	s.ApplySettings()
	return s
}

// Top returns the screen in view.
func (s *Shell) Top() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// Push shows a screen on top of the present one, which is paused.
func (s *Shell) Push(screen Screen) {
	pause(s.Top(), true)
	s.screens = append(s.screens, screen)
	s.show()
}

// Replace closes the top screen and shows another in its place.
func (s *Shell) Replace(screen Screen) {
	s.closeDownTo(len(s.screens) - 1)
	s.screens = append(s.screens, screen)
	s.show()
}

// Pop closes the top screen, unless it is the only one.
func (s *Shell) Pop() { s.popTo(len(s.screens) - 1) }

// Home closes every screen but the first.
func (s *Shell) Home() { s.popTo(1) }

// Close closes every screen, as the app ends.
func (s *Shell) Close() {
	s.closeDownTo(0)
	_ = s.Shelf.Flush() // it reports a failure itself
}

// SetPaused tells the top screen that the app has gone to the background, or come back.
func (s *Shell) SetPaused(paused bool) {
	if s.paused != paused {
		s.paused = paused
		pause(s.Top(), paused)
	}
	if paused {
		_ = s.Shelf.Flush() // it reports a failure itself
	}
}

// SetFocused tells the top screen whether the window, though in view, is the one that the user works in.
func (s *Shell) SetFocused(focused bool) {
	if watcher, ok := s.Top().(FocusWatcher); ok {
		watcher.SetFocused(focused)
	}
}

// Refresh brings the top bar up to date with the screen's title and commands.
func (s *Shell) Refresh() {
	if s.Top() != nil {
		s.frame.bar.show(s.Top().Title(), s.backCommand(), s.barCommands())
	}
}

// Rebuild asks the top screen for its content again.
func (s *Shell) Rebuild() {
	if s.Top() != nil {
		s.Window.Canvas().Unfocus()
		s.frame.setContent(s.Top().Content())
		s.Refresh()
	}
}

func (s *Shell) popTo(depth int) {
	if depth < 1 || depth >= len(s.screens) {
		return
	}
	s.closeDownTo(depth)
	s.show()
}

func (s *Shell) closeDownTo(depth int) {
	for len(s.screens) > max(depth, 0) {
		if closer, ok := s.Top().(Closer); ok {
			closer.Close()
		}
		s.screens = slices.Delete(s.screens, len(s.screens)-1, len(s.screens)) // which lets go of it
	}
}

func (s *Shell) show() {
	s.frame.hideToast()
	for len(s.sheets) > 0 && !s.sheets[len(s.sheets)-1].persistent {
		s.sheets[len(s.sheets)-1].Close()
	}
	s.Rebuild()
	pause(s.Top(), s.paused)
	s.Debounce()
}

func pause(screen Screen, paused bool) {
	if pauser, ok := screen.(Pauser); ok {
		pauser.SetPaused(paused)
	}
}
