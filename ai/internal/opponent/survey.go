package opponent

import (
	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// survey is what heuristics look at in a position. It serves one goroutine.
type survey struct {
	held   [split.MaxPlayers]float64
	stacks []stackSurvey

	voronoi evaluation.Voronoi
	// Land does not depend on the heights of stacks, so many positions of a search share it.
	cache []lands
}

type stackSurvey struct {
	seat, exits        int
	spare, land, sight float64
}

// lands holds the land of each stack that can split, in halves of a hex. Usual games have at most 32 such stacks.
type lands struct {
	key    uint64
	halves [32]uint8
}

func (s *survey) measure(p *split.Position, withSight bool) {
	s.held = [split.MaxPlayers]float64{}
	for seat := range p.Players() {
		if s.held[seat] = float64(p.Held(seat)); s.held[seat] == 0 {
			s.held[seat] = float64(p.Rules().Stack)
		}
	}
	field, free := p.Field(), p.Free()
	active := p.Tall().And(field.Around(free))
	lands := s.landsOf(p, active)
	s.stacks = s.stacks[:0]
	for ; !active.Empty() && len(s.stacks) < len(lands.halves); active = active.Rest() {
		c := active.First()
		st := stackSurvey{exits: field.Neighbours(c).And(free).Len(), spare: float64(p.Pieces(c) - 1), land: float64(lands.halves[len(s.stacks)]) / 2}
		for !p.Owned(st.seat).Has(c) {
			st.seat++
		}
		if withSight {
			st.sight = float64(evaluation.Sight(p, c))
		}
		s.stacks = append(s.stacks, st)
	}
}

func (s *survey) landsOf(p *split.Position, active split.Set) *lands {
	const cached = 2048
	if s.cache == nil {
		s.cache = make([]lands, cached)
	}
	key := p.Field().Hash() + p.Free().Hash() + 3*active.Hash()
	entry := &s.cache[key%cached]
	if entry.key != key {
		entry.key = key
		s.voronoi.Divide(p)
		for i := range min(len(s.voronoi.Cells), len(entry.halves)) {
			entry.halves[i] = uint8(2 * s.voronoi.Land(i))
		}
	}
	return entry
}
