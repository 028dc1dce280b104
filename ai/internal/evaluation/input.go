package evaluation

import (
	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/core/split"
)

// A network's table is laid out in blocks. Each block has a row for every combination of the
// few small numbers in its comment. Changing any of this means training again.
const (
	sizes = 8 // classes of spare pieces

	rowHeight   = 0                               // spare pieces, exits
	rowExits    = rowHeight + 16*6                // the ring of blocked, safe and threatened exits
	rowDanger   = rowExits + ringClasses          // size, safe exits, threatened exits, to move
	rowRoom     = rowDanger + sizes*4*4*2         // size, room to spare
	rowSafeRoom = rowRoom + sizes*12              // size, safe room to spare
	rowGroup    = rowSafeRoom + sizes*15          // size, the group's room to spare
	rowBorder   = rowGroup + sizes*17             // the group's border, its room to spare
	rowNear     = rowBorder + 6*9                 // size, free hexes within two steps
	rowNearOwn  = rowNear + sizes*14              // size, those of them in its territory
	rowAttack   = rowNearOwn + sizes*12           // size, attackers, their pieces
	rowRole     = rowAttack + sizes*4*4           // size, pool, to move, exploiting
	rowCompany  = rowRole + sizes*3*2*2           // rough size, exits, those shared with own stacks, with rivals'
	rowSiege    = rowCompany + 3*4*3*3            // size, exits that are safe for a move, for two moves, to move
	rowSlide    = rowSiege + sizes*4*4*2          // rough size, length, exits at the end, whose ground, victim
	rowLanding  = rowSlide + 3*3*5*3*4            // size, free hexes near the end, threats there
	rowSeats    = rowLanding + sizes*9*3          // seats, exploiting, whose turn, who has yet to place
	rowLead     = rowSeats + 3*2*3*4              // lead in ceilings, exploiting
	rowOwnLeft  = rowLead + 17*2                  // lead in ceilings, own pieces at risk
	rowLeft     = rowOwnLeft + 7*(sizes+1)        // lead in ceilings, the rival's pieces at risk
	rowGround   = rowLeft + 7*(sizes+1)           // pool, territory to spare
	rowFree     = rowGround + 2*17                // free hexes to spare
	rowThird    = rowFree + 17                    // lead over the last rival
	rowShape    = rowThird + 17                   // the share of hexes on the rim, pieces left
	rowHerd     = rowShape + 12*3                 // lead in herds, pieces left
	rowLength   = rowHerd + 17*3                  // the field's length, pieces left
	rowReserve  = rowLength + 6*3                 // pool, to move, safe room to spare of all the seat's stacks
	rowRefuge   = rowReserve + 2*2*reserveClasses // the same with room that is safe for two moves

	// Rows is the size of the table that [Evaluator.Input] refers to.
	Rows = rowRefuge + 2*2*reserveClasses
)

const reserveClasses = 14

// The pools of the network.
const (
	ownPool = iota
	rivalPool
	othersPool
)

var sizeClasses = [...]uint8{0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7}

func sizeClass(spare int) int { return int(sizeClasses[min(spare, len(sizeClasses)-1)]) }

func roughSize(spare int) int { return oneIf(spare > 1) + oneIf(spare > 4) }

// within returns n's place in the range from least to most, counted from 0.
func within(n, least, most int) int { return max(least, min(most, n)) - least }

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// encode appends the network's input from the point of view of a seat.
func (s *geometry) encode(in neural.Input, seat int, exploiting bool) neural.Input {
	rival := s.leadingRival(seat)
	pools := [split.MaxPlayers]int{othersPool, othersPool, othersPool, othersPool}
	pools[seat], pools[rival] = ownPool, rivalPool
	s.findSecondLandings()
	var rooms [4]uint16
	for owner := range s.p.Players() {
		view := s.viewOf(owner)
		view.role = (pools[owner]*2+view.toMove)*2 + oneIf(exploiting)
		if pool := pools[owner]; pool != othersPool {
			first := (pool*2 + view.toMove) * reserveClasses
			rooms[2*pool] = uint16(rowReserve + first + s.reserveClass(&view, view.threats))
			rooms[2*pool+1] = uint16(rowRefuge + first + s.reserveClass(&view, view.laterThreats))
		}
		for i := range view.stacks {
			header := len(in)
			in = s.encodeStack(append(in, 0), &view.stacks[i], &view)
			in[header] = neural.Header(pools[owner], len(in)-header-1)
		}
	}
	header := len(in)
	in = s.encodeWhole(append(in, 0, rooms[0], rooms[1], rooms[2], rooms[3]), seat, rival, pools[s.p.Turn()],
		oneIf(exploiting))
	in[header] = neural.Header(neural.Whole, len(in)-header-1)
	in = append(in, neural.Header(neural.Dense, 2*len(amounts{})))
	return s.encodeAmounts(s.encodeAmounts(in, seat), rival)
}

// denseScale brings each amount to a size of about 1, in eighths of the network's unit.
var denseScale = amounts{
	eval.Hexes: 32, eval.Spare: 16, eval.Territory: 6, eval.Crowded: 32, eval.Exposed: 32,
	eval.OneExit: 32, eval.TwoExits: 24, eval.Threatened: 32, eval.Sealed: 16,
	eval.Mobility: 12, eval.Height: 1, eval.Tempo: 64, eval.Herd: 16,
}

// encodeAmounts gives the network the visible features exactly, so that it can correct their weights.
// In place of the hexes held it gives the pieces that are lost already.
func (s *geometry) encodeAmounts(in neural.Input, seat int) neural.Input {
	a := s.sides[seat].amounts
	a[eval.Hexes] = int32(min(8, s.p.Stack()-a.ceiling()))
	for f, amount := range a {
		in = append(in, uint16(amount*denseScale[f]/8))
	}
	return in
}

// reserveClass tells how much room a seat's stacks have together, beyond their spare pieces, if they
// lose some hexes. On a long field a few of those can cut off much.
func (s *geometry) reserveClass(v *view, lost split.Set) int {
	const plenty = 10
	spare, open := int(v.amounts[eval.Spare]), s.free.Without(lost)
	reached := s.field.Around(v.cells).And(open)
	for front := reached; !front.Empty() && reached.Len() < spare+plenty; reached = reached.Or(front) {
		front = s.field.Around(front).And(open).Without(reached)
	}
	return within((reached.Len()-spare+16)/2, 0, reserveClasses-1)
}

func (s *geometry) encodeWhole(in neural.Input, seat, rival, turnPool, exploiting int) neural.Input {
	own, other := &s.sides[seat].amounts, &s.sides[rival].amounts
	lead, left, last, unplaced := own.ceiling()-other.ceiling(), 0, other.ceiling(), 0
	for anyone := range s.p.Players() {
		a := &s.sides[anyone].amounts
		left += int(a[eval.Spare])
		if anyone != seat {
			last = min(last, a.ceiling())
		}
		unplaced |= oneIf(s.p.Owned(anyone).Empty()) << oneIf(anyone != seat)
	}
	atRisk := func(a *amounts) int {
		pieces := int(a[eval.Spare] - a[eval.Sealed])
		return within(lead, -3, 3)*(sizes+1) + sizeClass(pieces) + oneIf(pieces > 0)
	}
	in = append(in,
		uint16(rowSeats+(((s.p.Players()-2)*2+exploiting)*3+turnPool)*4+unplaced),
		uint16(rowLead+within(lead, -8, 8)*2+exploiting),
		uint16(rowOwnLeft+atRisk(own)),
		uint16(rowLeft+atRisk(other)),
		uint16(rowGround+within(int(own[eval.Territory]-own[eval.Spare])/2, -5, 11)),
		uint16(rowGround+17+within(int(other[eval.Territory]-other[eval.Spare])/2, -5, 11)),
		uint16(rowFree+within((s.free.Len()-left)/4, -4, 12)),
		uint16(rowShape+within(16*s.field.Outer().Len()/s.field.Len(), 4, 15)*3+min(left/12, 2)),
		uint16(rowLength+within(s.length/4, 1, 6)*3+min(left/12, 2)),
	)
	if s.p.Players() > 2 {
		in = append(in, uint16(rowThird+within(own.ceiling()-last, -8, 8)))
	}
	if s.p.HerdBreaksTies() {
		in = append(in, uint16(rowHerd+within(int(own[eval.Herd]-other[eval.Herd]), -8, 8)*3+min(left/7, 2)))
	}
	return in
}
