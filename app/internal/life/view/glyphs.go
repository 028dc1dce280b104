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

// glyphCache writes numbers and labels. A scene may hold thousands, so each glyph is drawn only once.
type glyphCache struct {
	font  *opentype.Font
	masks map[glyph]*image.Alpha
}

type glyph struct {
	char rune
	size float64
}

func newGlyphCache(trueType []byte) *glyphCache {
	parsed, _ := opentype.Parse(trueType) // without a font, nothing is written
	return &glyphCache{parsed, map[glyph]*image.Alpha{}}
}

// write centres a text on a place.
func (c *glyphCache) write(picture *image.RGBA, text string, at Pixel, size float64, ink color.Color) {
	width, source := c.width(text, size), image.NewUniform(ink)
	corner := image.Pt(int(math.Round(at.X+0.5-float64(width)/2)), int(math.Round(at.Y+0.5-size/2)))
	for _, char := range text {
		mask := c.mask(glyph{char, size})
		draw.DrawMask(picture, mask.Rect.Add(corner), source, image.Point{}, mask, image.Point{}, draw.Over)
		corner.X += mask.Rect.Dx()
	}
}

func (c *glyphCache) width(text string, size float64) (pixels int) {
	for _, char := range text {
		pixels += c.mask(glyph{char, size}).Rect.Dx()
	}
	return pixels
}

func (c *glyphCache) mask(g glyph) *image.Alpha {
	if c.masks[g] == nil {
		c.masks[g] = c.draw(g)
	}
	return c.masks[g]
}

func (c *glyphCache) draw(g glyph) *image.Alpha {
	if c.font == nil {
		return &image.Alpha{}
	}
	face, err := opentype.NewFace(c.font, &opentype.FaceOptions{Size: g.size, DPI: 72})
	if err != nil {
		return &image.Alpha{}
	}
	advance, _ := face.GlyphAdvance(g.char)
	const height = 1.2    // with room for the tails of letters
	const baseline = 0.86 // puts the middle of a digit at the middle of the mask
	mask := image.NewAlpha(image.Rect(0, 0, advance.Round(), int(height*g.size)))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, int(baseline*g.size+0.5))}
	pen.DrawString(string(g.char))
	return mask
}
