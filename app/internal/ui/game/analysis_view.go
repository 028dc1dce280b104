package game

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// analysisView is the widgets of the analysis board.
type analysisView struct {
	*analysisScreen
	board          *board.Board
	graph, chances *sketch
	status         *status
	toolButtons    []*kit.Button

	middle     *fyne.Container // holds the list, or the controls of the move in hand
	list       *fyne.Container
	scroll     *container.Scroll
	rowButtons []*kit.Button
	moves      *moveGrid

	share                    *share
	lay                      *kit.Button
	laying, placing, sharing fyne.CanvasObject
}

func (a *analysisScreen) Content() fyne.CanvasObject {
	a.stored.ReloadStudy()
	v := &analysisView{analysisScreen: a, board: a.newBoard(a.shell), status: newStatus(), list: kit.Column(0), middle: container.NewStack()}
	v.board.OnTapped, v.scroll = a.pickHex, container.NewVScroll(v.list)
	v.graph = newSketch(v.drawGraph, func(across float32) { a.showMove(v.firstColumn() + int(across*float32(v.columns()))) })
	v.chances = newSketch(v.drawChances, func(float32) {})
	v.addMoveControls()
	v.moves = newMoveGrid(a.showEntry)
	for _, tool := range a.tools() {
		v.toolButtons = append(v.toolButtons, kit.NewButton(kit.Tool, tool.Icon, tool.Name, tool.Do))
	}
	a.view = v
	v.show()
	return kit.Adaptive(v.arrange)
}

func (v *analysisView) arrange(form kit.Form) fyne.CanvasObject {
	v.shell.Do(v.shell.Refresh) // the board's size decides whether the bar offers to zoom
	switch v.status.centre(form == kit.Portrait); form {
	case kit.Portrait:
		return kit.Down(0, kit.Flex(1, v.board), kit.Fixed(392, kit.Pad(kit.Gap, v.controls(40, 88, false))))
	case kit.Landscape:
		return beside(v.board, panelWidth+5*kit.Gap, v.controls(24, 84, false))
	}
	return beside(v.board, panelWidth+10*kit.Gap, kit.Card(v.controls(80, 104, true)))
}

func (v *analysisView) controls(graphHeight, statusHeight float32, withMoves bool) fyne.CanvasObject {
	var parts []kit.Part
	if v.Game.Len() > v.Game.First() {
		parts = append(parts, kit.Fixed(graphHeight, v.graph))
	}
	parts = append(parts, kit.Fixed(22, v.chances), kit.Fixed(statusHeight, v.status.box), kit.Flex(5, v.middle))
	toolbar, tools := kit.Toolbar(), v.toolButtons
	if withMoves {
		rule := canvas.NewRectangle(kit.Fade(kit.Colours().Text, 0.2))
		parts = append(parts, kit.Fixed(1, rule), kit.Flex(4, v.moves.scrolling()))
		tools = tools[:len(tools)-1]
	}
	for _, tool := range tools {
		toolbar.Add(tool)
	}
	return kit.Down(4, append(parts, kit.Fixed(toolHeight, toolbar))...)
}

func (v *analysisView) addMoveControls() {
	onTop := func(row fyne.CanvasObject) fyne.CanvasObject { return kit.Down(0, kit.Fixed(rowHeight, row)) }
	v.lay = kit.NewButton(kit.Primary, kit.IconCheck, tr.T("Lay"), v.confirm)
	v.laying = onTop(kit.Across(chipGap, kit.Flex(1, kit.NewButton(kit.Plain, kit.IconTurn, tr.T("Turn"), func() { v.adjust(1) })), kit.Flex(1, v.lay)))
	v.placing = onTop(kit.NewButton(kit.Primary, kit.IconCheck, tr.T("Start here"), v.confirm))
	v.share, v.sharing = v.sharingRow()
	v.sharing = onTop(v.sharing)
}

func (v *analysisView) show() {
	v.board.Draw(v.scene())
	v.graph.Refresh()
	v.chances.Refresh()
	headline, detail := v.words()
	if v.refusal != nil {
		detail = play.Refusal(v.refusal)
	}
	v.status.show(headline, detail, v.refusal != nil)
	for i, tool := range v.tools() {
		v.toolButtons[i].SetEnabled(!tool.Disabled)
	}
	v.showRows()
	v.moves.set(v.moveItems())
	if middle := v.current(); len(v.middle.Objects) == 0 || v.middle.Objects[0] != middle {
		v.middle.Objects = []fyne.CanvasObject{middle}
		v.middle.Refresh()
	}
}

func (v *analysisView) current() fyne.CanvasObject {
	if !v.drafting() || v.draft.Move() == nil {
		return v.scroll
	}
	switch move := v.draft.Move(); move.Phase {
	case split.Building:
		v.lay.SetEnabled(v.draft.Ready())
		return v.laying
	case split.Placing:
		return v.placing
	default:
		stack, _ := v.Position().StackAt(move.From)
		v.share.set(stack, move.Pieces)
		return v.sharing
	}
}

// showRows uses its buttons again, so that a new result does not take one from under a finger.
func (v *analysisView) showRows() {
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
