// Package editor is a widget for editing Lua, with line numbers, highlighting and a marked line.
//
// Fyne's entry has the keys, selection and the phone's keyboard, but only one colour. So the
// entry shows only its cursor and selection, and the coloured text is drawn beneath it.
package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
)

const (
	textSize  = kit.BodyText // the entry's, which it takes from the theme
	padding   = 6
	topMargin = 4
	indent    = "  "
)

var monospace = fyne.TextStyle{Monospace: true}

// Editor is the widget.
type Editor struct {
	widget.BaseWidget
	// OnChanged is told of the user's edits.
	OnChanged func(text string)
	// OnKey gets the keys that the editor has no use for, such as "F5" and "Ctrl+S".
	OnKey func(key string)

	entry   *entry
	paper   *paper
	scroll  *container.Scroll
	setting bool
}

// New returns an empty editor.
func New() *Editor {
	e := &Editor{OnChanged: func(string) {}, OnKey: func(string) {}, paper: newPaper()}
	e.ExtendBaseWidget(e)
	e.entry = newEntry(func(key string) { e.OnKey(key) })
	page := container.New(pageLayout{e}, e.paper.layer, e.entry, e.paper.margin)
	if fyne.CurrentDevice().IsMobile() {
		page.Add(newDragArea(func(by fyne.Delta) { e.scrollTo(e.scroll.Offset.SubtractXY(by.DX, by.DY)) }))
	}
	e.scroll = container.NewScroll(page)
	e.scroll.OnScrolled = func(fyne.Position) { e.paint() }

	e.entry.OnChanged = func(text string) {
		e.paper.setText(text)
		e.scroll.Refresh()
		e.paint()
		if !e.setting {
			e.OnChanged(text)
		}
	}
	var shown fyne.Position
	e.entry.OnCursorChanged = func() {
		// This is also called on every refresh, which must not undo the user's scrolling.
		if at := e.cursor(); at != shown {
			shown = at
			e.reveal(at)
		}
	}
	return e
}

// CreateRenderer implements fyne.Widget.
func (e *Editor) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(e.scroll) }

// Resize implements fyne.CanvasObject.
func (e *Editor) Resize(size fyne.Size) {
	e.BaseWidget.Resize(size)
	e.paint()
}

// Text returns the text.
func (e *Editor) Text() string { return e.entry.Text }

// SetText replaces the text, without calling OnChanged.
func (e *Editor) SetText(text string) {
	if text != e.entry.Text {
		e.setting = true
		e.entry.SetText(text)
		e.setting = false
	}
}

// Mark shows a line, counted from 1, as the place of an error. 0 marks none.
func (e *Editor) Mark(line int) {
	e.paper.marked = line
	e.paint()
}

// Marked returns the marked line.
func (e *Editor) Marked() int { return e.paper.marked }

// GoTo puts the cursor at the start of a line and brings it into view.
func (e *Editor) GoTo(line int) {
	e.entry.CursorRow, e.entry.CursorColumn = max(0, min(line-1, strings.Count(e.Text(), "\n"))), 0
	e.entry.Refresh()
	e.reveal(e.cursor())
}

// cursor returns where the cursor is on the page.
func (e *Editor) cursor() fyne.Position { return e.entry.Position().Add(e.entry.CursorPosition()) }

func (e *Editor) reveal(cursor fyne.Position) {
	view, offset, margin := e.scroll.Size(), e.scroll.Offset, e.paper.letter.Height
	if view.IsZero() {
		return
	}
	offset.X = max(min(offset.X, cursor.X-e.paper.gutter()-margin), cursor.X+margin-view.Width)
	offset.Y = max(min(offset.Y, cursor.Y-margin), cursor.Y+2*margin-view.Height)
	e.scrollTo(offset)
}

func (e *Editor) scrollTo(offset fyne.Position) {
	room := e.scroll.Content.MinSize().Subtract(e.scroll.Size())
	e.scroll.ScrollToOffset(fyne.NewPos(max(0, min(offset.X, room.Width)), max(0, min(offset.Y, room.Height))))
	e.paint()
}

func (e *Editor) paint() {
	e.paper.paint(e.scroll.Offset, e.scroll.Size(), kit.Colours())
}

// pageLayout puts the entry's text over the paper's, and all else over the whole page.
type pageLayout struct{ *Editor }

func (l pageLayout) MinSize([]fyne.CanvasObject) fyne.Size { return l.paper.size() }

func (l pageLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	corner := fyne.NewPos(l.paper.gutter()+padding, topMargin).Subtract(fyne.NewSquareOffsetPos(theme.InnerPadding()))
	for _, object := range objects {
		if object == l.entry {
			object.Move(corner)
			object.Resize(size.Subtract(corner))
		} else {
			kit.Place(object, 0, 0, size.Width, size.Height)
		}
	}
}
