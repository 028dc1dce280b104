package layout

import (
	"colony/core/hex"
	"colony/core/split"
)

// Symmetry is a reflection of the plane, in a point or in a line. The zero value reflects in the hex 0,0.
type Symmetry struct {
	axis   int // 0 for a point, and 1 to 6 for the directions of a line
	offset hex.Hex
}

// Hex returns the image of a hex.
func (s Symmetry) Hex(h hex.Hex) hex.Hex {
	if s.axis == 0 {
		return s.offset.Sub(h)
	}
	h.Q, h.R = h.R, h.Q
	for range s.axis - 1 {
		h = h.Turned()
	}
	return h.Add(s.offset)
}

// Move returns the image of a move, which need not be legal.
func (s Symmetry) Move(m split.Move) split.Move {
	switch m.Phase {
	case split.Building:
		for i, h := range m.Tile {
			m.Tile[i] = s.Hex(h)
		}
		return split.Lay(m.Tile)
	case split.Placing:
		return split.Place(s.Hex(m.To))
	default:
		return split.Split(s.Hex(m.From), s.Hex(m.To), m.Pieces)
	}
}

// SymmetryOf returns the reflection that turns a move into its reply. Of several, it takes the one that maps
// most of the field onto itself.
func SymmetryOf(move, reply split.Move, field *split.Field) (best Symmetry, found bool) {
	from, images := move.To, []hex.Hex{reply.To}
	if move.Phase == split.Building {
		from, images = move.Tile[0], reply.Tile[:]
	}
	most := -1
	for axis := range 1 + int(hex.Directions) {
		for _, image := range images {
			s := Symmetry{axis, image.Sub(Symmetry{axis: axis}.Hex(from))}
			if s.Hex(image) != from || s.Move(move) != reply {
				continue
			}
			if overlap := s.overlap(field); overlap > most {
				best, most = s, overlap
			}
		}
	}
	return best, most >= 0
}

func (s Symmetry) overlap(field *split.Field) (hexes int) {
	for c := range field.All().All {
		if field.Has(s.Hex(field.Hex(c))) {
			hexes++
		}
	}
	return hexes
}

// Holds reports whether each stack of two seats has its image in a stack of the other.
func (s Symmetry) Holds(p *split.Position) bool {
	if p.Players() != 2 || p.Held(0) != p.Held(1) {
		return false
	}
	for c := range p.Owned(0).All {
		image, ok := p.Field().Cell(s.Hex(p.Field().Hex(c)))
		if !ok || !p.Owned(1).Has(image) || p.Pieces(image) != p.Pieces(c) {
			return false
		}
	}
	return true
}

// Breakable reports whether a finished field has a first hex from which a rival cannot go on mirroring: one whose
// image is no place to start, or lies on a line with it and leaves room to slide.
func (s Symmetry) Breakable(field *split.Field) bool {
	for c := range field.Outer().All {
		image, ok := field.Cell(s.Hex(field.Hex(c)))
		if !ok || image == c || !field.Outer().Has(image) {
			return true
		}
		for d := range hex.Directions {
			if field.Line(c, d).Has(image) && !field.Neighbours(c).Has(image) {
				return true
			}
		}
	}
	return false
}
