package game

import (
	"strings"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/split"
)

// lesson returns what the first game teaches at this step, or "" in any other game.
func (g *screen) lesson() string {
	p := g.position()
	switch {
	case !g.game.Lesson:
		return ""
	case p.Phase() == split.Building && g.shown == 0:
		return tr.T(
			"Step 1 of 3: build the field. You and the computer take turns to lay tiles. Tap the tile to lay it.")
	case p.Phase() == split.Building:
		return tr.T(
			"Each new tile must touch the field. Tap where you want it, turn it if you like, then tap it to lay it.")
	case p.Phase() == split.Placing:
		return tr.T(
			"Step 2 of 3: start on the rim. Tap a hex with a ring, then tap it again. Room around your stack is good.")
	case g.Draft == nil:
		return tr.T("Every hex that holds one of your pieces is a point. The arrow shows the last move.")
	case g.Draft.Move() != nil:
		return tr.T("Choose how many pieces go. At least one must stay. Then tap Go.")
	case g.Draft.Picked() != nil:
		return tr.T("Pieces slide in a straight line until the edge or a stack stops them. Tap a dot.")
	}
	switch p.Held(p.Turn()) {
	case 1:
		return tr.T("Step 3 of 3: spread out! Whoever holds most hexes wins. Tap your stack to split it.")
	case 2:
		return tr.T("Any stack of two or more can split. A single piece just sits there and smiles.")
	case 3:
		return tr.T(
			"A stack with no free hex beside it is shut in for good. Trap your rival's stacks, and keep yours free!")
	}
	return tr.T("Keep splitting until nobody can. If you are not sure what to do, tap Hint.")
}

func rulesCommand(s *shell.Shell, rules split.Rules) shell.Command {
	return shell.Command{Name: tr.T("How to play"), Icon: kit.IconHint, Do: func() {
		s.Ask(tr.T("How to play"), rulesText(rules))
	}}
}

// rulesText explains the rules as they are set.
func rulesText(rules split.Rules) string {
	build, slide := tr.T("1. Take turns to lay tiles. Each must touch the field."), tr.T("They go as far as they can.")
	end := tr.T("When nobody can split, whoever holds most hexes wins.")
	if rules.Touch == split.TouchPrevious {
		build = tr.T("1. Take turns to lay tiles. Each must touch the one before, if it can.")
	}
	if rules.Slide == split.SlideAny {
		slide = tr.T("They may stop anywhere on the way.")
	}
	if rules.Tiebreak == split.TiebreakHerd {
		end += " " + tr.T("In a tie, the largest connected herd wins.")
	}
	if rules.Variant != nil {
		end += " " + tr.T("A variant's script changes these rules.")
	}
	return strings.Join([]string{
		build, tr.T("2. Put your stack of %d on an outer hex.", rules.Stack),
		tr.T("3. Take turns to split a stack: some pieces stay, and the rest slide in a straight line.") + " " + slide,
		end,
	}, "\n\n")
}
