package game

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"colony/app/internal/ui/kit"
)

// panel is everything round the board: the seats, the status, the next step, the tools and the moves.
type panel struct {
	screen  *screen
	seats   *seats
	status  *status
	actions *actions
	tools   []*kit.Button
	moves   *moveList
}

func newPanel(g *screen) *panel {
	p := &panel{screen: g, seats: newSeats(g.game.Game), status: newStatus(), actions: newActions(g), moves: newMoveList(g.game.Game, g.browse)}
	for _, tool := range g.tools() {
		p.tools = append(p.tools, kit.NewButton(kit.Tool, tool.Icon, tool.Name, tool.Do))
	}
	return p
}

func (p *panel) show() {
	g := p.screen
	if p.seats.opponent != g.game.Opponent { // the built-in player has taken over
		g.shell.Rebuild()
		return
	}
	p.seats.show(g.position())
	detail, complaint := g.detail()
	p.status.show(g.headline(), detail, complaint)
	p.actions.show()
	p.moves.show(g.shown)
	for i, tool := range g.tools() {
		p.tools[i].SetEnabled(!tool.Disabled)
		p.tools[i].SetSelected(tool.Checked)
	}
}

const (
	panelWidth = 340
	rowHeight  = kit.Target + 4
	toolHeight = kit.Target + kit.Gap
)

func (p *panel) around(board fyne.CanvasObject) fyne.CanvasObject {
	statusHeight := float32(62)
	if p.screen.game.Lesson {
		statusHeight += 20
	}
	return kit.Adaptive(func(form kit.Form) fyne.CanvasObject {
		// The board's size is known only after this, and decides whether the bar offers to zoom.
		p.screen.shell.Do(p.screen.shell.Refresh)
		p.status.centre(form == kit.Portrait)
		actions := kit.Fixed(rowHeight, p.actions.box)
		switch form {
		case kit.Portrait:
			return kit.Down(0, kit.Fixed(rowHeight, inset(p.seats.row())), kit.Flex(1, board),
				kit.Fixed(statusHeight, inset(p.status.box)), kit.Fixed(rowHeight, inset(p.actions.box)),
				kit.Fixed(toolHeight+kit.Gap, kit.Pad(4, p.toolbar(len(p.tools)))))
		case kit.Landscape:
			return beside(board, panelWidth-20, kit.Down(kit.Gap, kit.Fixed(rowHeight, p.seats.row()),
				kit.Flex(1, p.status.box), actions, kit.Fixed(toolHeight, p.toolbar(len(p.tools)))))
		}
		return beside(board, panelWidth+2*kit.Gap, kit.Card(kit.Down(kit.Gap,
			kit.Fixed(p.seats.columnHeight(), p.seats.column()), kit.Fixed(statusHeight+2*kit.Gap, kit.Pad(kit.Gap, p.status.box)), actions,
			kit.Flex(1, p.moves.scrolling()), kit.Fixed(toolHeight, p.toolbar(len(p.tools)-1)))))
	})
}

func (p *panel) toolbar(count int) fyne.CanvasObject {
	bar := kit.Toolbar()
	for _, tool := range p.tools[:count] {
		bar.Add(tool)
	}
	return bar
}

// beside puts a panel to the right of the board.
func beside(board fyne.CanvasObject, width float32, panel fyne.CanvasObject) fyne.CanvasObject {
	return kit.Pad(kit.Gap, kit.Across(kit.Gap, kit.Flex(1, board), kit.Fixed(width, panel)))
}

// inset keeps an object off a phone's sides.
func inset(object fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(0, 0, kit.Gap, kit.Gap), object)
}
