package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/user/config"
)

// pen draws a picture afresh for each frame, out of shapes that it uses again.
type pen struct {
	objects    []fyne.CanvasObject
	polygons   pool[canvas.Polygon]
	rectangles pool[canvas.Rectangle]
	lines      pool[canvas.Line]
	texts      pool[canvas.Text]
}

type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

// paint is a fill and an outline. Either may be left out.
type paint struct {
	fill, stroke config.Colour
	width        float64
}

func (p *pen) clear() {
	p.objects = nil
	p.polygons.used, p.rectangles.used, p.lines.used, p.texts.used = 0, 0, 0, 0
}

func (p *pen) add(object fyne.CanvasObject, middle point, width, height float64) {
	object.Move((middle - at(width/2, height/2)).position())
	object.Resize(fyne.NewSize(float32(width), float32(height)))
	p.objects = append(p.objects, object)
}

// polygon draws a regular polygon. At angle 0 a corner points up.
func (p *pen) polygon(middle point, sides uint, radius, angle, rounding float64, with paint) {
	shape := p.polygons.next()
	shape.Sides, shape.Angle, shape.CornerRadius = sides, float32(angle*180/math.Pi), float32(rounding)
	shape.FillColor, shape.StrokeColor = color.NRGBA(with.fill), color.NRGBA(with.stroke)
	shape.StrokeWidth = float32(with.width)
	p.add(shape, middle, 2*radius, 2*radius)
}

func (p *pen) box(middle point, width, height, rounding float64, with paint) {
	shape := p.rectangles.next()
	shape.CornerRadius = float32(rounding)
	shape.FillColor, shape.StrokeColor = color.NRGBA(with.fill), color.NRGBA(with.stroke)
	shape.StrokeWidth = float32(with.width)
	p.add(shape, middle, width, height)
}

func (p *pen) disc(middle point, radius float64, with paint) {
	p.box(middle, 2*radius, 2*radius, radius, with)
}

func (p *pen) line(from, to point, width float64, ink config.Colour) {
	line := p.lines.next()
	line.Position1, line.Position2 = from.position(), to.position()
	line.StrokeColor, line.StrokeWidth = color.NRGBA(ink), float32(width)
	p.objects = append(p.objects, line)
}

func (p *pen) text(middle point, words string, size float64, ink config.Colour) {
	text := p.texts.next()
	// Whole sizes keep a gliding board from filling Fyne's cache of drawn text.
	text.Text, text.TextSize, text.Color, text.TextStyle.Bold = words, float32(math.Round(size)), color.NRGBA(ink), true
	room := fyne.MeasureText(words, text.TextSize, text.TextStyle)
	p.add(text, middle, float64(room.Width), float64(room.Height))
}
