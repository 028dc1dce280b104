package game

import (
	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/controls"
	"colony/core/split"
)

// enter leaves an earlier position, or takes the next step towards a move.
func (g *screen) enter() {
	if g.browsing() {
		g.browse(g.game.Len())
	} else {
		g.Choose()
	}
}

// browse shows the position after n moves.
func (g *screen) browse(n int) {
	n = min(max(n, g.game.First()), g.game.Len())
	if g.browsing() && n == g.game.Len() {
		g.shell.Debounce() // the buttons for moving come back
	}
	forward := n == g.shown+1
	g.shown = n
	if forward {
		g.renewDraft()
		g.board.Animate(g.scene(), controls.MarkOf(g.game.Game, n-1))
	}
	g.draw()
}

// Back implements shell.Backer.
func (g *screen) Back() bool {
	switch {
	case g.browsing():
		g.browse(g.game.Len())
	case g.Draft != nil && g.Draft.Clear():
		g.Edit(func() { g.Cursor = nil })
	default:
		return false
	}
	return true
}

// newMoveGrid returns a list in which a tap shows the position after a move.
func (g *screen) newMoveGrid() *controls.MoveGrid {
	return controls.NewMoveGrid(func(entry study.Entry) { g.browse(entry.N + 1) })
}

// moveItems marks the move that led to the position in view. Once the field is finished, it leaves out the tiles.
func (g *screen) moveItems() (items []controls.MoveItem) {
	for n := g.game.First(); n < g.game.Len(); n++ {
		if g.game.Move(n).Phase != split.Building || g.game.Position().Phase() == split.Building {
			items = append(items,
				controls.MoveItem{Entry: study.Entry{Line: g.game.Game, N: n}, Selected: n == g.shown-1})
		}
	}
	return items
}

func (g *screen) showMoves() { g.newMoveGrid().Open(g.shell, g.moveItems()) }
