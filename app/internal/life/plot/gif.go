package plot

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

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
	colours := newQuantiser(s.inks[1:])
	animation := gif.GIF{Delay: slices.Repeat([]int{delay}, s.Count)}
	err = s.each(ctx, func(i int, u *life.Universe) error {
		r.wipe()
		s.drawPanel(r, point{}, i, u)
		animation.Image = append(animation.Image, colours.reduce(r.RGBA))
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

func newQuantiser(ofStates []color.RGBA) *quantiser {
	const room = 255 // in a palette, beside the paper
	inks := []color.RGBA{textInk, gridInk, stateInks[0]}
	for _, ink := range ofStates {
		if len(inks) < room && !slices.Contains(inks, ink) {
			inks = append(inks, ink)
		}
	}
	strengths := min(7, room/len(inks))
	q := &quantiser{palette: color.Palette{paper}, nearest: map[color.RGBA]uint8{}}
	for _, ink := range inks {
		for strength := range strengths {
			q.palette = append(q.palette, mix(paper, ink, strength+1, strengths))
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
			index, known = q.nearest[pixel]
			if !known {
				index = uint8(q.palette.Index(pixel))
				q.nearest[pixel] = index
			}
			last = pixel
		}
		frame.Pix[i] = index
	}
	return frame
}
