package view

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// digits writes numbers and labels. A scene may hold thousands, so each figure is drawn once and then stamped.
type digits struct {
	font   *opentype.Font
	stamps map[figure]*image.Alpha
}

type figure struct {
	sign rune
	size float64
}

func newDigits(trueType []byte) *digits {
	parsed, _ := opentype.Parse(trueType) // without a font, nothing is written
	return &digits{parsed, map[figure]*image.Alpha{}}
}

// write centres a number on a place.
func (d *digits) write(picture *image.RGBA, number string, at Pixel, size float64, ink color.Color) {
	width := d.width(number, size)
	corner := image.Pt(int(math.Round(at.X+0.5-float64(width)/2)), int(math.Round(at.Y+0.5-size/2)))
	for _, sign := range number {
		stamp := d.stamp(figure{sign, size})
		draw.DrawMask(picture, stamp.Rect.Add(corner), image.NewUniform(ink), image.Point{}, stamp, image.Point{}, draw.Over)
		corner.X += stamp.Rect.Dx()
	}
}

func (d *digits) width(text string, size float64) (pixels int) {
	for _, sign := range text {
		pixels += d.stamp(figure{sign, size}).Rect.Dx()
	}
	return pixels
}

func (d *digits) stamp(f figure) *image.Alpha {
	if d.stamps[f] == nil {
		d.stamps[f] = d.draw(f)
	}
	return d.stamps[f]
}

func (d *digits) draw(f figure) *image.Alpha {
	if d.font == nil {
		return &image.Alpha{}
	}
	face, err := opentype.NewFace(d.font, &opentype.FaceOptions{Size: f.size, DPI: 72})
	if err != nil {
		return &image.Alpha{}
	}
	advance, _ := face.GlyphAdvance(f.sign)
	stamp := image.NewAlpha(image.Rect(0, 0, advance.Round(), int(1.2*f.size))) // with room for the tails of letters
	const baseline = 0.86                                                       // puts the middle of a figure at the middle of the stamp
	pen := font.Drawer{Dst: stamp, Src: image.Opaque, Face: face, Dot: fixed.P(0, int(baseline*f.size+0.5))}
	pen.DrawString(string(f.sign))
	return stamp
}
