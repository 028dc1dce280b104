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
		switch state := s.Cells[i]; {
		case state == 0:
			ink = over(p.colours.Areal, p.colours.Cell, 0.75)
		case s.Rule.HasColours() || s.Rule.Marked():
			mark := Plain
			if s.Marks != nil {
				mark = s.Marks[i]
			}
			ink = clearerOn(coloursOf(p.colours, int(state), mark).fill, ink, p.colours.Cell)
		}
		text := strconv.Itoa(count)
		p.glyphs.write(p.picture, text, c.Place(s.CellOf(i)), math.Round(min(0.52, 1.3/float64(len(text)))*c.Zoom), ink)
	}
}

// paintFocus draws a line round the cell in focus, and lets all but its neighbours fade.
func (p *Painter) paintFocus(s *Scene, c Camera) {
	if s.Focus == nil {
		return
	}
	if s.Neighbours != nil {
		p.dimAllBut(c, append([]life.Point{*s.Focus}, s.Neighbours...))
	}
	weight := max(c.Zoom/8, 2)
	p.shape(c.Place(*s.Focus), c.Zoom+weight, func(x, y int, at Pixel) {
		p.blend(x, y, opaque(p.colours.Selection), clamp(weight/2+0.5-math.Abs(p.stencil.depth(at, 0, 0.15*c.Zoom))))
	})
}

func (p *Painter) dimAllBut(c Camera, cells []life.Point) {
	pixels, ground := p.picture.Pix, p.colours.Background
	p.bright = append(p.bright[:0], pixels...)
	for channel, value := range []uint8{ground.R, ground.G, ground.B} {
		for i := channel; i < len(pixels); i += 4 {
			pixels[i] = uint8((3*uint(pixels[i]) + 5*uint(value)) / 8)
		}
	}
	for _, cell := range cells {
		p.shape(c.Place(cell), c.Zoom, func(x, y int, at Pixel) {
			if i := p.picture.PixOffset(x, y); p.stencil.depth(at, 0, 0) >= 0 {
				copy(pixels[i:i+4], p.bright[i:])
			}
		})
	}
}

// paintPath draws a walk as a line with the walker at its end.
func (p *Painter) paintPath(path []life.Point, c Camera) {
	ink, weight := p.colours.Dying, max(c.Zoom/7, 1.5*c.Density)
	for i := 1; i < len(path); i++ {
		from, to := c.Place(path[i-1]), c.Place(path[i])
		dx, dy := to.X-from.X, to.Y-from.Y
		p.shape(Pixel{from.X + dx/2, from.Y + dy/2}, c.Zoom+weight, func(x, y int, at Pixel) {
			along := clamp((at.X*dx+at.Y*dy)/(dx*dx+dy*dy)+0.5) - 0.5
			p.blend(x, y, ink, clamp(weight/2+0.5-math.Hypot(at.X-along*dx, at.Y-along*dy)))
		})
	}
	if len(path) > 0 {
		p.shape(c.Place(path[len(path)-1]), 2*weight+1, func(x, y int, at Pixel) {
			p.blend(x, y, ink, clamp(2*weight+0.5-math.Hypot(at.X, at.Y)))
		})
	}
}
