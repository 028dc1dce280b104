package view

import "colony/app/internal/user/config"

// cellColours is how a cell is coloured, from the outside in.
type cellColours struct{ ground, rim, fill config.Colour }

func coloursOf(c *Palette, state int, mark Mark) cellColours {
	ground, fill := c.Background, c.State(state)
	switch mark {
	case Plain:
	case Selected, Outside:
		tint := c.Selection
		if mark == Outside {
			tint = c.Grid
		}
		ground = over(ground, tint, 1)
		if state == 0 {
			fill = ground
		}
	case Floating:
		return cellColours{ground, c.Born, over(fill, c.Born, 0.7)}
	case Areal:
		fill = c.Areal
	case Born:
		return cellColours{ground, c.Born, over(c.Areal, c.Born, 0.25)}
	case Dying:
		fill = c.Dying
	default:
		if state == 0 {
			fill = over(ground, opaque(c.Selection), 0.045*float64(mark-Faded+1))
		}
	}
	return cellColours{ground, fill, fill}
}

// newRamps returns the colour of every shade, for every state, for every mark.
func newRamps(c *Palette, l cellShape, states int) []uint32 {
	ramps := make([]uint32, 0, marks*states*shades)
	rim := max(l.zoom/11, 1)
	for mark := range Mark(marks) {
		for state := range states {
			cell := coloursOf(c, state, mark)
			if l.points() < 6 { // too small to be hollow
				cell.fill = cell.rim
			}
			line := over(cell.ground, c.Grid, l.gridStrength())
			if mark == Selected {
				line = over(line, c.Selection, l.gridStrength())
			}
			for shade := range lineShades {
				ramps = append(ramps, pack(over(cell.ground, line, float64(shade)/(lineShades-1))))
			}
			for shade := range shades - lineShades {
				depth := float64(shade) / shadesInStep
				edge := over(cell.ground, cell.rim, clamp(depth))
				ramps = append(ramps, pack(over(edge, cell.fill, clamp(depth-rim))))
			}
		}
	}
	return ramps
}

// over lays a share of one colour on another, and returns an opaque one.
func over(below, above config.Colour, share float64) config.Colour {
	share *= float64(above.A) / 255
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return config.Colour{R: mix(below.R, above.R), G: mix(below.G, above.G), B: mix(below.B, above.B), A: 255}
}

func opaque(c config.Colour) config.Colour {
	c.A = 255
	return c
}

// pack returns the four bytes of a pixel, the first of them lowest.
func pack(c config.Colour) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}
