package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// entry adds to Fyne's what code needs: indentation, and passing on the screen's keys.
type entry struct {
	widget.Entry
	passOn func(key string)
}

func newEntry(passOn func(key string)) *entry {
	e := &entry{passOn: passOn}
	e.MultiLine, e.Wrapping, e.Scroll, e.TextStyle = true, fyne.TextWrapOff, container.ScrollNone, monospace
	e.ExtendBaseWidget(e)
	return e
}

// CreateRenderer hides the entry's frame and text. A container.ThemeOverride could make them clear, but
// each refresh of one loads the fonts again, about 7 MB, and Fyne keeps those and the whole screen for good.
func (e *entry) CreateRenderer() fyne.WidgetRenderer {
	renderer := e.Entry.CreateRenderer()
	for _, object := range renderer.Objects() {
		content, ok := object.(fyne.Widget)
		if !ok {
			object.Hide()
			continue
		}
		// Every renderer of the content lists the same text widgets.
		for _, part := range content.CreateRenderer().Objects() {
			if text, ok := part.(*widget.RichText); ok {
				text.Hidden = true
			}
		}
	}
	return renderer
}

func (e *entry) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyTab:
		e.typeText(indent)
	case fyne.KeyReturn, fyne.KeyEnter:
		margin := e.margin()
		e.Entry.TypedKey(event)
		e.typeText(margin)
	case fyne.KeyEscape, mobile.KeyBack:
		// Tab indents, so this is the way out by keyboard.
		fyne.CurrentApp().Driver().CanvasForObject(e).Unfocus()
	case fyne.KeyF1, fyne.KeyF5, fyne.KeyF8, fyne.KeyF10:
		e.passOn(string(event.Name))
	default:
		e.Entry.TypedKey(event)
	}
}

func (e *entry) TypedShortcut(shortcut fyne.Shortcut) {
	// The owner keeps the history, since the entry forgets its own whenever its text is set.
	switch shortcut.(type) {
	case *fyne.ShortcutUndo:
		e.passOn("Ctrl+Z")
		return
	case *fyne.ShortcutRedo:
		e.passOn("Ctrl+Y")
		return
	}
	custom, ok := shortcut.(*desktop.CustomShortcut)
	if ok && custom.KeyName == fyne.KeyZ && custom.Modifier == fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift {
		e.passOn("Ctrl+Shift+Z")
		return
	}
	if ok && custom.Modifier == fyne.KeyModifierShortcutDefault && len(custom.KeyName) == 1 {
		e.passOn("Ctrl+" + string(custom.KeyName))
		return
	}
	e.Entry.TypedShortcut(shortcut)
}

func (e *entry) typeText(text string) {
	for _, r := range text {
		e.TypedRune(r)
	}
}

// margin returns the blanks that start the cursor's line, up to the cursor.
func (e *entry) margin() string {
	lines := strings.Split(e.Text, "\n")
	line := lines[min(e.CursorRow, len(lines)-1)]
	return line[:min(e.CursorColumn, len(line)-len(strings.TrimLeft(line, " \t")))]
}

// dragArea takes the drags of a finger, which must scroll the text rather than select it.
type dragArea struct {
	widget.BaseWidget
	dragged func(fyne.Delta)
}

func newDragArea(dragged func(fyne.Delta)) *dragArea {
	a := &dragArea{dragged: dragged}
	a.ExtendBaseWidget(a)
	return a
}

func (a *dragArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&canvas.Rectangle{})
}

func (a *dragArea) Dragged(event *fyne.DragEvent) { a.dragged(event.Dragged) }
func (a *dragArea) DragEnd()                      {}
