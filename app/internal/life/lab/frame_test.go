package lab

import (
	"math/rand/v2"
	"os"
	"testing"

	"colony/app/internal/life/view"
	"colony/core/life"
)

// BenchmarkFrame measures all that a frame of 1280×800 costs before Fyne gets it: the snapshot in
// the background, and the painting on the UI thread.
func BenchmarkFrame(b *testing.B) {
	settings := newSettings(b)
	theme, err := settings.Theme("light")
	if err != nil {
		b.Fatal(err)
	}
	for _, field := range []struct {
		name string
		make func(*testing.B) *life.Universe
	}{
		{"glider", func(b *testing.B) *life.Universe { b.Helper(); return parse(b, glider).Universe }},
		{"soup-1M", func(b *testing.B) *life.Universe { b.Helper(); return soup(b, life.Conway(), 1448) }},
		{"hex-soup-1M", func(b *testing.B) *life.Universe { b.Helper(); return soup(b, life.HexFloor(), 1448) }},
		{"soup-16M", func(b *testing.B) *life.Universe { b.Helper(); return soup(b, life.Conway(), 5792) }},
		{"metapixel-galaxy", galaxy},
	} {
		for _, zoom := range []struct {
			name   string
			pixels float64
		}{{"whole", 0}, {"1px", 1}, {"16px", 16}} {
			b.Run(field.name+"/"+zoom.name, func(b *testing.B) {
				editor, painter := newEditor(b, glider), view.NewPainter(theme.Life, nil)
				editor.View.Resize(1280, 800, 1)
				editor.Begin(Document{Universe: field.make(b)})
				if zoom.pixels > 0 {
					editor.View.set(editor.View.camera.ZoomedTo(zoom.pixels, editor.View.camera.Middle()))
				}
				for b.Loop() {
					painter.Paint(editor.Snapshot().Scene)
				}
			})
		}
	}
}

// soup returns a square in which half the cells live.
func soup(tb testing.TB, rule *life.Rule, side int64) *life.Universe {
	tb.Helper()
	u, random := life.New(rule), rand.New(rand.NewPCG(1, 1))
	for y := range side {
		for x := int64(0); x < side; x += 64 {
			if err := u.SetRow(life.Point{X: x, Y: y}, random.Uint64()>>max(x+64-side, 0), 1); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return u
}

func galaxy(b *testing.B) *life.Universe {
	b.Helper()
	data, err := os.ReadFile("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz")
	if err != nil {
		b.Skip("needs the patterns of Debian's golly package: ", err)
	}
	d, err := Read(newSettings(b), nil, "galaxy", data, DesktopLimits())
	if err != nil {
		b.Fatal(err)
	}
	return d.Universe
}
