package view

import (
	"image"
	"math"
	"strconv"

	"colony/core/life"
)

// paintAxes draws the lines x = 0 and y = 0 and numbers them. The numbers of an axis that is out of
// view keep to the edge of the picture.
func (p *Painter) paintAxes(s *Scene) {
	c := s.Camera
	width, height, size := float64(c.Width), float64(c.Height), math.Round(11*c.Density)
	p.paintAxisLines(c)
	label := func(number int64, at Pixel) {
		text := strconv.FormatInt(number, 10)
		half := 0.3 * size * float64(len(text)+1)
		at = Pixel{min(max(at.X, half), width-half), min(max(at.Y, size), height-size)}
		if s.hidesCell(at) {
			return
		}
		p.fade(image.Rect(int(at.X-half), int(at.Y-0.6*size), int(at.X+half)+1, int(at.Y+0.6*size)+1))
		p.glyphs.write(p.picture, text, at, size, over(p.colours.Axes, p.colours.Cell, 0.4))
	}

	top, bottom := c.CellAt(Pixel{width / 2, size}).Y, c.CellAt(Pixel{width / 2, height - size}).Y
	row := min(max(0, top), bottom)
	level := c.Place(life.Point{Y: row}).Y
	left, right := c.CellAt(Pixel{size, level}).X, c.CellAt(Pixel{width - size, level}).X
	longest := float64(len(strconv.FormatInt(-max(right, -left), 10)))
	for x, step := firstTick(left, (0.6*longest+1.2)*size/c.Zoom); x <= right; x += step {
		label(x, c.Place(life.Point{X: x, Y: row}))
	}
	for y, step := firstTick(top, 2.4*size/c.Zoom); y <= bottom; y += step {
		number := y
		if s.YUp {
			number = -y
		}
		if at := c.Place(life.Point{Y: y}); math.Abs(at.Y-level) > 1.2*size {
			label(number, at)
		}
	}
}

// hidesCell reports whether a number would hide a cell or its count. Small cells may be hidden, since
// a crowd of them would leave no number at all.
func (s *Scene) hidesCell(at Pixel) bool {
	cell := s.Camera.CellAt(at)
	if s.Camera.Zoom < 10*s.Camera.Density || !s.Area.Contains(cell) {
		return false
	}
	i := s.indexOf(cell)
	return s.Cells[i] != 0 || s.Counts != nil && s.Counts[i] > 0
}

func (p *Painter) paintAxisLines(c Camera) {
	origin := c.Place(life.Point{})
	width, shear := c.pitch()
	cover := func(distance float64) float64 { return 0.6 * clamp(c.Density/2+0.5-math.Abs(distance)) }
	for y := range c.Height {
		if share := cover(float64(y) - math.Round(origin.Y)); share > 0 {
			for x := range c.Width {
				p.blend(x, y, p.colours.Axes, share)
			}
		}
		if at := math.Round(origin.X) - (float64(y)-origin.Y)/c.Zoom*shear; at > -width && at < float64(c.Width)+width {
			for x := int(at - c.Density); x <= int(at+c.Density); x++ {
				p.blend(x, y, p.colours.Axes, cover(float64(x)-at))
			}
		}
	}
}

// firstTick returns a round step of at least the given size, and its first multiple from a number on.
func firstTick(from int64, least float64) (first, step int64) {
	step = 1
	for i := 0; float64(step) < least; i++ {
		step = step * [...]int64{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10
	}
	first = from / step * step
	if first < from {
		first += step
	}
	return first, step
}
