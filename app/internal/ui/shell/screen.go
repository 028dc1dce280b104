package shell

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
)

// Screen is what fills the window below the top bar. It may also implement the interfaces below.
// All its methods are called on the UI thread.
type Screen interface {
	// Title is shown in the top bar.
	Title() string
	// Content builds the widgets from the screen's state. It is called whenever the screen comes to
	// the top, and again when the theme or the language changes.
	Content() fyne.CanvasObject
	// Commands lists what the screen can do now. It is called for each key, menu and Shell.Refresh.
	Commands() []Command
}

// Backer is a screen with a use of its own for Escape and the phone's back key.
type Backer interface {
	// Back reports whether it undid something, such as a selection. If not, the screen is left.
	Back() bool
}

// Pauser is a screen that works in the background.
type Pauser interface {
	// SetPaused is told false when the screen comes into view, and true when another covers it, a
	// browser hides its tab, or a phone sends the app to the background, where it may be killed without notice.
	SetPaused(paused bool)
}

// FocusWatcher is a screen with work that is not worth doing behind another window.
type FocusWatcher interface {
	SetFocused(focused bool)
}

// Closer is a screen with work to stop when it is left for good.
type Closer interface {
	Close()
}

// Opener is a screen that takes dropped files.
type Opener interface {
	// Open reports whether the file was for this screen, even if it proved to be broken.
	Open(File) bool
}

// Reloader is a screen that uses the user's scripts or settings.
type Reloader interface {
	// Reload is called after one of their files has changed.
	Reload()
}

// Command is something that a screen can do: an entry in the menu, a line on the sheet of keys, or both.
type Command struct {
	Name string
	Icon kit.Icon
	// Keys are such as "N", "+", "Space", "Left", "Return", "F5", "Ctrl+Z" and "Ctrl+Shift+Z": a capital
	// letter, a sign, or a fyne.KeyName. Ctrl is Command on a Mac. A text field keeps the keys that it uses.
	Keys     []string
	Do       func()
	Place    Place
	Checked  bool
	Disabled bool
}

// Place is where a command shows, besides the sheet of keys.
type Place int

// The places.
const (
	InMenu   Place = iota
	InBar          // as an icon in the top bar; three fit a phone
	KeysOnly       // the screen has a control of its own for it
)
