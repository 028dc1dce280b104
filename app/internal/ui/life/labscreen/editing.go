package labscreen

import (
	"errors"
	"strings"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

func (s *screen) tools() []action {
	tool := func(tool lab.Tool, name string, icon kit.Icon, key string) action {
		return func() shell.Command {
			return checked(s.now.Tool == tool, s.job(name, icon, func(e *lab.Editor) { e.SetTool(tool) }, key))
		}
	}
	return []action{
		tool(lab.Draw, tr.T("Draw"), kit.IconEdit, "1"), tool(lab.Erase, tr.T("Erase"), iconErase, "2"),
		tool(lab.Move, tr.T("Move"), iconMove, "3"), tool(lab.Select, tr.T("Select"), iconSelect, "4"),
	}
}

func (s *screen) undo() shell.Command {
	return enabled(s.now.CanUndo, s.job(tr.T("Undo"), kit.IconUndo, (*lab.Editor).Undo, "Ctrl+Z"))
}

func (s *screen) redo() shell.Command {
	return enabled(s.now.CanRedo, s.job(tr.T("Redo"), kit.IconRedo, (*lab.Editor).Redo, "Ctrl+Y", "Ctrl+Shift+Z"))
}

func (s *screen) fill() shell.Command {
	return s.job(tr.T("Random"), kit.IconDice, (*lab.Editor).Fill, "R")
}

func (s *screen) selectAll() shell.Command {
	return s.job(tr.T("Select all"), iconSelect, (*lab.Editor).SelectAll, "Ctrl+A")
}

func (s *screen) deleteCells() shell.Command {
	return s.job(tr.T("Delete"), kit.IconDelete, (*lab.Editor).Delete, "Delete", "BackSpace")
}

func (s *screen) turn() shell.Command {
	return s.job(tr.T("Turn"), kit.IconTurn, (*lab.Editor).Turn, "T")
}

func (s *screen) mirror() shell.Command {
	return s.job(tr.T("Mirror"), iconMirror, (*lab.Editor).FlipAcross, "M")
}

func (s *screen) flip() shell.Command {
	return s.job(tr.T("Flip"), iconFlip, (*lab.Editor).FlipOver, "V")
}

func (s *screen) place() shell.Command {
	return checked(true, s.job(tr.T("Place"), kit.IconCheck, (*lab.Editor).Place, "Return"))
}

func (s *screen) cancelFloating() shell.Command {
	return s.job(tr.T("Cancel"), kit.IconClose, (*lab.Editor).CancelFloating)
}

func (s *screen) copyCells() shell.Command {
	return s.job(tr.T("Copy"), kit.IconCopy, func(e *lab.Editor) { s.toClipboard(e.Copy()) }, "Ctrl+C")
}

func (s *screen) cutCells() shell.Command {
	return s.job(tr.T("Cut"), iconCut, func(e *lab.Editor) { s.toClipboard(e.Cut()) }, "Ctrl+X")
}

// toClipboard may be called from any goroutine.
func (s *screen) toClipboard(text string) {
	if text != "" {
		s.shell.Do(func() { s.shell.Copy(text) })
	}
}

func (s *screen) paste() shell.Command {
	return command(tr.T("Paste"), kit.IconPaste, func() { s.shell.Paste(s.pasteText) }, "Ctrl+V")
}

func (s *screen) pasteText(text string) {
	rule, empty := s.now.Rule, errors.New(tr.T("The clipboard is empty."))
	s.read(tr.T("Nothing was pasted"), (*lab.Editor).Paste, func() (lab.Document, error) {
		if strings.TrimSpace(text) == "" {
			return lab.Document{}, empty
		}
		return lab.ReadPasted(s.shell.Config, text, rule, deviceLimits())
	})
}
