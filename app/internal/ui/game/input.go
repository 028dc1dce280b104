package game

import (
	"slices"

	"colony/core/hex"
	"colony/core/split"
)

// pick takes a tap on the board.
func (g *screen) pick(h hex.Hex) {
	if g.draft == nil {
		return
	}
	confirmed, err := g.draft.Pick(h)
	g.refusal, g.cursor, g.ghost = err, nil, nil
	if confirmed {
		g.confirm()
	} else {
		g.draw()
	}
}

// confirm plays the draft.
func (g *screen) confirm() {
	if g.draft == nil || g.draft.Move() == nil {
		return
	}
	if err := g.table.Play(*g.draft.Move()); err != nil {
		g.refusal = err
		g.draw()
		return
	}
	g.shell.Debounce()
}

func (g *screen) layingTile() bool { return g.draft != nil && g.position().Phase() == split.Building }

// point shows where a click would put the tile.
func (g *screen) point(h *hex.Hex) {
	var ghost *split.Move
	if h != nil && g.layingTile() && !slices.Contains(g.draft.Move().Tile[:], *h) {
		ghost = new(g.draft.TileOver(*h))
	}
	if ghost != g.ghost && (ghost == nil || g.ghost == nil || *ghost != *g.ghost) {
		g.ghost = ghost
		g.board.Draw(g.scene())
	}
}

func (g *screen) drag(h hex.Hex) {
	if g.layingTile() && g.draft.TileOver(h) != *g.draft.Move() {
		g.edit(func() { g.draft.Aim(h) })
	}
}

// adjust turns the tile, or sends more or fewer pieces.
func (g *screen) adjust(step int) { g.edit(func() { g.draft.Adjust(step) }) }

// edit changes the draft, if there is one.
func (g *screen) edit(change func()) {
	if g.draft != nil {
		g.refusal, g.ghost = nil, nil
		change()
		g.draw()
	}
}

// cycle moves the keyboard on to another option. Only a stack waits for Enter to be picked.
func (g *screen) cycle(step int) {
	g.edit(func() {
		options := g.draft.Options()
		if len(options) == 0 {
			g.draft.Slide(step)
			return
		}
		at := slices.IndexFunc(options, func(h hex.Hex) bool {
			return g.cursor != nil && *g.cursor == h || g.draft.Move() != nil && g.draft.Move().To == h
		})
		if at < 0 && step < 0 {
			at = 0
		}
		next := options[(at+step+len(options))%len(options)]
		if g.position().Phase() == split.Splitting && g.draft.Picked() == nil {
			g.cursor = &next
		} else {
			_, g.refusal = g.draft.Pick(next)
		}
	})
}

// choose is Enter: it takes the next step towards a move, so that Enter alone can play a game.
func (g *screen) choose() {
	switch {
	case g.browsing():
		g.browse(g.game.Len())
	case g.draft == nil:
	case g.draft.Move() != nil:
		g.confirm()
	case g.cursor != nil:
		g.pick(*g.cursor)
		g.cycle(1)
	default:
		g.cycle(1)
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
