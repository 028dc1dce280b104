package studyscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
)

// view is the widgets of the analysis board.
type view struct {
	*Screen
	board          *board.Board
	graph, chances *controls.Sketch
	status         *controls.Status
	toolButtons    controls.Tools

	middle     *fyne.Container // holds the list, or the controls of the move in hand
	list       *fyne.Container
	scroll     *container.Scroll
	rowButtons []*kit.Button
	moves      *controls.MoveGrid
	buttons    *controls.MoveButtons
	buttonBox  *fyne.Container   // holds their present row
	buttonArea fyne.CanvasObject // that box, at the top of the middle
}

// Content implements shell.Screen.
func (a *Screen) Content() fyne.CanvasObject {
	a.stored.ReloadStudy()
	v := &view{
		Screen: a, board: a.NewBoard(a.shell), status: controls.NewStatus(), toolButtons: controls.NewTools(a.tools()),
		list: kit.Column(0), middle: container.NewStack(), moves: controls.NewMoveGrid(a.showEntry),
		buttons: controls.NewMoveButtons(&a.Input), buttonBox: container.NewStack(),
	}
	v.board.OnTapped, v.scroll = a.pickHex, container.NewVScroll(v.list)
	v.graph = controls.NewSketch(v.drawGraph, func(across float32) {
		a.showMove(v.firstColumn() + int(across*float32(v.columns())))
	})
	v.chances = controls.NewSketch(v.drawChances, func(float32) {})
	v.buttonArea = kit.Down(0, kit.Fixed(controls.RowHeight, v.buttonBox))
	a.view = v
	v.show()
	return kit.Adaptive(v.arrange)
}

func (v *view) arrange(form kit.Form) fyne.CanvasObject {
	v.shell.Do(v.shell.Refresh) // the board's size decides whether the bar offers to zoom
	v.status.Centre(form == kit.Portrait)
	switch form {
	case kit.Portrait:
		return kit.Down(0, kit.Flex(1, v.board), kit.Fixed(392, kit.Pad(kit.Gap, v.panel(40, 88, false))))
	case kit.Landscape:
		return controls.Beside(v.board, controls.PanelWidth+5*kit.Gap, v.panel(24, 84, false))
	}
	return controls.Beside(v.board, controls.PanelWidth+10*kit.Gap, kit.Card(v.panel(80, 104, true)))
}

func (v *view) panel(graphHeight, statusHeight float32, withMoves bool) fyne.CanvasObject {
	var parts []kit.Part
	if v.Game.Len() > v.Game.First() {
		parts = append(parts, kit.Fixed(graphHeight, v.graph))
	}
	parts = append(parts, kit.Fixed(22, v.chances), kit.Fixed(statusHeight, v.status.Box), kit.Flex(5, v.middle))
	if withMoves {
		rule := canvas.NewRectangle(kit.Fade(kit.Colours().Text, 0.2))
		parts = append(parts, kit.Fixed(1, rule), kit.Flex(4, v.moves.Scrolling()))
	}
	return kit.Down(4, append(parts, kit.Fixed(controls.ToolHeight, v.toolButtons.Bar(withMoves)))...)
}

func (v *view) show() {
	v.board.Draw(v.scene())
	v.graph.Refresh()
	v.chances.Refresh()
	headline, detail := v.words()
	if v.Refusal != nil {
		detail = play.Refusal(v.Refusal)
	}
	v.status.Show(headline, detail, v.Refusal != nil)
	v.toolButtons.Show(v.tools())
	v.showRows()
	v.moves.Set(v.moveItems())
	if v.drafting() && v.Draft.Move() != nil {
		controls.ShowOnly(v.buttonBox, v.buttons.Row())
		controls.ShowOnly(v.middle, v.buttonArea)
	} else {
		controls.ShowOnly(v.middle, v.scroll)
	}
}

// showRows uses its buttons again, so that a new result does not take one from under a finger.
func (v *view) showRows() {
	rows := v.rows()
	v.list.Objects = nil
	for i, r := range rows {
		if i == len(v.rowButtons) {
			v.rowButtons = append(v.rowButtons, kit.NewButton(kit.Row, "", "", nil))
		}
		button := v.rowButtons[i]
		button.Icon, button.Name, button.Detail = r.icon, r.name, r.detail
		button.OnTapped, button.Selected = r.do, r.selected
		v.list.Objects = append(v.list.Objects, button)
	}
	v.list.Refresh()
	v.scroll.Refresh()
}
