package view

import "math"

// A shade says where in its cell a pixel lies: on the grid line, or so deep inside the cell's shape.
const (
	lineShades   = 16 // the first shades: how much of the pixel the line covers
	shades       = 256
	shadesInStep = 8 // how many of the others make a pixel of depth
)

// spot is what a stencil knows of a pixel.
type spot struct {
	shade uint8
	owner uint8 // an index of owners
}

// owners are the cells that reach into a brick, as offsets in x and y from the one in its middle.
var owners = [...][2]int{{0, 0}, {-1, -1}, {0, -1}, {0, 1}, {1, 1}}

// cellShape is what the shape of a cell depends on.
type cellShape struct {
	hex           bool
	zoom, density float64
}

// stencil is the picture of one brick: the rectangle, a cell wide and a row high, that tiles the plane.
// On squares a brick is a cell. On hexes its corners belong to the rows above and below.
type stencil struct {
	cellShape
	columns, rows int
	spots         []spot
}

func newStencil(l cellShape) stencil {
	s := stencil{cellShape: l, columns: int(l.zoom), rows: int(l.zoom)}
	width, shear := Camera{Hex: l.hex, Zoom: l.zoom}.pitch()
	if l.hex {
		s.columns = int(4 * width) // a hex is not a whole number of pixels wide
	}
	for row := range s.rows {
		for column := range s.columns {
			x, y := (float64(column)/float64(s.columns)-0.5)*width, float64(row)-l.zoom/2
			var nearest spot
			least := Pixel{x, y}
			for i, o := range owners {
				p := Pixel{x - float64(o[0])*width + float64(o[1])*shear, y - float64(o[1])*l.zoom}
				if l.hex && l.shaped() && math.Hypot(p.X, p.Y) < math.Hypot(least.X, least.Y) {
					least, nearest.owner = p, uint8(i)
				}
			}
			nearest.shade = l.shade(least)
			s.spots = append(s.spots, nearest)
		}
	}
	return s
}

// shaped reports whether a cell has the pixels for a shape. If not it fills its brick, so that none is lost.
func (l cellShape) shaped() bool { return l.zoom >= 4 }

// points returns the zoom as the eye judges it.
func (l cellShape) points() float64 { return l.zoom / l.density }

// gridStrength lets the grid fade away before it would be a haze.
func (l cellShape) gridStrength() float64 { return clamp((l.points() - 5) / 12) }

func (l cellShape) shade(p Pixel) uint8 {
	if !l.shaped() {
		return shades - 1
	}
	if line := clamp(1 - l.depth(p, 0, 0)); line > 0 && l.gridStrength() > 0 {
		return uint8(line*(lineShades-1) + 0.5)
	}
	gap, corner := 0.5+math.Floor(l.zoom/14), 0.2*l.zoom
	if l.points() < 7 {
		corner = 0
	}
	return uint8(min(lineShades+max(l.depth(p, gap, corner)+0.5, 0)*shadesInStep+0.5, shades-1))
}

// depth returns how far a point lies inside the cell at the origin, once that is shrunk by a gap
// and its corners are rounded.
func (l cellShape) depth(p Pixel, gap, corner float64) float64 {
	x, y := math.Abs(p.X), math.Abs(p.Y)
	inner := l.zoom/2 - gap - corner // from the centre to a side
	halfSide := inner
	if l.hex {
		inner = l.zoom*hexWidth/2 - gap - corner
		halfSide = inner * hexWidth / 2
		// Turn the slanting side to where the upright one is.
		if across := x/2 + y/hexWidth; across > x {
			x, y = across, math.Abs(y/2-x/hexWidth)
		}
	} else if y > x {
		x, y = y, x
	}
	if x > inner {
		return corner - math.Hypot(x-inner, max(y-halfSide, 0))
	}
	return corner + inner - x
}

func clamp(share float64) float64 { return min(max(share, 0), 1) }
