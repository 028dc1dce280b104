package view

import (
	"encoding/binary"
	"image"
	"math"

	"colony/app/internal/user/config"
	"colony/core/life"
)

// Painter draws scenes. It keeps what it can from one to the next, so it serves one goroutine.
type Painter struct {
	theme  config.LifeColours
	glyphs *glyphCache

	stencil stencil
	rule    *life.Rule
	colours *Palette
	ramps   []uint32
	plain   []Mark // stands in where a scene has no marks
	picture *image.RGBA
	bright  []uint8 // the picture before it is dimmed
}

// NewPainter returns a painter that writes numbers in a TrueType font, or none if the font is unsound.
func NewPainter(colours config.LifeColours, font []byte) *Painter {
	return &Painter{theme: colours, glyphs: newGlyphCache(font), picture: &image.RGBA{}}
}

// Paint returns the picture of a scene, which the next call may overwrite.
func (p *Painter) Paint(s *Scene) *image.RGBA {
	if size := image.Rect(0, 0, s.Camera.Width, s.Camera.Height); p.picture.Rect != size {
		p.picture = image.NewRGBA(size)
	}
	camera, _ := s.Camera.coarse()
	if l := (cellShape{camera.Hex, camera.Zoom, camera.Density}); l != p.stencil.cellShape || s.Rule != p.rule {
		p.rule, p.colours = s.Rule, NewPalette(p.theme, s.Rule)
		p.stencil, p.ramps = newStencil(l), newRamps(p.colours, l, s.Rule.States())
	}
	marks := s.Marks
	if marks == nil {
		if len(p.plain) < len(s.Cells) {
			p.plain = make([]Mark, len(s.Cells))
		}
		marks = p.plain
	}
	for y := range camera.Height {
		p.paintRow(s, marks, camera, y)
	}
	if s.Axes {
		p.paintAxes(s)
	}
	if s.Shift == 0 {
		p.paintCounts(s, camera)
		p.paintFocus(s, camera)
		p.paintPath(s.Path, camera)
	}
	p.paintLabels(s)
	return p.picture
}

// paintRow walks along a row of bricks in fixed point: the whole part of x is the brick, and the rest
// is the column of the stencil.
func (p *Painter) paintRow(s *Scene, marks []Mark, c Camera, y int) {
	const one = 1 << 32
	width, shear := c.pitch()
	down := float64(y) - c.anchorAt.Y + c.Zoom/2
	row := math.Floor(down / c.Zoom)
	columns := uint64(p.stencil.columns)
	spots := p.stencil.spots[int(down-row*c.Zoom)*p.stencil.columns:][:columns]

	left := float64(c.anchor.X-s.Area.Min.X) + (row*shear-c.anchorAt.X)/width + 0.5
	x, step := uint64(left*one)+one/2/columns, uint64(one/width)
	var starts [len(owners)]int
	for i, owner := range owners {
		starts[i] = (int(c.anchor.Y-s.Area.Min.Y)+int(row)+owner[1])*s.Stride() + owner[0]
	}
	cells, ramps, states := s.Cells, p.ramps, s.Rule.States()
	for pixels := p.picture.Pix[y*p.picture.Stride:][:4*c.Width]; len(pixels) >= 4; pixels = pixels[4:] {
		spot := spots[x%one*columns/one]
		i := starts[spot.owner] + int(x/one)
		binary.LittleEndian.PutUint32(pixels, ramps[(int(marks[i])*states+int(cells[i]))*shades+int(spot.shade)])
		x += step
	}
}

// blend lays a share of a colour on one pixel.
func (p *Painter) blend(x, y int, ink config.Colour, share float64) {
	if share > 0 && image.Pt(x, y).In(p.picture.Rect) {
		pixel := p.picture.Pix[p.picture.PixOffset(x, y):]
		below := config.Colour{R: pixel[0], G: pixel[1], B: pixel[2]}
		binary.LittleEndian.PutUint32(pixel, pack(over(below, ink, share)))
	}
}

// shape visits the pixels of the picture that are near a place, each with its offset from there.
func (p *Painter) shape(at Pixel, radius float64, visit func(x, y int, offset Pixel)) {
	size := p.picture.Rect.Max
	for y := max(math.Floor(at.Y-radius), 0); y <= min(at.Y+radius, float64(size.Y-1)); y++ {
		for x := max(math.Floor(at.X-radius), 0); x <= min(at.X+radius, float64(size.X-1)); x++ {
			visit(int(x), int(y), Pixel{x - at.X, y - at.Y})
		}
	}
}
