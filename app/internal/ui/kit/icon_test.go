package kit

import (
	"image/color"
	"math"
	"testing"
)

func TestAnIconIsAsBoldOnADenseScreen(t *testing.T) {
	inked := func(pixels int) float64 {
		picture, sum := IconMinus.draw(pixels, color.Black), 0.0
		for i := range pixels * pixels {
			_, _, _, alpha := picture.At(i%pixels, i/pixels).RGBA()
			sum += float64(alpha) / 0xffff
		}
		return sum / float64(pixels*pixels)
	}
	const want = (14*2 + math.Pi) / (24 * 24) // a line with round ends
	for _, pixels := range []int{22, 66} {
		if got := inked(pixels); math.Abs(got/want-1) > 0.05 {
			t.Errorf("at %d pixels it covers %.4f, want %.4f", pixels, got, want)
		}
	}
}
