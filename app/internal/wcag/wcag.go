// Package wcag measures how well colours can be told apart.
package wcag

import (
	"image/color"
	"math"
)

// The least contrast that WCAG 2 allows at level AA.
const (
	Text     = 4.5
	Graphics = 3
)

// Contrast returns the contrast ratio, from 1 to 21, of an ink that is laid over an opaque background.
func Contrast(ink, background color.Color) float64 {
	a, b := luminance(ink, background)+0.05, luminance(background, background)+0.05
	return max(a, b) / min(a, b)
}

func luminance(ink, background color.Color) float64 {
	r, g, b, alpha := ink.RGBA()
	underR, underG, underB, _ := background.RGBA()
	linear := func(over, under uint32) float64 {
		v := float64(over+under*(0xffff-alpha)/0xffff) / 0xffff
		if v > 0.04045 {
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return v / 12.92
	}
	return 0.2126*linear(r, underR) + 0.7152*linear(g, underG) + 0.0722*linear(b, underB)
}
