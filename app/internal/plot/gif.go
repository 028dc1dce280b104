package plot

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"

	"colony/core/life"
)

const gifSide = 480 // pixels across the grid

// GIF draws generations as an animation that loops. It does not change u.
func GIF(ctx context.Context, w io.Writer, u *life.Universe, options Options) error {
	s, err := newScene(ctx, u, options, MaxFrames, gifSide)
	if err != nil {
		return err
	}
	size := s.panelSize()
	r, err := newRaster(int(size.x), int(size.y))
	if err != nil {
		return err
	}
	delay := min(max(400/s.Count, 5), 50) // hundredths of a second: about four seconds in all
	colours := newQuantiser()
	var animation gif.GIF
	err = s.each(ctx, func(_ int, u *life.Universe) error {
		r.wipe()
		s.drawPanel(r, point{}, u)
		animation.Image, animation.Delay = append(animation.Image, colours.reduce(r.RGBA)), append(animation.Delay, delay)
		return nil
	})
	if err != nil {
		return err
	}
	return gif.EncodeAll(w, &animation)
}

// quantiser maps pixels to a palette of the inks, each in several strengths for smooth edges.
type quantiser struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

func newQuantiser() *quantiser {
	const strengths = 7
	q := &quantiser{palette: color.Palette{paper}, nearest: map[color.RGBA]uint8{}}
	for _, ink := range append([]color.RGBA{textInk, gridInk}, stateInks...) {
		for strength := 1; strength <= strengths; strength++ {
			mix := func(from, to uint8) uint8 { return uint8(int(from) + (int(to)-int(from))*strength/strengths) }
			q.palette = append(q.palette, color.RGBA{mix(paper.R, ink.R), mix(paper.G, ink.G), mix(paper.B, ink.B), 0xff})
		}
	}
	return q
}

func (q *quantiser) reduce(picture *image.RGBA) *image.Paletted {
	frame := image.NewPaletted(picture.Rect, q.palette)
	last, index := paper, uint8(0)
	for i := range frame.Pix {
		if pixel := (color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 0xff}); pixel != last {
			var known bool
			if index, known = q.nearest[pixel]; !known {
				index = uint8(q.palette.Index(pixel))
				q.nearest[pixel] = index
			}
			last = pixel
		}
		frame.Pix[i] = index
	}
	return frame
}
