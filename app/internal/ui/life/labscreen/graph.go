package labscreen

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
)

const (
	graphInset = 10 // leaves room for the knob
	// leastSpan is how many generations the graph shows before there are that many.
	leastSpan = 30
)

// graph is the population over time, and the timeline too: a tap or a drag goes to a generation.
type graph struct {
	kit.TapWidget
	session *session
	curve   *canvas.Raster
	stem    *canvas.Rectangle
	knob    *canvas.Circle
}

func newGraph(s *session) *graph {
	c := kit.Colours()
	g := &graph{session: s, stem: canvas.NewRectangle(c.Accent)}
	g.knob = &canvas.Circle{FillColor: c.Accent, StrokeColor: c.Surface, StrokeWidth: 2}
	g.curve = canvas.NewRaster(g.draw)
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	back := &canvas.Rectangle{FillColor: kit.Fade(kit.Colours().Text, 0.05), CornerRadius: kit.Radius}
	return widget.NewSimpleRenderer(kit.Arrange(fyne.NewSquareSize(kit.Target), func(size fyne.Size) {
		back.Resize(size)
		kit.Place(g.curve, graphInset, inset, size.Width-2*graphInset, size.Height-2*inset)
		g.show()
	}, back, g.curve, g.stem, g.knob))
}

// span returns the first age on the graph, and how many follow it.
func (g *graph) span() (first, length int64) {
	now := g.session.now
	return now.Earliest, max(now.Counts[len(now.Counts)-1].Age-now.Earliest, now.Age-now.Earliest, leastSpan)
}

func (g *graph) show() {
	const knob = 16
	first, length := g.span()
	size := g.Size()
	x := graphInset + (size.Width-2*graphInset)*float32(g.session.now.Age-first)/float32(length)
	kit.Place(g.stem, x-1, inset, 2, size.Height-2*inset)
	kit.Place(g.knob, x-knob/2, size.Height-knob-1, knob, knob)
	g.curve.Refresh()
}

// graphColumn is the least and the greatest population in a column of pixels, as shares of the peak.
type graphColumn struct {
	low, high float64
	counted   bool // it is not merely on the line between two samples
}

// columns ends at the last count.
func (g *graph) columns(width int) (columns []graphColumn) {
	first, length := g.span()
	counts := g.session.now.Counts
	most, _ := g.session.now.Peak()
	peak, _ := most.Population.Float64()
	var lastX, lastY float64
	for i, count := range counts {
		y, _ := count.Population.Float64()
		x := float64(count.Age-first) / float64(length) * float64(width-1)
		y = min(y/max(peak, 1), 1)
		if i == 0 {
			lastX, lastY = x, y
		}
		at := func(column float64) float64 {
			return lastY + (y-lastY)*min(max((column-lastX)/max(x-lastX, 1e-9), 0), 1)
		}
		for n := int(max(lastX, 0)); float64(n) <= x; n++ {
			if n == len(columns) {
				columns = append(columns, graphColumn{low: 1})
			}
			c, from, to := &columns[n], at(float64(n)), at(float64(n+1))
			c.low, c.high = min(c.low, from, to), max(c.high, from, to)
			c.counted = c.counted || n == int(x) || i > 0 && counts[i-1].Age == count.Age-1
		}
		lastX, lastY = x, y
	}
	return columns
}

// draw fills the area under what was counted, and joins samples with a dashed line.
func (g *graph) draw(width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	ink, weight := color.NRGBA(kit.Colours().Accent), 0.9*g.session.now.Scene.Camera.Density
	level := func(share float64) float64 { return weight + (1-share)*(float64(height)-2*weight) }
	dash := max(int(5*weight), 1)
	for x, column := range g.columns(picture.Rect.Dx()) {
		if !column.counted && x/dash%2 == 1 {
			continue
		}
		top, bottom := level(column.high)-weight, level(column.low)+weight
		for y := int(top); y < height; y++ {
			line := max(math.Min(float64(y+1), bottom)-math.Max(float64(y), top), 0)
			if float64(y) > top && column.counted {
				line = max(line, 0.16)
			}
			alpha := uint32(255 * min(line, 1))
			scale := func(v uint8) uint8 { return uint8(uint32(v) * alpha / 255) }
			picture.SetRGBA(x, y, color.RGBA{scale(ink.R), scale(ink.G), scale(ink.B), uint8(alpha)})
		}
	}
	return picture
}

func (g *graph) visit(at fyne.Position) {
	first, length := g.span()
	share := min(max(float64((at.X-graphInset)/max(g.Size().Width-2*graphInset, 1)), 0), 1)
	g.session.visit(first + min(int64(math.Round(share*float64(length))), length))
}

// Tapped implements fyne.Tappable.
func (g *graph) Tapped(event *fyne.PointEvent) { g.visit(event.Position) }

// Dragged implements fyne.Draggable.
func (g *graph) Dragged(event *fyne.DragEvent) { g.visit(event.Position) }

// DragEnd implements fyne.Draggable.
func (g *graph) DragEnd() {}
