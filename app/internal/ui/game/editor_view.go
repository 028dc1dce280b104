package game

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// editorView is the widgets of the editor.
type editorView struct {
	*editor
	board   *board.Board
	message *kit.Prose
	proceed *kit.Button
}

func (e *editor) Content() fyne.CanvasObject {
	v := &editorView{
		editor: e, board: board.New(), message: kit.NewProse("", kit.BodyText, nil),
		proceed: kit.NewButton(kit.Primary, kit.IconGraph, tr.T("Analyse"), e.analyse),
	}
	v.board.OnTapped, v.board.OnZoomed = e.tap, e.shell.Refresh
	v.board.OnDragged, v.board.OnDragEnded, v.board.OnDragCancelled = e.stroke, e.makeRoom, e.cancelStroke
	e.view, e.brush = v, min(e.brush, e.Rules.Players-1)
	v.show()

	pieces := kit.Stepper(e.pieces, 1, e.Rules.Stack, strconv.Itoa, func(n int) { e.pieces = n })
	players := kit.Stepper(e.Rules.Players, split.MinPlayers, split.MaxPlayers, strconv.Itoa, e.setPlayers)
	turn := iconChoice(0, e.Rules.Players, e.Turn, func(seat int) {
		to := e.Arrangement
		to.Turn = seat
		e.change(to)
	})
	brushes := iconChoice(hexBrush, e.Rules.Players, e.brush, func(brush int) { e.brush = brush })
	counts := kit.Grid(kit.Labelled(tr.T("Pieces in a stack"), pieces), kit.Labelled(tr.T("Players"), players))
	form := container.NewVScroll(kit.Column(4, brushes, counts, kit.Labelled(tr.T("To move"), turn)))
	panel := kit.Down(4, kit.Flex(1, form), kit.Fixed(38, v.message), kit.Fixed(kit.Target, v.proceed))
	return kit.Adaptive(func(form kit.Form) fyne.CanvasObject {
		e.shell.Do(e.shell.Refresh) // the board's size decides whether the bar offers to zoom
		if form == kit.Portrait {
			return kit.Down(0, kit.Flex(1, v.board), kit.Fixed(306, kit.Pad(kit.Gap, panel)))
		}
		return controls.Beside(v.board, controls.PanelWidth, panel)
	})
}

func (v *editorView) show() {
	v.board.Draw(v.scene())
	_, err := v.Position()
	v.proceed.SetEnabled(err == nil)
	switch {
	case err != nil && len(v.Hexes) > 0:
		v.message.Set(err.Error(), kit.Colours().Error)
	case v.unreadable != nil && len(v.history) == 0:
		v.message.Set(tr.T("An earlier position cannot be read: %v", v.unreadable), kit.Colours().Error)
	default:
		v.message.Set(tr.T("Paint hexes. Then pick a piece, and tap where its stack goes."), kit.Colours().Muted)
	}
	v.shell.Refresh()
}

// iconChoice offers the brushes or seats from first up to the number of players.
func iconChoice(first, players, selected int, chosen func(int)) fyne.CanvasObject {
	var buttons []*kit.Button
	var cells []fyne.CanvasObject
	for value := first; value < players; value++ {
		button := kit.NewButton(kit.Cover, "", tr.T("Player %d", value+1), func() {
			for i, other := range buttons {
				other.SetSelected(first+i == value)
			}
			chosen(value)
		})
		cell := container.NewStack(button)
		switch value {
		case hexBrush:
			button.Style, button.Icon, button.Name = kit.Tool, kit.IconHex, tr.T("Hex")
		case eraser:
			button.Style, button.Icon, button.Name = kit.Tool, kit.IconDelete, tr.T("Erase")
		default:
			cell.Add(board.Token(value, 28))
		}
		button.Selected = value == selected
		buttons, cells = append(buttons, button), append(cells, cell)
	}
	return kit.Grid(cells...)
}
