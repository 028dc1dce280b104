package game

import (
	"cmp"

	"colony/app/internal/game/play"
	"colony/core/split"
)

// headline says whose move it is, or how the game ended.
func (g *screen) headline() string {
	p := g.position()
	switch name := g.game.SeatName(p.Turn()); {
	case g.browsing():
		return tr.T("Move %d of %d", g.shown-g.game.First(), g.game.Len()-g.game.First())
	case g.table.Failure != nil:
		return tr.T("The script failed")
	case p.Over():
		return g.game.Result()
	case g.game.Computer[p.Turn()]:
		return tr.T("%s is thinking…", name)
	case g.Draft == nil:
		return tr.T("One moment…")
	case !g.game.IsYou(p.Turn()):
		return name + ": " + g.task()
	}
	return g.task()
}

func (g *screen) task() string {
	switch p, move := g.position(), g.Draft.Move(); {
	case p.Phase() == split.Building:
		return tr.T("Lay a tile")
	case p.Phase() == split.Placing:
		return tr.T("Place your stack")
	case move != nil:
		stack, _ := p.StackAt(move.From)
		return tr.T("Keep %d, send %d", stack.Pieces-move.Pieces, move.Pieces)
	case g.Draft.Picked() != nil:
		return tr.T("Where to?")
	}
	return tr.T("Pick a stack")
}

// detail is the small print under the headline, and whether it is a complaint.
func (g *screen) detail() (text string, complaint bool) {
	skipped := g.game.WhySkipped(g.shown)
	switch {
	case g.browsing():
		return skipped, false
	case g.position().Over():
		return g.closingWords(), false
	case g.Draft == nil:
		return cmp.Or(skipped, g.lesson()), false
	case g.Refusal != nil:
		return play.Refusal(g.Refusal), true
	case g.Draft.Move() != nil && !g.Draft.Ready():
		return play.Refusal(g.position().Check(*g.Draft.Move())), true
	case g.table.Thinking():
		return tr.T("Looking for a good move…"), false
	case g.followsAdvice():
		return g.table.Advice.Reason, false
	}
	return cmp.Or(skipped, g.lesson(), g.instruction()), false
}

func (g *screen) instruction() string {
	switch p := g.position(); {
	case p.Phase() == split.Building:
		return tr.N("You have %d tile to lay. Tap a place, then tap the tile.",
			"You have %d tiles to lay. Tap a place, then tap the tile.", play.OwnTilesLeft(p))
	case p.Phase() == split.Placing:
		return tr.T("Tap an outer hex, one with a ring.")
	case g.Draft.Move() != nil:
		return tr.T("Choose how many, then confirm.")
	case g.Draft.Picked() != nil:
		return tr.T("Tap a dot.")
	case g.table.Settled != nil:
		return tr.T("With best play, the result is now certain.")
	}
	return ""
}

func (g *screen) closingWords() string {
	switch {
	case g.game.Lesson:
		return tr.T("Nobody can split, so the most hexes win. That is the whole game!")
	case g.matchGame > 0 && g.game.Helped:
		return tr.T("Played with help")
	case g.easier > 0:
		return tr.T("Three losses in a row. Try level %d?", g.easier)
	}
	return ""
}
