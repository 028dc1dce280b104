package pattern_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

func BenchmarkReadAMillionPairs(b *testing.B) {
	for name, form := range map[string]string{"lines": "%d,%d\n", "brackets": "(%d, %d), "} {
		var text bytes.Buffer
		random := rand.New(rand.NewPCG(1, 1))
		for range 1_000_000 {
			fmt.Fprintf(&text, form, random.IntN(4000)-2000, random.IntN(4000)-2000)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := pattern.Read(bytes.NewReader(text.Bytes()), pattern.Options{})
				must(b, err)
			}
		})
	}
}

// BenchmarkRenderGalaxy draws the middle of a pattern of seven million cells that comes with Golly.
func BenchmarkRenderGalaxy(b *testing.B) {
	file, err := os.Open("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz")
	if err != nil {
		b.Skip("Golly's patterns are not installed")
	}
	p, err := pattern.Read(file, pattern.Options{})
	must(b, err)
	must(b, file.Close())
	bounds, _ := p.Universe.Bounds()
	for _, shift := range []int{0, 2, 3, 4, 5, 6} {
		corner := life.Point{
			X: (bounds.Min.X+bounds.Width()/2)>>shift - 640, Y: (bounds.Min.Y+bounds.Height()/2)>>shift - 400,
		}
		b.Run(fmt.Sprint("shift ", shift), func(b *testing.B) {
			var pixels []uint8
			for b.Loop() {
				pixels = p.Universe.Render(life.View{Corner: corner, Width: 1280, Height: 800, Shift: shift}, pixels)
			}
		})
	}
}
