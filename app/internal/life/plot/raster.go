package plot

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"colony/core/life"
)

// PNG draws generations side by side, five to a row. It does not change u.
func PNG(ctx context.Context, w io.Writer, u *life.Universe, options Options) error {
	s, err := newSheet(ctx, u, options)
	if err != nil {
		return err
	}
	r, err := newRaster(s.sheetSize())
	if err != nil {
		return err
	}
	if err := s.drawSheet(ctx, r); err != nil {
		return err
	}
	return png.Encode(w, r.RGBA)
}

// raster is a canvas of pixels.
type raster struct {
	*image.RGBA
	face font.Face
}

func newRaster(width, height int) (*raster, error) {
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	r := &raster{image.NewRGBA(image.Rect(0, 0, width, height)), face}
	r.wipe()
	return r, err
}

func (r *raster) wipe() { draw.Draw(r.RGBA, r.Rect, image.NewUniform(paper), image.Point{}, draw.Src) }

func (r *raster) shapes(outline, centres []point, ink color.RGBA) {
	// One path for them all leaves no seams between shapes that touch.
	var area image.Rectangle
	for _, c := range centres {
		area = area.Union(image.Rect(int(c.x), int(c.y), int(c.x)+1, int(c.y)+1))
	}
	area = area.Inset(-largestSpot).Intersect(r.Rect)
	path := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, centre := range centres {
		for i, corner := range outline {
			x, y := float32(centre.x+corner.x)-float32(area.Min.X), float32(centre.y+corner.y)-float32(area.Min.Y)
			if i == 0 {
				path.MoveTo(x, y)
			} else {
				path.LineTo(x, y)
			}
		}
		path.ClosePath()
	}
	path.Draw(r.RGBA, area, image.NewUniform(ink), image.Point{})
}

func (r *raster) line(from, to point, ink color.RGBA, dotted bool) {
	length, gap := math.Hypot(to.x-from.x, to.y-from.y), 1.0
	if dotted {
		gap = 3
	}
	for along := 0.0; along <= length; along += gap {
		t := along / max(length, 1)
		r.SetRGBA(int(from.x+t*(to.x-from.x)+1e-6), int(from.y+t*(to.y-from.y)+1e-6), ink)
	}
}

func (r *raster) curve(points []point, ink color.RGBA) {
	const radius = 0.9
	path := vector.NewRasterizer(r.Rect.Dx(), r.Rect.Dy())
	for i, to := range points {
		// Each stretch is a rectangle that overlaps the next. All wind one way, so overlaps do not cancel.
		from, along := points[max(i-1, 0)], point{radius, 0}
		if length := math.Hypot(to.x-from.x, to.y-from.y); length > 0 {
			along = point{radius * (to.x - from.x) / length, radius * (to.y - from.y) / length}
		}
		path.MoveTo(float32(from.x-along.x+along.y), float32(from.y-along.y-along.x))
		path.LineTo(float32(to.x+along.x+along.y), float32(to.y+along.y-along.x))
		path.LineTo(float32(to.x+along.x-along.y), float32(to.y+along.y+along.x))
		path.LineTo(float32(from.x-along.x-along.y), float32(from.y-along.y+along.x))
		path.ClosePath()
	}
	path.Draw(r.RGBA, r.Rect, image.NewUniform(ink), image.Point{})
}

func (r *raster) text(at point, text string, share float64, ink color.RGBA) {
	d := font.Drawer{Dst: r.RGBA, Src: image.NewUniform(ink), Face: r.face}
	d.Dot = fixed.P(int(at.x-share*float64(d.MeasureString(text).Round())+0.5), int(at.y+0.5))
	d.DrawString(text)
}
