package evaluation

import (
	"colony/core/hex"
	"colony/core/split"
)

// geometry is the stacks, lines and territory of a position, measured once for the features and the network.
type geometry struct {
	p      *split.Position
	field  *split.Field
	length int // of the field
	free   split.Set
	shared split.Set // free hexes that two seats reach at the same time
	sides  [split.MaxPlayers]side
	buffer [split.MaxCells]stack
}

// side is what one seat has.
type side struct {
	stacks        []stack   // those that can split
	cells         split.Set // where they stand
	landings      split.Set // where their pieces can stop
	laterLandings split.Set // and within two moves; only the network needs these
	territory     split.Set
	threats       split.Set // where other seats' pieces can stop
	amounts       amounts
}

// stack is a stack that can split.
type stack struct {
	cell  split.Cell
	spare int // pieces that can leave
	exits split.Set
	paths [hex.Directions]split.Path

	landings split.Set
	// Rooms are counted only as far as they matter: a little past the spare pieces.
	room, safeRoom int
	// A group is the stacks of one seat that share a stretch of territory.
	groupSlack, groupBorder int
	// The stack's part of what its group can spread, and of what its group has no room for.
	spread, crowded int
}

// roomToSpare is how much more room than pieces still makes a difference.
const roomToSpare = 6

func (s *geometry) measure(p *split.Position) {
	if s.field != p.Field() {
		s.length = Length(p.Field())
	}
	s.p, s.field, s.free = p, p.Field(), p.Free()
	sides := s.sides[:p.Players()]
	s.findStacks(sides)
	s.divideTerritory(sides)
	for seat := range sides {
		own := &sides[seat]
		own.threats = split.Set{}
		for other := range sides {
			if other != seat {
				own.threats = own.threats.Or(sides[other].landings)
			}
		}
		s.measureRooms(own)
		s.measureGroups(own)
		s.count(seat)
	}
}

func (s *geometry) findStacks(sides []side) {
	active := s.p.Tall().And(s.field.Around(s.free))
	used := 0
	for seat := range sides {
		own := &sides[seat]
		own.cells, own.landings = active.And(s.p.Owned(seat)), split.Set{}
		first := used
		for rest := own.cells; !rest.Empty(); rest = rest.Rest() {
			st := &s.buffer[used]
			used++
			st.cell = rest.First()
			st.spare, st.exits = s.p.Pieces(st.cell)-1, s.field.Neighbours(st.cell).And(s.free)
			st.landings = s.p.Paths(st.cell, &st.paths)
			own.landings = own.landings.Or(st.landings)
		}
		own.stacks = s.buffer[first:used]
	}
}

// divideTerritory spreads from all stacks at once, a hex at a time. A free hex belongs to the seat
// that gets there first.
func (s *geometry) divideTerritory(sides []side) {
	var fronts [split.MaxPlayers]split.Set
	for seat := range sides {
		fronts[seat], sides[seat].territory = sides[seat].cells, split.Set{}
	}
	s.shared = split.Set{}
	for open := s.free; ; {
		var once, twice split.Set
		for seat := range sides {
			front := s.field.Around(fronts[seat]).And(open)
			fronts[seat], twice, once = front, twice.Or(once.And(front)), once.Or(front)
		}
		if once.Empty() {
			return
		}
		for seat := range sides {
			sides[seat].territory = sides[seat].territory.Or(fronts[seat].Without(twice))
		}
		s.shared, open = s.shared.Or(twice), open.Without(once)
	}
}

func (s *geometry) measureRooms(own *side) {
	safe := s.free.Without(own.threats)
	for i := range own.stacks {
		st := &own.stacks[i]
		enough := st.spare + roomToSpare
		st.safeRoom = s.field.Room(st.cell, safe, enough)
		st.room = st.safeRoom
		if st.room < enough {
			st.room = s.field.Room(st.cell, s.free, enough)
		}
	}
}

func (s *geometry) measureGroups(own *side) {
	for rest := own.cells; !rest.Empty(); {
		group := s.field.Flood(split.Only(rest.First()), own.territory.Or(own.cells))
		rest = rest.Without(group)
		room := group.And(s.free).Len()
		border := s.field.Around(group).And(s.free).Without(group).Len()

		slack := room
		for i := range own.stacks {
			st := &own.stacks[i]
			if !group.Has(st.cell) {
				continue
			}
			st.spread = min(st.spare, st.room)
			if border == 0 {
				st.spread = min(st.spread, max(slack, 0))
			}
			st.crowded = max(0, st.spread-max(slack, 0))
			slack -= st.spread
		}
		for i := range own.stacks {
			if st := &own.stacks[i]; group.Has(st.cell) {
				st.groupSlack, st.groupBorder = slack, border
			}
		}
	}
}
