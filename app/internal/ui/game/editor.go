package game

import (
	"slices"

	"colony/app/internal/play"
	"colony/app/internal/ui/board"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/hex"
	"colony/core/split"
)

// The brushes of the editor. From 0 up, a brush puts down a stack of that seat.
const (
	hexBrush = -2
	eraser   = -1
)

// editor sets up a position for the analysis board.
type editor struct {
	play.Arrangement
	shell         *shell.Shell
	history       []play.Arrangement
	brush, pieces int
	frame         []hex.Hex // where the user can paint
	unsaved       bool
	view          *editorView
}

// Editor returns the screen that sets up a position, on an empty plane.
func Editor(s *shell.Shell) shell.Screen {
	return newEditor(s, play.Arrangement{Rules: split.Standard()})
}

func newEditor(s *shell.Shell, start play.Arrangement) *editor {
	e := &editor{Arrangement: start, shell: s, brush: hexBrush, pieces: start.Rules.Stack}
	if len(start.Hexes) == 0 {
		e.frame = []hex.Hex{{}}
		e.widen(3)
	} else {
		e.frame = slices.Clone(start.Hexes)
		e.widen(1)
	}
	return e
}

// widen adds rings of hexes to the frame.
func (e *editor) widen(rings int) {
	for range rings {
		for _, h := range e.frame {
			e.surround(h)
		}
	}
}

func (e *editor) surround(h hex.Hex) {
	for d := range hex.Directions {
		if !slices.Contains(e.frame, h.Neighbour(d)) {
			e.frame = append(e.frame, h.Neighbour(d))
		}
	}
}

// makeRoom keeps a free ring round the field. It waits for the end of a stroke, since the view then shifts.
func (e *editor) makeRoom() {
	for _, h := range e.Hexes {
		e.surround(h)
	}
	e.view.show()
}

func (e *editor) Title() string { return tr.T("Set up a position") }

func (e *editor) change(to play.Arrangement) {
	if to.Turn != e.Turn || to.Rules != e.Rules || !slices.Equal(to.Hexes, e.Hexes) || !slices.Equal(to.Stacks, e.Stacks) {
		e.history, e.Arrangement, e.unsaved = append(e.history, e.Arrangement), to, true
		e.view.show()
	}
}

func (e *editor) tap(h hex.Hex) {
	if e.brush >= 0 && slices.Contains(e.frame, h) {
		e.change(e.WithStack(split.Stack{At: h, Seat: e.brush, Pieces: e.pieces}))
	}
	e.paint(h)
	e.makeRoom()
}

func (e *editor) paint(h hex.Hex) {
	switch {
	case e.brush == eraser:
		e.change(e.WithoutHex(h))
	case e.brush == hexBrush && slices.Contains(e.frame, h):
		e.change(e.WithHex(h))
	}
}

func (e *editor) undo() {
	if last := len(e.history) - 1; last >= 0 {
		e.Arrangement, e.history = e.history[last], e.history[:last]
		e.shell.Rebuild()
	}
}

func (e *editor) setPlayers(count int) {
	e.change(e.WithPlayers(count))
	e.shell.Rebuild()
}

func (e *editor) analyse() {
	p, err := e.Position()
	if err != nil {
		return // the screen says why
	}
	study, err := play.NewStudy(p)
	if err != nil {
		e.shell.Fail(tr.T("The analysis stopped"), err)
		return
	}
	e.unsaved = false
	Resume(e.shell, play.Import(e.shell.Shelf, study))
}

// Back implements shell.Backer.
func (e *editor) Back() bool {
	if e.unsaved && len(e.Hexes) > 0 {
		e.shell.Ask(tr.T("Leave this position?"), tr.T("A position is kept once you analyse it."), shell.Cancel(), shell.Answer{Name: tr.T("Leave"), Do: e.shell.Pop})
		return true
	}
	return false
}

func (e *editor) Commands() []shell.Command {
	commands := []shell.Command{
		{Name: tr.T("Analyse"), Keys: []string{"Return"}, Do: e.analyse, Place: shell.KeysOnly},
		{Name: tr.T("Undo"), Icon: kit.IconUndo, Keys: []string{"U", "Ctrl+Z"}, Do: e.undo, Place: shell.InBar, Disabled: len(e.history) == 0},
		{Name: tr.T("Clear the field"), Icon: kit.IconDelete, Do: func() { e.change(play.Arrangement{Rules: e.Rules}) }},
	}
	if e.view != nil {
		commands = append(commands, zoomCommand(e.shell, e.view.board))
	}
	return append(commands, importCommands(e.shell)...)
}

func (e *editor) scene() board.Scene { return board.Scene{Position: e.Picture(), Frame: e.frame} }
