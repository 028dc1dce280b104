package shell

import (
	"runtime"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

func (s *Shell) listenToKeys() {
	c := s.Window.Canvas()
	c.SetOnTypedKey(func(event *fyne.KeyEvent) {
		switch name := event.Name; {
		case name == mobile.KeyBack:
			s.Back()
		case name == fyne.KeyEnter:
			s.Press(string(fyne.KeyReturn))
		case len(name) > 1: // letters and signs come again as runes
			s.Press(string(name))
		}
	})
	c.SetOnTypedRune(func(r rune) { s.Press(string(latin(unicode.ToUpper(r)))) })

	listen := func(shortcut fyne.Shortcut, key string) {
		c.AddShortcut(shortcut, func(fyne.Shortcut) { s.Press(key) })
	}
	for key, shortcut := range map[string]fyne.Shortcut{
		"Z": &fyne.ShortcutUndo{}, "Y": &fyne.ShortcutRedo{}, "A": &fyne.ShortcutSelectAll{},
		"X": &fyne.ShortcutCut{}, "C": &fyne.ShortcutCopy{}, "V": &fyne.ShortcutPaste{},
	} {
		listen(shortcut, "Ctrl+"+key)
	}
	for _, key := range append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,=-", ""), "Return") {
		const ctrl = fyne.KeyModifierShortcutDefault
		name := fyne.KeyName(key)
		listen(&desktop.CustomShortcut{KeyName: name, Modifier: ctrl}, "Ctrl+"+key)
		listen(&desktop.CustomShortcut{KeyName: name, Modifier: ctrl | fyne.KeyModifierShift}, "Ctrl+Shift+"+key)
	}
}

// Press does what a key does, named as in Command.Keys. A text field calls it to pass a key on.
func (s *Shell) Press(key string) {
	if overlay := s.Window.Canvas().Overlays().Top(); overlay != nil {
		if sheet, ok := overlay.(*Sheet); ok {
			sheet.press(key)
		} else if key == string(fyne.KeyEscape) {
			s.Back()
		}
		return
	}
	for _, command := range s.commands() {
		if !command.Disabled && slices.Contains(command.Keys, key) {
			command.Do()
			s.Refresh()
			return
		}
	}
}

// Back does what the phone's back key does: it closes a sheet, a selection, a screen or the app.
func (s *Shell) Back() {
	if s.closeOverlay() {
		return
	}
	if backer, ok := s.Top().(Backer); ok && backer.Back() {
		return
	}
	if phone, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok && len(s.screens) == 1 {
		phone.GoBack()
	}
	s.Pop()
}

// CanGoBack reports whether Back would close something short of the app.
func (s *Shell) CanGoBack() bool {
	return len(s.screens) > 1 || s.Window.Canvas().Overlays().Top() != nil
}

// closeOverlay closes the top sheet, or else a picker or list of Fyne's own, and reports whether there was one.
func (s *Shell) closeOverlay() bool {
	overlays := s.Window.Canvas().Overlays()
	switch top := overlays.Top().(type) {
	case nil:
		return false
	case *Sheet:
		top.Close()
	default:
		top.Hide()
		overlays.Remove(top)
		s.Window.Canvas().Refresh(s.frame)
	}
	return true
}

// latin returns the letter that shares a key with a Russian one, so that shortcuts work in both layouts.
func latin(r rune) rune {
	const russian, english = "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЯЧСМИТЬБЮ", "QWERTYUIOP[]ASDFGHJKLZXCVBNM,."
	if i := slices.Index([]rune(russian), r); i >= 0 {
		return rune(english[i])
	}
	return r
}

// keyLabel returns a key's name as its cap has it.
func keyLabel(key string) string {
	if runtime.GOOS == "darwin" {
		key = strings.Replace(key, "Ctrl", "Cmd", 1)
	}
	return strings.NewReplacer(
		"Return", "Enter", "Escape", "Esc", "Prior", "PgUp", "Next", "PgDn", "BackSpace", "Backspace",
		"Space", tr.T("Space"), "Left", tr.T("Left"), "Right", tr.T("Right"),
		"Up", tr.T("Up"), "Down", tr.T("Down"),
	).Replace(key)
}
