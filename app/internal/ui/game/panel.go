package game

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
)

// panel is everything round the board: the seats, the status, the next step, the tools and the moves.
type panel struct {
	screen  *screen
	seats   *seats
	status  *controls.Status
	actions *actions
	tools   controls.Tools
	moves   *controls.MoveGrid
}

func newPanel(g *screen) *panel {
	return &panel{
		screen: g, seats: newSeats(g.game.Game), status: controls.NewStatus(), actions: newActions(g),
		tools: controls.NewTools(g.tools()), moves: g.newMoveGrid(),
	}
}

func (p *panel) show() {
	g := p.screen
	if p.seats.opponent != g.game.Opponent { // the built-in player has taken over
		g.shell.Rebuild()
		return
	}
	p.seats.show(g.position())
	detail, complaint := g.detail()
	p.status.Show(g.headline(), detail, complaint)
	controls.ShowOnly(p.actions.box, p.actions.current())
	p.moves.Set(g.moveItems())
	p.tools.Show(g.tools())
}

func (p *panel) around(board fyne.CanvasObject) fyne.CanvasObject {
	statusHeight := float32(62)
	if p.screen.game.Lesson {
		statusHeight += 20
	}
	return kit.Adaptive(func(form kit.Form) fyne.CanvasObject {
		// The board's size is known only after this, and decides whether the bar offers to zoom.
		p.screen.shell.Do(p.screen.shell.Refresh)
		p.status.Centre(form == kit.Portrait)
		actions := kit.Fixed(controls.RowHeight, p.actions.box)
		switch form {
		case kit.Portrait:
			return kit.Down(0, kit.Fixed(controls.RowHeight, inset(p.seats.row())), kit.Flex(1, board),
				kit.Fixed(statusHeight, inset(p.status.Box)), kit.Fixed(controls.RowHeight, inset(p.actions.box)),
				kit.Fixed(controls.ToolHeight+kit.Gap, kit.Pad(4, p.tools.Bar(false))))
		case kit.Landscape:
			return controls.Beside(board, controls.PanelWidth-20,
				kit.Down(kit.Gap, kit.Fixed(controls.RowHeight, p.seats.row()),
					kit.Flex(1, p.status.Box), actions, kit.Fixed(controls.ToolHeight, p.tools.Bar(false))))
		}
		return controls.Beside(board, controls.PanelWidth+2*kit.Gap, kit.Card(kit.Down(kit.Gap,
			kit.Fixed(p.seats.columnHeight(), p.seats.column()),
			kit.Fixed(statusHeight+2*kit.Gap, kit.Pad(kit.Gap, p.status.Box)), actions,
			kit.Flex(1, p.moves.Scrolling()), kit.Fixed(controls.ToolHeight, p.tools.Bar(true)))))
	})
}

// inset keeps an object off a phone's sides.
func inset(object fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(0, 0, kit.Gap, kit.Gap), object)
}
