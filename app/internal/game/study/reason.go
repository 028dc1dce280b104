package study

import (
	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/core/split"
)

// Reason says in a sentence the main thing that a tile, a placement or the best split does.
// The mover may be anyone, so it never says "you".
func Reason(before *split.Position, verdict player.Report) string {
	move, seat := verdict.Move, before.Turn()
	after, err := before.Play(move)
	switch {
	case err != nil:
		return ""
	case move.Phase == split.Building:
		return tileReason(before, &after, move)
	case move.Phase == split.Placing:
		return placementReason(before, &after, move)
	}
	to, _ := after.Field().Cell(move.To)
	from, _ := before.Field().Cell(move.From)
	was, is := territoryOf(before, seat), territoryOf(&after, seat)
	switch {
	case is.rivalsShutIn > was.rivalsShutIn:
		return tr.N("It shuts in %d piece of a rival.", "It shuts in %d pieces of a rival.",
			is.rivalsShutIn-was.rivalsShutIn)
	case !play.Contested(before) && verdict.Exact:
		return tr.T("No rival can get in the way now. This fills the most hexes.")
	case is.sealed > was.sealed:
		return tr.N("It fences off %d hex from all rivals.", "It fences off %d hexes from all rivals.",
			is.sealed-was.sealed)
	case exits(before, from) <= 2 && exits(&after, to) > 0 && move.Pieces > 1:
		return tr.N("It gets %d piece out before the way closes.", "It gets %d pieces out before the way closes.",
			move.Pieces)
	case is.rivals < was.rivals-1:
		return tr.N("It takes %d hex of rival territory.", "It takes %d hexes of rival territory.",
			was.rivals-is.rivals)
	case is.own > was.own:
		return tr.N("It gains %d hex of territory.", "It gains %d hexes of territory.", is.own-was.own)
	case verdict.Exact:
		return tr.T("The computer has looked to the end, and nothing is better.")
	}
	return tr.T("It takes a hex. The search found nothing better.")
}

// territory is what a hint can point at, for one seat.
type territory struct {
	own, rivals  int // free hexes that are reached first
	sealed       int // free hexes that no rival can reach
	rivalsShutIn int // spare pieces
}

func territoryOf(p *split.Position, seat int) territory {
	var found territory
	for other, ground := range analysis.Territory(p) {
		if other == seat {
			found.own = ground.Len()
		} else {
			found.rivals += ground.Len()
		}
	}
	own, rivals := p.Tall().And(p.Owned(seat)), p.Tall().Without(p.Owned(seat))
	found.sealed = p.Field().Flood(own, p.Free()).And(p.Free()).Without(p.Field().Flood(rivals, p.Free())).Len()
	for cell := range rivals.All {
		if exits(p, cell) == 0 {
			found.rivalsShutIn += p.Pieces(cell) - 1
		}
	}
	return found
}

func exits(p *split.Position, cell split.Cell) int {
	return p.Field().Neighbours(cell).And(p.Free()).Len()
}
