// Package shelfscreen lists the items of one kind on the shelf, to open, rename, export, delete or restore them.
package shelfscreen

import (
	"embed"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Source is what the list needs from the owner of a kind. Its functions are called on the UI thread.
type Source struct {
	Kind  shelf.Kind
	Title string
	Empty string // shown in place of an empty list
	// Describe is called only for the rows in view. Its error may wrap shelf.ErrNewer.
	Describe func(shelf.Record) (Summary, error)
	Open     func(*shelf.Item, shelf.Record)
	Export   func(shelf.Record)
}

// Summary is what a row shows.
type Summary struct {
	Title   string // for an item that has no name
	Detail  string
	Picture fyne.CanvasObject // may be nil
}

type screen struct {
	Source
	shell *shell.Shell

	ofDeleted bool // it lists the deleted items
	deleted   []shelf.DeletedItem
	undoable  int // how many of those were deleted during this visit

	items    []*shelf.Item
	selected int // the row that keys act on, or -1
	list     *kit.List
	offset   float32 // of the list, kept while another screen is on top
}

// New returns the list of a source's items.
func New(s *shell.Shell, source Source) shell.Screen {
	return &screen{Source: source, shell: s, selected: -1}
}

func (s *screen) Title() string { return s.Source.Title }

func (s *screen) Content() fyne.CanvasObject {
	s.items, s.deleted = nil, s.shell.Shelf.Deleted(s.Kind)
	if s.ofDeleted {
		for _, deleted := range s.deleted {
			s.items = append(s.items, deleted.Item)
		}
	} else {
		s.items = s.shell.Shelf.List(s.Kind)
	}
	s.selected = min(s.selected, len(s.items)-1)
	if s.list != nil {
		s.offset = s.list.GetScrollOffset()
	}
	s.list = kit.NewList(func() int { return len(s.items) }, newRow, s.fillRow)
	s.list.HideSeparators = true
	list, placed := s.list, false
	var body fyne.CanvasObject = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		// A list can scroll only once it has a size.
		list.Resize(size)
		if !placed && size.Height > 0 {
			placed = true
			list.ScrollToOffset(s.offset)
		}
	}, list)
	if len(s.items) == 0 {
		note := kit.NewProse(s.Empty, kit.BodyText, kit.Colours().Muted)
		note.Centred = true
		body = kit.Pad(3*kit.Gap, note)
	}
	parts := []kit.Part{kit.Flex(1, body)}
	if commands := s.restoreCommands(); commands != nil {
		undo, all := commands[0], commands[1]
		if s.undoable > 0 {
			parts = append(parts, kit.Fixed(kit.Target, kit.NewButton(kit.Primary, undo.Icon, undo.Name, undo.Do)))
		}
		parts = append(parts, kit.Fixed(kit.Target, kit.NewButton(kit.Plain, all.Icon, all.Name, all.Do)))
	}
	return container.NewStack(kit.Narrow(640, kit.Pad(kit.Gap, kit.Down(kit.Gap, parts...))))
}

func (s *screen) Commands() []shell.Command {
	commands := slices.Concat([]shell.Command{
		{Name: tr.T("Next"), Keys: []string{"Down"}, Do: func() { s.selectRow(s.selected + 1) }},
		{Name: tr.T("Previous"), Keys: []string{"Up"}, Do: func() { s.selectRow(s.selected - 1) }},
	}, s.itemCommands(s.selected), s.restoreCommands())
	for i := range commands {
		commands[i].Place = shell.KeysOnly
	}
	return commands
}

func (s *screen) selectRow(row int) {
	if len(s.items) > 0 {
		s.selected = min(max(row, 0), len(s.items)-1)
		s.list.ScrollTo(s.selected)
		s.list.Refresh()
	}
}
