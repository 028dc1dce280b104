package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Target is the least width and height of anything that a finger must hit.
const Target = 44

// Style is the look of a button.
type Style int

// The styles of buttons.
const (
	Plain   Style = iota // icon and name side by side, on a tint
	Primary              // the same in the accent colour, for the likely next step
	Bare                 // the icon alone; the name shows on hover
	Tool                 // the icon above the name in small print
	Row                  // icon and name from the left, as in a menu
	Cover                // nothing but a tint on hover, to stack on a card
	Main                 // the icon alone, in the accent colour
)

// Button is a button of at least Target by Target. After changing a field, call Refresh.
type Button struct {
	widget.DisableableWidget
	Icon     Icon // may be empty
	Name     string
	Detail   string // small print at the end of a Row
	Opens    bool   // the Row leads to a list of choices, and Detail is the one made
	Style    Style
	Selected bool
	OnTapped func()

	hovered, focused bool
}

// NewButton returns a button in the given style.
func NewButton(style Style, icon Icon, name string, tapped func()) *Button {
	b := &Button{Icon: icon, Name: name, Style: style, OnTapped: tapped}
	b.ExtendBaseWidget(b)
	return b
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled {
		b.Enable()
	} else {
		b.Disable()
	}
}

// SetSelected shows the button as switched on or off.
func (b *Button) SetSelected(selected bool) {
	if b.Selected != selected {
		b.Selected = selected
		b.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	b.tip("")
	if !b.Disabled() && b.OnTapped != nil {
		b.OnTapped()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Button) TappedSecondary(event *fyne.PointEvent) { tapOnLongPress(b, event) }

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.tip(b.Name)
	b.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.hovered = false
	b.tip("")
	b.Refresh()
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.Refresh()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.Refresh()
}

// TypedKey presses the button on Space or Enter, and leaves other keys to the screen.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		b.Tapped(nil)
	default:
		if c := b.canvas(); c != nil && c.OnTypedKey() != nil {
			c.OnTypedKey()(event)
		}
	}
}

// TypedRune leaves letters to the screen.
func (b *Button) TypedRune(r rune) {
	if c := b.canvas(); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(r)
	}
}

// Tipper is the content of a window that can name a bare button. An empty text hides the tip.
type Tipper interface {
	Tip(text string, about fyne.CanvasObject)
}

func (b *Button) tip(text string) {
	if c := b.canvas(); c != nil && (b.Style == Bare || b.Style == Main) {
		if tipper, ok := c.Content().(Tipper); ok {
			tipper.Tip(text, b)
		}
	}
}

func (b *Button) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(b) }
