package evaluation

import (
	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/core/hex"
	"colony/core/split"
)

// The blocks of the policy network's table. Each step is an item, described from the position before it.
const (
	rowSource      = 0                          // size, safe exits, threatened exits
	rowSourceRoom  = rowSource + sizes*4*4      // size, safe room to spare
	rowSourceGroup = rowSourceRoom + sizes*13   // size, the group's room to spare, sealed
	rowSourceRank  = rowSourceGroup + sizes*9*2 // rough size, the mover's stacks, the taller ones
	rowPlacement   = rowSourceRank + 3*5*3      // steps to the farthest hex, whether a rival has placed
	rowSight       = rowPlacement + 12*2        // hexes on the lines of a placement
	rowNeighbour   = rowSight + 13              // an own stack beside the landing: size, exits left, safe ones
	rowElsewhere   = rowNeighbour + sizes*4*3   // the own stack in most danger: rough size, danger before, after
	rowStranded    = rowElsewhere + 3*4*4       // rivals' pieces that the step leaves without room
	rowPath        = rowStranded + 6            // form, length, whose ground, how it meets rivals' paths
	rowShare       = rowPath + forms*3*3*3      // rough size, the share of pieces that go, their share of the land
	rowApproach    = rowShare + 3*7*5           // form, steps to the nearest rival
	rowOwnLand     = rowApproach + forms*8      // form, land to spare
	rowRivalLand   = rowOwnLand + forms*13      // form, the rivals' land to spare
	rowGain        = rowRivalLand + forms*13    // form, the land that they lose
	rowVictim      = rowGain + forms*14         // the rival's stack that suffers most: size, exits left, safe ones
	rowSqueeze     = rowVictim + sizes*5*4      // its size, its safe room to spare
	rowChase       = rowSqueeze + sizes*12      // size that goes, the victim's safe exits, beside it, other victims
	rowParts       = rowChase + (sizes+1)*4*2*2 // the blocks below, for the pieces that go and those that stay
	partHeight     = 0                          // spare pieces, exits
	partForfeit    = partHeight + 16*5          // the land that a single piece cannot use
	partDanger     = partForfeit + 12           // size, safe exits, threatened exits
	partRoom       = partDanger + sizes*4*4     // size, room to spare
	partSafeRoom   = partRoom + sizes*7         // size, safe room to spare
	partLand       = partSafeRoom + sizes*11    // size, land to spare
	partSiege      = partLand + sizes*16        // size, exits that are safe for two moves, free hexes within two steps
	partRows       = partSiege + sizes*4*5

	moveRows = rowParts + 2*partRows
)

// forms counts the forms of a split: whether more than one piece goes, and whether more than one stays.
const forms = 4

// moveEncoder describes the steps of one position. It measures each slide once for all its sizes.
type moveEncoder struct {
	*geometry
	view
	rivals     []*stack
	rivalCells split.Set
	rivalSpare int
	rivalLand  int
	rivalPaths []path
	crossed    split.Set // by those paths
	slide      slide
}

// path is the hexes that pieces cross in one direction.
type path struct {
	cells, end split.Set
	direction  hex.Direction
}

func (m *moveEncoder) encode(in neural.Input, s *geometry, steps []split.Step) neural.Input {
	s.findSecondLandings()
	m.geometry, m.view = s, s.viewOf(s.p.Turn())
	m.findRivals()
	for i, step := range steps {
		if i == 0 || step.From != steps[i-1].From || step.To != steps[i-1].To {
			m.measureSlide(step)
		}
		header := len(in)
		in = m.encodeSize(append(append(in, 0), m.slide.rows...), int(step.Pieces)-1)
		in[header] = neural.Header(neural.Whole, len(in)-header-1)
	}
	return in
}

func (m *moveEncoder) findRivals() {
	m.rivals, m.rivalPaths = m.rivals[:0], m.rivalPaths[:0]
	m.rivalCells, m.crossed, m.rivalSpare, m.rivalLand = split.Set{}, split.Set{}, 0, 0
	for seat := range m.p.Players() {
		if seat == m.seat {
			continue
		}
		rival := &m.sides[seat]
		m.rivalCells, m.rivalLand = m.rivalCells.Or(rival.cells), m.rivalLand+rival.territory.Len()
		for i := range rival.stacks {
			st := &rival.stacks[i]
			m.rivals, m.rivalSpare = append(m.rivals, st), m.rivalSpare+st.spread
			for d := range hex.Directions {
				if end := st.paths[d].End; st.paths[d].Length > 0 {
					cells := m.field.Line(st.cell, d).Without(m.field.Line(end, d))
					m.rivalPaths, m.crossed = append(m.rivalPaths, path{cells, split.Only(end), d}), m.crossed.Or(cells)
				}
			}
		}
	}
}

// encodeSize appends the rows that depend on how many spare pieces go.
func (m *moveEncoder) encodeSize(in neural.Input, going int) neural.Input {
	sl := &m.slide
	staying := max(0, sl.spare-going)
	form, attack := 2*oneIf(going > 0)+oneIf(staying > 0), &sl.attacks[oneIf(going > 0)]
	in = append(in,
		uint16(rowPath+form*27+sl.path),
		uint16(rowApproach+form*8+min(sl.meeting, 7)),
		uint16(rowOwnLand+form*13+within((sl.ownLand-int(m.amounts[eval.Spare]))/2, -4, 8)),
		uint16(rowRivalLand+form*13+within((sl.rivalLand-m.rivalSpare)/2, -4, 8)),
		uint16(rowGain+form*14+gainClass(m.rivalLand-sl.rivalLand)),
	)
	if attack.victim != nil {
		size := sizeClass(attack.victim.spare)
		chase := (sizeClass(going)+oneIf(going > 0))*4 + min(attack.safeExits, 3)
		in = append(in,
			uint16(rowVictim+(size*5+min(attack.exits, 4))*4+min(attack.safeExits, 3)),
			uint16(rowSqueeze+size*12+within(attack.safeRoom-attack.victim.spare, -8, 3)),
			uint16(rowChase+(chase*2+oneIf(attack.beside))*2+oneIf(attack.weak > 1)),
		)
	}
	in = sl.parts[0].encode(in, rowParts, going)
	if sl.placing {
		return in
	}
	if lands := sl.parts[0].land + sl.parts[1].land; sl.spare > 0 && lands > 0 {
		pieceShare, landShare := (12*going/sl.spare+1)/2, (8*sl.parts[0].land/lands+1)/2
		in = append(in, uint16(rowShare+(roughSize(sl.spare)*7+pieceShare)*5+landShare))
	}
	return sl.parts[1].encode(in, rowParts+partRows, staying)
}

// gainClass is exact for small gains, and rough for large ones.
func gainClass(hexes int) int { return within(hexes, -1, 6) + within((hexes-5)/3, 0, 6) }

func (pt *part) encode(in neural.Input, first, spare int) neural.Input {
	in = append(in, uint16(first+partHeight+min(spare, 15)*5+min(pt.exits, 4)))
	if spare == 0 {
		return append(in, uint16(first+partForfeit+min(pt.land, 6)+within((pt.land-5)/3, 0, 5)))
	}
	size := sizeClass(spare)
	return append(in,
		uint16(first+partDanger+(size*4+min(pt.safeExits, 3))*4+min(pt.exits-pt.safeExits, 3)),
		uint16(first+partRoom+size*7+within(pt.room-spare, -3, partRoomToSpare)),
		uint16(first+partSafeRoom+size*11+within(pt.safeRoom-spare, -7, partRoomToSpare)),
		uint16(first+partLand+size*16+within(pt.land-spare, -7, 4)+within((pt.land-spare-3)/3, 0, 4)),
		uint16(first+partSiege+(size*4+min(pt.laterSafeExits, 3))*5+min(pt.near/2, 4)),
	)
}
