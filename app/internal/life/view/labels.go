package view

import (
	"image"
	"math"
	"slices"
)

// Label is the name of the cells in a region.
type Label struct {
	Text   string
	Region Region
}

// paintLabels writes each name beneath its object, or else above it. One that would hide another label or
// a labelled object is left out, until the user zooms in.
func (p *Painter) paintLabels(s *Scene) {
	const most = 400 // more cannot be told apart
	c := s.Camera
	var objects []image.Rectangle
	var texts []string
	for _, label := range s.Labels {
		width, height := label.Region.Size()
		middle := c.Place(label.Region.Middle())
		if math.Abs(middle.X) > 1e6 || math.Abs(middle.Y) > 1e6 {
			continue
		}
		top := c.Place(label.Region.Bounds().Min).Y - c.Zoom/2
		half := float64(width) * c.Zoom / 2
		box := image.Rect(int(middle.X-half), int(top), int(middle.X+half)+1, int(top+float64(height)*c.Zoom)+1)
		if box.Overlaps(p.picture.Rect) && len(objects) < most {
			objects, texts = append(objects, box), append(texts, label.Text)
		}
	}
	size, taken := math.Round(12*c.Density), slices.Clone(objects)
	for i, object := range objects {
		margin := int(size / 4)
		width, height := p.glyphs.width(texts[i], size)+2*margin, int(size)+margin
		left := min(max((object.Min.X+object.Max.X-width)/2, 0), c.Width-width)
		for _, top := range []int{object.Max.Y + 1, object.Min.Y - height - 1} {
			box := image.Rect(left, top, left+width, top+height)
			if box.In(p.picture.Rect) && !slices.ContainsFunc(taken, box.Overlaps) {
				p.fade(box)
				middle := Pixel{float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y)/2 - 1}
				p.glyphs.write(p.picture, texts[i], middle, size, opaque(p.colours.Cell))
				taken = append(taken, box)
				break
			}
		}
	}
}

// fade makes a background for writing.
func (p *Painter) fade(box image.Rectangle) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p.blend(x, y, p.colours.Background, 0.8)
		}
	}
}
