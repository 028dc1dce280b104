package shelfscreen

import (
	"errors"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
)

// delete asks nothing, unless the item cannot be kept, as on a full disk.
func (s *screen) delete(item *shelf.Item) {
	err := item.Delete()
	if err != nil && !errors.Is(err, shelf.ErrGone) {
		s.askToDiscard(item, tr.T("It cannot be kept among the recently deleted.")+"\n\n"+err.Error())
		return
	}
	if err == nil {
		s.undoable++
	}
	s.after(tr.T("It was not deleted"), err)
}

func (s *screen) askToDiscard(item *shelf.Item, why string) {
	discard := shell.Answer{Name: tr.T("Delete"), Do: func() { s.after(tr.T("It was not deleted"), item.Discard()) }}
	s.shell.Ask(tr.T("Delete for good"), why, shell.Cancel(), discard)
}

// restore leaves the list of deleted items, to show the item where it is now.
func (s *screen) restore(item shelf.DeletedItem) {
	err := item.Restore()
	if err == nil && s.ofDeleted {
		s.shell.Pop()
	}
	s.after(tr.T("It was not brought back"), err)
}

// restoreCommands returns the commands that lead to deleted items: the last one, and all of them.
func (s *screen) restoreCommands() []shell.Command {
	if s.ofDeleted || len(s.deleted) == 0 {
		return nil
	}
	return []shell.Command{{
		Name: tr.T("Undo the deletion"), Icon: kit.IconUndo, Keys: []string{"U", "Ctrl+Z"},
		Do: func() {
			s.undoable = max(s.undoable-1, 0)
			s.restore(s.deleted[0])
		},
	}, {
		Name: tr.T("Recently deleted"), Icon: kit.IconDelete, Keys: []string{"D"},
		Do: func() {
			s.undoable = 0
			source := s.Source
			source.Title, source.Empty = tr.T("Recently deleted"), tr.T("Nothing is left here.")
			s.shell.Push(&screen{Source: source, shell: s.shell, selected: -1, ofDeleted: true})
		},
	}}
}
