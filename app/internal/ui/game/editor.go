package game

import (
	"slices"

	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/controls"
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
	*study.StoredArrangement
	shell         *shell.Shell
	history       []study.Arrangement
	stroking      bool // the last change was made by the stroke under way, and is undone with the rest of it
	brush, pieces int
	frame         []hex.Hex // where the user can paint
	unreadable    error     // of a draft that was passed over
	view          *editorView
}

// Editor returns the screen that sets up a position, with the last one that was not yet analysed.
func Editor(s *shell.Shell) shell.Screen {
	draft, err := study.LatestArrangement(s.Shelf)
	e := newEditor(s, draft)
	e.unreadable = err
	return e
}

func newEditor(s *shell.Shell, start *study.StoredArrangement) *editor {
	e := &editor{StoredArrangement: start, shell: s, brush: hexBrush, pieces: start.Rules.Stack}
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
	e.stroking = false
	for _, h := range e.Hexes {
		e.surround(h)
	}
	e.view.show()
}

func (e *editor) Title() string { return tr.T("Set up a position") }

func (e *editor) change(to study.Arrangement) {
	if to.Turn != e.Turn || to.Rules != e.Rules || !slices.Equal(to.Hexes, e.Hexes) ||
		!slices.Equal(to.Stacks, e.Stacks) {
		if !e.stroking {
			e.history = append(e.history, e.Arrangement)
		}
		e.Set(to)
		e.view.show()
	}
}

func (e *editor) tap(h hex.Hex) {
	if e.brush >= 0 && slices.Contains(e.frame, h) {
		e.shell.Debounce() // a second tap would take the stack off again
		e.change(e.WithStack(split.Stack{At: h, Seat: e.brush, Pieces: e.pieces}))
	}
	e.paint(h)
	e.makeRoom()
}

func (e *editor) stroke(h hex.Hex) {
	before := len(e.history)
	e.paint(h)
	e.stroking = e.stroking || len(e.history) > before
}

func (e *editor) cancelStroke() {
	if e.stroking {
		e.takeBack()
		e.view.show()
	}
}

func (e *editor) paint(h hex.Hex) {
	switch {
	case e.brush == eraser:
		e.change(e.WithoutHex(h))
	case e.brush == hexBrush && slices.Contains(e.frame, h):
		e.change(e.WithHex(h))
	}
}

func (e *editor) takeBack() {
	last := len(e.history) - 1
	e.Set(e.history[last])
	e.history, e.stroking = e.history[:last], false
}

func (e *editor) undo() {
	if len(e.history) > 0 {
		e.takeBack()
		e.shell.Debounce()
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
	game, err := play.NewStudy(p)
	if err != nil {
		e.shell.Fail(tr.T("The analysis stopped"), err)
		return
	}
	stored := play.Import(e.shell.Shelf, game)
	if e.shell.Shelf.Flush() == nil { // the draft goes only once the study is written
		e.Discard()
	}
	Resume(e.shell, stored)
}

func (e *editor) Commands() []shell.Command {
	commands := []shell.Command{
		{Name: tr.T("Analyse"), Keys: []string{"Return"}, Do: e.analyse, Place: shell.KeysOnly},
		{
			Name: tr.T("Undo"), Icon: kit.IconUndo, Keys: []string{"U", "Ctrl+Z"}, Do: e.undo, Place: shell.InBar,
			Disabled: len(e.history) == 0,
		},
		{Name: tr.T("Clear the field"), Icon: kit.IconDelete, Do: func() {
			e.change(study.Arrangement{Rules: e.Rules})
		}},
	}
	if e.view != nil {
		commands = append(commands, controls.ZoomCommand(e.shell, e.view.board))
	}
	return append(commands, importCommands(e.shell)...)
}

func (e *editor) scene() board.Scene { return board.Scene{Position: e.Picture(), Frame: e.frame} }
