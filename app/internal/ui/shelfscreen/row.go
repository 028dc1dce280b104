package shelfscreen

import (
	"cmp"
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"colony/app/internal/ui/kit"
	"colony/app/internal/user/shelf"
)

const (
	rowHeight          = 88
	iconMore  kit.Icon = "M11.5 5H12.5V6H11.5ZM11.5 11.5H12.5V12.5H11.5ZM11.5 18H12.5V19H11.5Z"
)

// entry is an item as it was read for a row or a command.
type entry struct {
	Summary
	record shelf.Record
	err    error
}

func (s *screen) read(item *shelf.Item) entry {
	var e entry
	e.record, e.err = item.Load()
	if e.err == nil {
		e.Summary, e.err = s.Describe(e.record)
	}
	if e.err != nil {
		e.Summary = Summary{Title: errorTitle(e.err)}
	}
	if e.record.Name != "" {
		e.Title, e.Detail = e.record.Name, cmp.Or(e.Detail, e.Title)
	}
	return e
}

func errorTitle(err error) string {
	switch {
	case errors.Is(err, shelf.ErrNewer):
		return tr.T("Made by a newer Colony")
	case errors.Is(err, shelf.ErrGone):
		return tr.T("Changed in another window")
	}
	return tr.T("Cannot be read")
}

func newRow() fyne.CanvasObject {
	return container.NewStack(kit.Arrange(fyne.NewSize(0, rowHeight), func(fyne.Size) {}))
}

func (s *screen) fillRow(row int, object fyne.CanvasObject) {
	e, c := s.read(s.items[row]), kit.Colours()
	if e.Picture == nil {
		e.Picture = layout.NewSpacer()
	}
	showMenu := func() { s.shell.Menu(e.Title, s.itemCommands(row)) }
	date, tapped := when(e.record.Changed, time.Now()), func() { s.open(s.items[row]) }
	if s.ofDeleted {
		date, tapped = tr.N("%d day left", "%d days left", s.deleted[row].DaysLeft()), showMenu
	}
	words := kit.Down(0, kit.Fixed(26, kit.Line(e.Title, kit.BodyText+2, c.Text)),
		kit.Fixed(22, kit.Line(e.Detail, kit.BodyText, c.Muted)), kit.Flex(1, kit.Line(date, kit.SmallText, c.Muted)))
	open := kit.NewButton(kit.Cover, "", e.Title, tapped)
	open.Selected = row == s.selected
	more := kit.NewButton(kit.Bare, iconMore, tr.T("More"), showMenu)
	underMore := kit.Fixed(kit.Target-kit.Gap, layout.NewSpacer())
	card := kit.Card(kit.Across(kit.Gap+4, kit.Fixed(rowHeight, e.Picture), kit.Flex(1, words), underMore))

	box := object.(*fyne.Container) // newRow made it
	box.Objects = []fyne.CanvasObject{box.Objects[0], card, open, container.NewBorder(nil, nil, nil, kit.Pad(4, more))}
	box.Refresh()
}

// when names a time as briefly as is clear.
func when(then, now time.Time) string {
	then = then.In(now.Location())
	switch clock := then.Format("15:04"); then.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return tr.T("Today, %s", clock)
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return tr.T("Yesterday, %s", clock)
	}
	if then.IsZero() {
		return ""
	}
	return then.Format("2006-01-02, 15:04")
}
