package evaluation

import (
	"colony/core/hex"
	"colony/core/split"
)

// slide is what a placement, or all sizes of a split along one path, would do. It is worked out from
// the position before, which is far quicker than measuring each position after.
type slide struct {
	rows    []uint16 // those that no size changes
	placing bool
	spare   int // beyond the piece that goes and the one that stays
	path    int // its class
	// Land is the free hexes that are nearest, and meeting the steps until the landing's land meets a rival's.
	ownLand, rivalLand, meeting int
	parts                       [2]part   // where the pieces go, and where they stay
	attacks                     [2]attack // of a single piece, and of a stack that can go on
}

// part is the surroundings of one end of a slide.
type part struct {
	exits, safeExits, laterSafeExits int
	room, safeRoom, land, near       int
}

const partRoomToSpare = 3

// attack is what a slide does to the rival's stack that it leaves worst off, if it touches any.
type attack struct {
	victim                     *stack
	exits, safeExits, safeRoom int
	beside                     bool
	weak                       int // stacks that it touches and leaves with one safe exit or none
}

func (m *moveEncoder) measureSlide(step split.Step) {
	sl, to := &m.slide, split.Only(step.To)
	free, threats := m.free.Without(to), m.threatsAfter(step.To)
	sl.rows, sl.placing, sl.spare = sl.rows[:0], step.From == step.To, int(step.Pieces)-1
	var source split.Set
	if !sl.placing {
		source, sl.spare = split.Only(step.From), m.p.Pieces(step.From)-2
		sl.parts[1] = m.measurePart(step.From, free, threats)
	}
	sl.parts[0] = m.measurePart(step.To, free, threats)
	depth := m.divideLand(to, source, free)
	if sl.placing {
		sl.rows = m.appendPlacement(sl.rows, step.To, depth)
	}
	sl.rows = m.appendOwnStacks(sl.rows, step, threats)
	sl.rows = append(sl.rows, uint16(rowStranded+min(m.stranded(free), 5)))

	landings := m.landings.Without(to)
	sl.attacks[0] = m.measureAttack(to, landings)
	if sl.spare > 0 {
		sl.attacks[1] = m.measureAttack(to, landings.Or(m.p.Targets(step.To)))
	}
	length := hex.Distance(m.field.Hex(step.From), m.field.Hex(step.To))
	ground := 2*oneIf(to.Meets(m.territory)) + oneIf(to.Meets(m.shared))
	sl.path = ((oneIf(length > 1)+oneIf(length > 3))*3+ground)*3 + oneIf(to.Meets(m.crossed)) +
		oneIf(to.Meets(m.threats))
}

// threatsAfter returns where rivals can land once a stack stands on a free hex.
func (m *moveEncoder) threatsAfter(c split.Cell) (threats split.Set) {
	blocked := split.Only(c)
	if !m.crossed.Meets(blocked) {
		return m.threats
	}
	for i := range m.rivalPaths {
		path := &m.rivalPaths[i]
		end := path.end
		if path.cells.Meets(blocked) {
			end = path.cells.And(m.field.Neighbours(c)).Without(m.field.Line(c, path.direction))
		}
		threats = threats.Or(end)
	}
	return threats
}

func (m *moveEncoder) measurePart(c split.Cell, free, threats split.Set) part {
	exits := m.field.Neighbours(c).And(free)
	if m.slide.spare == 0 {
		return part{exits: exits.Len()}
	}
	enough, safe := m.slide.spare+partRoomToSpare, exits.Without(threats)
	pt := part{
		exits: exits.Len(), safeExits: safe.Len(), laterSafeExits: safe.Without(m.laterThreats).Len(),
		safeRoom: m.field.Room(c, free.Without(threats), enough), near: m.field.Around(exits).And(free).Or(exits).Len(),
	}
	pt.room = pt.safeRoom
	if pt.room < enough {
		pt.room = m.field.Room(c, free, enough)
	}
	return pt
}

// divideLand spreads from both ends of the slide, from the mover's other stacks and from the rivals'
// at once. It returns the steps that this takes.
func (m *moveEncoder) divideLand(to, from, open split.Set) (steps int) {
	sl, others, rivals := &m.slide, m.cells.Without(from), m.rivalCells
	var halves [2]int // a hex that two reach together is half for each
	var own, rival split.Set
	spread := func(front split.Set) split.Set {
		if front.Empty() {
			return front
		}
		return m.field.Around(front).And(open)
	}
	for sl.meeting = split.MaxCells; ; steps++ {
		before := to
		to, from, others, rivals = spread(to), spread(from), spread(others), spread(rivals)
		if steps < sl.meeting && rivals.Meets(before.Or(to)) {
			sl.meeting = steps
		}
		mine := to.Or(from).Or(others)
		if mine.Or(rivals).Empty() {
			break
		}
		rest := others.Or(rivals)
		halves[0] += to.Len() + to.Without(from.Or(rest)).Len()
		halves[1] += from.Len() + from.Without(to.Or(rest)).Len()
		own, rival, open = own.Or(mine.Without(rivals)), rival.Or(rivals.Without(mine)), open.Without(mine.Or(rivals))
	}
	sl.parts[0].land, sl.parts[1].land, sl.ownLand, sl.rivalLand = halves[0]/2, halves[1]/2, own.Len(), rival.Len()
	return steps
}

func (m *moveEncoder) appendPlacement(rows []uint16, c split.Cell, depth int) []uint16 {
	sight := 0
	for d := range hex.Directions {
		sight += m.field.Line(c, d).Len()
	}
	return append(rows, uint16(rowPlacement+within(depth, 5, 16)*2+oneIf(len(m.rivals) > 0)),
		uint16(rowSight+min(sight/2, 12)))
}

// appendOwnStacks describes the stack that splits, and what the slide does to the mover's others.
func (m *moveEncoder) appendOwnStacks(rows []uint16, step split.Step, threats split.Set) []uint16 {
	to, taller, worst, worstRow := split.Only(step.To), 0, 0, 0
	var source *stack
	for i := range m.stacks {
		st := &m.stacks[i]
		if st.cell == step.From {
			source = st
			continue
		}
		taller += oneIf(st.spare > m.slide.spare+1)
		exits := st.exits.Without(to)
		if exits != st.exits {
			rows = append(rows,
				uint16(rowNeighbour+(sizeClass(st.spare)*4+min(exits.Len(), 3))*3+min(exits.Without(threats).Len(), 2)))
		}
		before, after := danger(st.exits, m.threats), danger(exits, threats)
		if urgency := 1 + 64*max(before, after) + st.spare; st.groupBorder > 0 && urgency > worst {
			worst, worstRow = urgency, rowElsewhere+(roughSize(st.spare)*4+before)*4+after
		}
	}
	if worst > 0 {
		rows = append(rows, uint16(worstRow))
	}
	if source == nil {
		return rows
	}
	size, threatened := sizeClass(source.spare), source.exits.And(m.threats).Len()
	return append(rows,
		uint16(rowSource+(size*4+min(source.exits.Len()-threatened, 3))*4+min(threatened, 3)),
		uint16(rowSourceRoom+size*13+within(source.safeRoom-source.spare, -7, 5)),
		uint16(rowSourceGroup+(size*9+within(source.groupSlack/2, -4, 4))*2+oneIf(source.groupBorder == 0)),
		uint16(rowSourceRank+(roughSize(source.spare)*5+within(len(m.stacks), 1, 5))*3+min(taller, 2)),
	)
}

// danger grades a stack's exits, from 0 with two safe ones to 3 where one move can take the last.
func danger(exits, threats split.Set) int {
	safe := exits.Without(threats).Len()
	return max(0, 2-safe) + oneIf(safe == 0 && exits.Len() < 2)
}

// stranded counts the rivals' pieces that lose their room when only these hexes stay free.
func (m *moveEncoder) stranded(free split.Set) (pieces int) {
	for _, st := range m.rivals {
		if had := min(st.spare, st.room); st.safeRoom < had {
			pieces += had - m.field.Room(st.cell, free, had)
		}
	}
	return pieces
}

// measureAttack takes where the mover could land after a slide.
func (m *moveEncoder) measureAttack(to, landings split.Set) (a attack) {
	worst, touched := 0, landings.Without(m.landings).Or(to)
	for _, st := range m.rivals {
		if !st.exits.Meets(touched) {
			continue
		}
		exits := st.exits.Without(to)
		safe := exits.Without(landings).Len()
		a.weak += oneIf(safe < 2)
		if weakness := (64-8*safe-exits.Len())*64 + st.spare; weakness > worst {
			worst, a.victim, a.exits, a.safeExits, a.beside = weakness, st, exits.Len(), safe, exits != st.exits
		}
	}
	if a.victim != nil {
		a.safeRoom = m.field.Room(a.victim.cell, m.free.Without(landings.Or(to)), a.victim.spare+partRoomToSpare)
	}
	return a
}
