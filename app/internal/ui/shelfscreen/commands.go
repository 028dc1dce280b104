package shelfscreen

import (
	"errors"

	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
)

// itemCommands returns what can be done with a row, which may be -1.
func (s *screen) itemCommands(row int) []shell.Command {
	var item *shelf.Item
	if row >= 0 {
		item = s.items[row]
	}
	command := func(name string, icon kit.Icon, key string, do func(*shelf.Item)) shell.Command {
		act := func() { do(item) }
		return shell.Command{Name: name, Icon: icon, Keys: []string{key}, Do: act, Disabled: item == nil}
	}
	if s.ofDeleted {
		return []shell.Command{
			command(tr.T("Bring it back"), kit.IconUndo, "Return", func(*shelf.Item) { s.restore(s.deleted[row]) }),
			command(tr.T("Delete for good"), kit.IconDelete, "Delete", func(item *shelf.Item) {
				s.askToDiscard(item, tr.T("It cannot be brought back."))
			}),
		}
	}
	return []shell.Command{
		command(tr.T("Open"), kit.IconOpen, "Return", s.open),
		command(tr.T("Rename…"), kit.IconEdit, "F2", s.rename),
		command(tr.T("Export…"), kit.IconSave, "Ctrl+S", s.export),
		command(tr.T("Delete"), kit.IconDelete, "Delete", s.delete),
	}
}

// after shows the list as it now is, and the error of what was done to it.
func (s *screen) after(failure string, err error) {
	s.shell.Rebuild()
	if errors.Is(err, shelf.ErrGone) {
		s.shell.Toast(errorTitle(err))
	} else if err != nil {
		s.shell.Fail(failure, err)
	}
}

func (s *screen) open(item *shelf.Item) {
	if e := s.read(item); e.err != nil {
		s.after(errorTitle(e.err), e.err)
	} else {
		s.Open(item, e.record)
	}
}

// export takes damaged data too, so that the user can mend them.
func (s *screen) export(item *shelf.Item) {
	if record, err := item.Load(); err != nil {
		s.after(errorTitle(err), err)
	} else {
		s.Export(record)
	}
}

func (s *screen) rename(item *shelf.Item) {
	e := s.read(item)
	if e.err != nil {
		s.after(errorTitle(e.err), e.err)
		return
	}
	field := s.shell.NewTextField(e.Title)
	field.SetText(e.record.Name)
	rename := func() { s.after(tr.T("It was not renamed"), item.Rename(field.Text)) }
	answer := shell.Answer{Name: tr.T("Rename"), Do: rename, Primary: true}
	sheet := s.shell.Sheet(tr.T("Name"), kit.Pad(kit.Gap, field), shell.Cancel(), answer)
	field.OnSubmitted = func(string) {
		sheet.Close()
		rename()
	}
	s.shell.Window.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}
