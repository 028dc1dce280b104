package view

import (
	"math"
	"strconv"

	"colony/core/life"
)

// LegibleZoom is the least size of a cell, in points, on which a count is written.
const LegibleZoom = 15

func (p *Painter) paintCounts(s *Scene, c Camera) {
	for i, count := range s.Counts {
		if count == 0 && s.Cells[i] == 0 {
			continue
		}
		ink := p.colours.Background
		if s.Cells[i] == 0 {
			ink = over(p.colours.Areal, p.colours.Cell, 0.75)
		}
		p.digits.write(p.picture, strconv.Itoa(int(count)), c.Place(s.CellOf(i)), math.Round(0.52*c.Zoom), ink)
	}
}

// paintFocus draws a heavy line round the cell in focus, and a light one round each of its neighbours.
func (p *Painter) paintFocus(s *Scene, c Camera) {
	outline := func(cell life.Point, weight float64) {
		p.shape(c.Place(cell), c.Zoom, opaque(p.colours.Selection), func(at Pixel) float64 {
			return weight/2 + 0.5 - math.Abs(p.stencil.depth(at, 0, 0.15*c.Zoom))
		})
	}
	for _, cell := range s.Neighbours {
		outline(cell, max(c.Zoom/22, 1))
	}
	if s.Focus != nil {
		outline(*s.Focus, max(c.Zoom/7, 2))
	}
}

// paintPath draws a walk as a line with the walker at its end.
func (p *Painter) paintPath(path []life.Point, c Camera) {
	ink, weight := p.colours.Dying, max(c.Zoom/7, 1.5*c.Density)
	for i := 1; i < len(path); i++ {
		from, to := c.Place(path[i-1]), c.Place(path[i])
		dx, dy := to.X-from.X, to.Y-from.Y
		p.shape(Pixel{from.X + dx/2, from.Y + dy/2}, c.Zoom+weight, ink, func(at Pixel) float64 {
			along := clamp((at.X*dx+at.Y*dy)/(dx*dx+dy*dy)+0.5) - 0.5
			return weight/2 + 0.5 - math.Hypot(at.X-along*dx, at.Y-along*dy)
		})
	}
	if len(path) > 0 {
		p.shape(c.Place(path[len(path)-1]), 2*weight+1, ink, func(at Pixel) float64 {
			return 2*weight + 0.5 - math.Hypot(at.X, at.Y)
		})
	}
}
