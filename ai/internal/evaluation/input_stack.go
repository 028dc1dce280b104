package evaluation

import (
	"colony/ai/internal/neural"
	"colony/core/hex"
	"colony/core/split"
)

// view is a side, with what it needs to know of the others.
type view struct {
	*side
	seat, toMove, role int
	// Free hexes next to rivals' stacks that have at most one, two and any number of exits.
	victims [3]split.Set
	// Free hexes next to two of its own stacks, and those that rivals can land on within two moves.
	crossings, laterThreats split.Set
}

// findSecondLandings finds where each seat's pieces could land with their second slide.
func (s *geometry) findSecondLandings() {
	for seat := range s.p.Players() {
		own := &s.sides[seat]
		var relays split.Set
		for i := range own.stacks {
			if st := &own.stacks[i]; st.spare > 1 {
				relays = relays.Or(st.landings)
			}
		}
		own.laterLandings = own.landings
		for ; !relays.Empty(); relays = relays.Rest() {
			own.laterLandings = own.laterLandings.Or(s.p.Targets(relays.First()))
		}
	}
}

func (s *geometry) viewOf(seat int) view {
	v := view{side: &s.sides[seat], seat: seat, toMove: oneIf(s.p.Turn() == seat)}
	for other := range s.p.Players() {
		if other == seat {
			continue
		}
		v.laterThreats = v.laterThreats.Or(s.sides[other].laterLandings)
		for i := range s.sides[other].stacks {
			exits := s.sides[other].stacks[i].exits
			class := min(exits.Len(), 3) - 1
			v.victims[class] = v.victims[class].Or(exits)
		}
	}
	var exits split.Set
	for i := range v.stacks {
		v.crossings, exits = v.crossings.Or(exits.And(v.stacks[i].exits)), exits.Or(v.stacks[i].exits)
	}
	v.victims[1] = v.victims[1].Or(v.victims[0])
	v.victims[2] = v.victims[2].Or(v.victims[1])
	return v
}

func (s *geometry) encodeStack(in neural.Input, st *stack, v *view) neural.Input {
	size := sizeClass(st.spare)
	exits, threatened := st.exits.Len(), st.exits.And(v.threats).Len()
	near := s.field.Around(st.exits).And(s.free).Or(st.exits)
	attackers, pieces := s.attackOn(st, v)
	withOwn, withRivals := st.exits.And(v.crossings).Len(), st.exits.And(v.victims[2]).Len()
	laterSafe := st.exits.Without(v.laterThreats).Len()

	ring := 0
	for d := range hex.Directions {
		ring *= 3
		if path := st.paths[d]; path.Length > 0 {
			ring += 1 + oneIf(s.field.Line(st.cell, d).And(st.exits).Meets(v.threats))
			in = s.encodeSlide(in, path, st.spare, v)
		}
	}
	return append(in,
		uint16(rowHeight+within(st.spare, 1, 16)*6+exits-1),
		uint16(rowExits+int(ringClass[ring])),
		uint16(rowDanger+((size*4+min(exits-threatened, 3))*4+min(threatened, 3))*2+v.toMove),
		uint16(rowRoom+size*12+within(st.room-st.spare, -5, roomToSpare)),
		uint16(rowSafeRoom+size*15+within(st.safeRoom-st.spare, -8, roomToSpare)),
		uint16(rowGroup+size*17+within(st.groupSlack, -8, 8)),
		uint16(rowBorder+min(st.groupBorder, 5)*9+within(st.groupSlack/2, -4, 4)),
		uint16(rowNear+size*14+within(near.Len(), 1, 14)),
		uint16(rowNearOwn+size*12+min(near.And(v.territory).Len(), 11)),
		uint16(rowAttack+(size*4+min(attackers, 3))*4+min((pieces+2)/4, 3)),
		uint16(rowRole+size*12+v.role),
		uint16(rowCompany+((roughSize(st.spare)*4+min(exits, 4)-1)*3+min(withOwn, 2))*3+min(withRivals, 2)),
		uint16(rowSiege+((size*4+min(exits-threatened, 3))*4+min(laterSafe, 3))*2+v.toMove),
	)
}

// attackOn counts the rivals' stacks that can land on an exit, and their spare pieces.
func (s *geometry) attackOn(st *stack, v *view) (attackers, pieces int) {
	if !st.exits.Meets(v.threats) {
		return 0, 0
	}
	for other := range s.p.Players() {
		if other == v.seat {
			continue
		}
		for i := range s.sides[other].stacks {
			attacker := &s.sides[other].stacks[i]
			hits := oneIf(attacker.landings.Meets(st.exits))
			attackers, pieces = attackers+hits, pieces+hits*attacker.spare
		}
	}
	return attackers, pieces
}

func (s *geometry) encodeSlide(in neural.Input, path split.Path, spare int, v *view) neural.Input {
	end := split.Only(path.End)
	exits := s.field.Neighbours(path.End).And(s.free)
	ground := 2*oneIf(end.Meets(v.territory)) + oneIf(end.Meets(s.shared))
	victim := oneIf(end.Meets(v.victims[0])) + oneIf(end.Meets(v.victims[1])) + oneIf(end.Meets(v.victims[2]))
	length := oneIf(path.Length > 1) + oneIf(path.Length > 3)
	in = append(in, uint16(rowSlide+(((roughSize(spare)*3+length)*5+min(exits.Len(), 4))*3+ground)*4+victim))
	if spare == 1 {
		return in // a single piece needs no room where it lands
	}
	near := s.field.Around(exits).And(s.free).Or(exits).Without(end).Len()
	return append(in, uint16(rowLanding+(sizeClass(spare)*9+min((near+1)*2/3, 8))*3+min(exits.And(v.threats).Len(), 2)))
}

// ringClasses is the number of rings of six digits from 0 to 2, turned and mirrored ones being one.
const ringClasses = 92

var ringClass = classifyRings()

func classifyRings() (classes [729]uint8) {
	next := uint8(0)
	for ring := range classes {
		mirrored := 0
		for place := 1; place < len(classes); place *= 3 {
			mirrored = mirrored*3 + ring/place%3
		}
		least := ring
		for _, turned := range [...]int{ring, mirrored} {
			for range hex.Directions {
				turned = turned/3 + turned%3*243
				least = min(least, turned)
			}
		}
		classes[ring] = classes[least]
		if least == ring {
			classes[ring] = next
			next++
		}
	}
	return classes
}
