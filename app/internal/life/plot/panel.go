package plot

import (
	"image/color"
	"math"
	"math/big"

	"colony/core/life"
)

// canvas is what a panel is drawn on.
type canvas interface {
	// shapes fills one convex outline around each of the centres, of which there is at least one.
	shapes(outline, centres []point, ink color.RGBA)
	line(from, to point, ink color.RGBA, dotted bool)
	// curve joins points with a heavy line.
	curve(points []point, ink color.RGBA)
	// text writes one line, of which the given share lies to the left of at.
	text(at point, text string, share float64, ink color.RGBA)
}

var (
	paper     = color.RGBA{0xff, 0xff, 0xff, 0xff}
	textInk   = color.RGBA{0x26, 0x2b, 0x33, 0xff}
	gridInk   = color.RGBA{0xa9, 0xb1, 0xbc, 0xff}
	stateInks = []color.RGBA{
		{0x1f, 0x6f, 0x8b, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0xcc, 0x79, 0xa7, 0xff}, {0x00, 0x9e, 0x73, 0xff},
		{0xd5, 0x5e, 0x00, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0x8c, 0x8c, 0x8c, 0xff},
	}
)

// Sizes in pixels.
const (
	fontSize     = 12
	digitWidth   = 7
	titleHeight  = 46
	labelHeight  = 32
	panelPadding = 16
	tickLength   = 4
	leastWidth   = 170 // of a panel, for its title
	leastGridded = 6   // the smallest spot that gets a grid around it
)

// gridCorner returns where the grid begins in a panel.
func (s *scene) gridCorner() point {
	longest := max(len(s.rowLabel(0)), len(s.rowLabel(s.Height-1)))
	return point{float64(panelPadding + 2*tickLength + digitWidth*longest), titleHeight}
}

func (s *scene) panelSize() point {
	end := s.gridCorner().plus(s.size())
	return point{math.Ceil(max(end.x+panelPadding, leastWidth+s.gridCorner().x)), math.Ceil(end.y + labelHeight)}
}

func (s *scene) drawPanel(c canvas, corner point, i int, u *life.Universe) {
	origin := corner.plus(s.gridCorner())
	c.text(origin.plus(point{0, -28}), "Generation "+brief(s.number(s.present, i)), 0, textInk)
	c.text(origin.plus(point{0, -13}), "population "+brief(u.Population()), 0, stateInks[0])

	share := 1.0
	if s.scale >= leastGridded {
		share = 1 - 2/s.scale
		s.drawGrid(c, origin)
	}
	centres := make([][]point, len(s.inks))
	s.occupied(u, func(x, y int, state uint8) {
		centres[state] = append(centres[state], origin.plus(s.centre(x, y)))
	})
	for state, some := range centres {
		if len(some) > 0 {
			c.shapes(s.outline(share), some, s.inks[state])
		}
	}
	s.drawAxes(c, origin)
}

func (s *scene) drawGrid(c canvas, origin point) {
	if s.hexes {
		s.drawHexGrid(c, origin)
		return
	}
	size := s.size()
	for x := 1; x <= s.Width; x++ {
		top := origin.plus(point{float64(x) * s.scale, 0})
		c.line(top, top.plus(point{0, size.y}), gridInk, true)
	}
	for y := range s.Height {
		left := origin.plus(point{0, float64(y) * s.scale})
		c.line(left, left.plus(point{size.x, 0}), gridInk, true)
	}
}

func (s *scene) drawHexGrid(c canvas, origin point) {
	outline := s.outline(1)
	towards := [6][2]int{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}} // the hex beyond each side
	for y := range s.Height {
		first, last := s.columns(y)
		for x := first; x <= last; x++ {
			centre := origin.plus(s.centre(x, y))
			for side, step := range towards {
				// Of two hexes that share a side, only one draws it.
				from, to := s.columns(y + step[1])
				shown := y+step[1] >= 0 && y+step[1] < s.Height && x+step[0] >= from && x+step[0] <= to
				if side < 3 || !shown {
					c.line(centre.plus(outline[side]), centre.plus(outline[(side+1)%6]), gridInk, true)
				}
			}
		}
	}
}

// drawAxes labels the rows, and the cells of the bottom row.
func (s *scene) drawAxes(c canvas, origin point) {
	size, bottom := s.size(), s.Height-1
	foot := origin.plus(point{0, size.y})
	if s.hexes {
		foot.y += s.scale/6 + 1 // below the hexes' points
	}
	c.line(origin, foot, textInk, false)
	c.line(foot, foot.plus(point{size.x, 0}), textInk, false)

	every := tickStep(2 * fontSize / s.rowHeight())
	for y := range s.Height {
		if (s.Corner.Y+int64(y))%every == 0 {
			at := origin.plus(point{0, s.centre(0, y).y})
			c.line(at.plus(point{-tickLength, 0}), at, textInk, false)
			c.text(at.plus(point{-2 * tickLength, fontSize / 3}), s.rowLabel(y), 1, textInk)
		}
	}
	first, last := s.columns(bottom)
	longest := max(len(s.label(s.Corner.X+int64(first))), len(s.label(s.Corner.X+int64(last))))
	every = tickStep(float64(digitWidth*(longest+1)) / s.scale)
	for x := first; x <= last; x++ {
		if (s.Corner.X+int64(x))%every == 0 {
			at := foot.plus(point{s.centre(x, bottom).x, 0})
			c.line(at, at.plus(point{0, tickLength}), textInk, false)
			c.text(at.plus(point{0, tickLength + fontSize + 1}), s.label(s.Corner.X+int64(x)), 0.5, textInk)
		}
	}
}

// tickStep returns a round number that is at least the given one.
func tickStep(least float64) int64 { return roundStep(big.NewInt(int64(math.Ceil(least))), 1).Int64() }

func (s *scene) label(spot int64) string { return brief(big.NewInt(spot << s.Shift)) }

func (s *scene) rowLabel(y int) string {
	if s.YUp {
		return s.label(-s.Corner.Y - int64(y))
	}
	return s.label(s.Corner.Y + int64(y))
}
