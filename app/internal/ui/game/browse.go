package game

// enter leaves an earlier position, or takes the next step towards a move.
func (g *screen) enter() {
	if g.browsing() {
		g.browse(g.game.Len())
	} else {
		g.choose()
	}
}

// browse shows the position after n moves.
func (g *screen) browse(n int) {
	n = min(max(n, g.game.First()), g.game.Len())
	if g.browsing() && n == g.game.Len() {
		g.shell.Debounce() // the buttons for moving come back
	}
	forward := n == g.shown+1
	if g.shown = n; forward {
		g.renewDraft()
		g.board.Animate(g.scene(), markOf(g.game.Game, n-1))
	}
	g.draw()
}

// Back implements shell.Backer.
func (g *screen) Back() bool {
	switch {
	case g.browsing():
		g.browse(g.game.Len())
	case g.draft != nil && g.draft.Clear():
		g.edit(func() { g.cursor = nil })
	default:
		return false
	}
	return true
}
