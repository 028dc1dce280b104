package play

import (
	"colony/ai/analysis"
	"colony/ai/player"
	"colony/core/split"
)

// Advice is a hint.
type Advice struct {
	Move   split.Move
	Reason string
}

// Reason says in a sentence the most telling thing that a tile, a placement or the best split does.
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
	was, is := survey(before, seat), survey(&after, seat)
	switch {
	case is.rivalsShutIn > was.rivalsShutIn:
		return tr.N("It shuts in %d piece of a rival.", "It shuts in %d pieces of a rival.", is.rivalsShutIn-was.rivalsShutIn)
	case !contested(before) && verdict.Exact:
		return tr.T("No rival can get in the way now. This fills the most hexes.")
	case is.sealed > was.sealed:
		return tr.N("It fences off %d hex from all rivals.", "It fences off %d hexes from all rivals.",
			is.sealed-was.sealed)
	case exits(before, from) <= 2 && exits(&after, to) > 0 && move.Pieces > 1:
		return tr.N("It gets %d piece out before the way closes.", "It gets %d pieces out before the way closes.", move.Pieces)
	case is.rivalsGround < was.rivalsGround-1:
		return tr.N("It takes %d hex of rival territory.", "It takes %d hexes of rival territory.",
			was.rivalsGround-is.rivalsGround)
	case is.ground > was.ground:
		return tr.N("It gains %d hex of territory.", "It gains %d hexes of territory.", is.ground-was.ground)
	case verdict.Exact:
		return tr.T("The computer has looked to the end, and nothing is better.")
	}
	return tr.T("It takes a hex. The search found nothing better.")
}

// prospects are what a hint can point at, for one seat.
type prospects struct {
	ground, rivalsGround int // free hexes that are reached first
	sealed               int // free hexes that no rival can reach
	rivalsShutIn         int // spare pieces
}

func survey(p *split.Position, seat int) prospects {
	var found prospects
	for other, ground := range analysis.Territory(p) {
		if other == seat {
			found.ground = ground.Len()
		} else {
			found.rivalsGround += ground.Len()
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
