package view

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font/gofont/gobold"

	"colony/app/internal/user/config"
	"colony/core/life"
)

var (
	white   = config.Colour{R: 255, G: 255, B: 255, A: 255}
	black   = config.Colour{A: 255}
	colours = config.LifeColours{Background: white, Grid: white, Cell: black, Axes: black}
)

func universeOf(tb testing.TB, hex bool, cells ...life.Point) *life.Universe {
	tb.Helper()
	u := life.New(life.Conway())
	if hex {
		u = life.New(life.HexFloor())
	}
	for _, cell := range cells {
		if err := u.Set(cell, 1); err != nil {
			tb.Fatal(err)
		}
	}
	return u
}

func inked(picture *image.RGBA) (pixels []Pixel) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).R < 128 {
				pixels = append(pixels, Pixel{float64(x), float64(y)})
			}
		}
	}
	return pixels
}

// wander returns a camera that has been panned and zoomed at random, near the origin or very far from it.
func wander(random *rand.Rand, hex bool) Camera {
	c := NewCamera(60+random.IntN(100), 200+random.IntN(50), 1+random.Float64(), hex)
	for range 4 {
		c = c.Zoomed(random.IntN(60)-40, Pixel{random.Float64() * 60, random.Float64() * 60})
		c = c.Panned(random.NormFloat64()*300, random.NormFloat64()*300)
	}
	return c
}

func TestACellIsDrawnWhereItIsTapped(t *testing.T) {
	random, painter := rand.New(rand.NewPCG(1, 1)), NewPainter(colours, nil)
	for i := range 600 {
		c := wander(random, i%2 == 0)
		if i%4 < 2 {
			c = c.ZoomedTo(float64(1+random.IntN(40)), c.Middle())
		}
		cell := c.CellAt(c.Middle())
		at := c.Place(cell)
		pixels := inked(painter.Paint(NewScene(c, universeOf(t, c.Hex, cell))))
		if len(pixels) == 0 {
			t.Fatalf("%+v does not draw %v", c, cell)
		}
		for _, p := range pixels {
			if math.Hypot(p.X-at.X, p.Y-at.Y) > 0.71*c.Zoom+2.2 || c.Zoom > 14 && c.CellAt(p) != cell {
				t.Fatalf("%+v draws %v at %v, though its centre is at %v", c, cell, p, at)
			}
		}
	}
}

func TestZoomingKeepsItsPlaceStill(t *testing.T) {
	for _, hex := range []bool{false, true} {
		c, still := NewCamera(800, 600, 1, hex).Panned(1234, -567), Pixel{700, 45}
		cell := c.CellAt(still)
		if got := c.Zoomed(-12, still).Zoomed(14, still).CellAt(still); got != cell {
			t.Errorf("hex %v: the pointer was on %v and is on %v", hex, cell, got)
		}
	}
}

// The corners of a regular hexagon must be as far from its centre as from each other, at any size.
func TestHexesDoNotSkewWhenZoomedOut(t *testing.T) {
	for radius := int64(3); radius < 1<<56; radius *= 7 {
		var corners []life.Point
		for _, offset := range life.Hexagonal.Offsets() {
			corners = append(corners, life.Point{X: offset.X * radius, Y: offset.Y * radius})
		}
		c := NewCamera(400, 400, 1, true).Fitted(Between(true, corners[0], corners...), 0.9, 4)
		var sums [6]struct{ x, y, n float64 }
		for _, p := range inked(NewPainter(colours, nil).Paint(NewScene(c, universeOf(t, true, corners...)))) {
			sum := &sums[int(math.Round(math.Atan2(p.Y-200, p.X-200)/(math.Pi/3))+6)%6]
			sum.x, sum.y, sum.n = sum.x+p.X-200, sum.y+p.Y-200, sum.n+1
		}
		want := float64(radius) * c.Zoom * hexWidth
		for i, sum := range sums {
			sin, cos := math.Sincos(float64(i) * math.Pi / 3)
			if x, y := sum.x/sum.n, sum.y/sum.n; sum.n == 0 || math.Hypot(x-want*cos, y-want*sin) > 2.5 {
				t.Errorf("radius %d: corner %d is at %.1f, %.1f, want %.1f, %.1f", radius, i, x, y, want*cos, want*sin)
			}
		}
	}
}

func TestASceneIsNoLargerThanItsPicture(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	painter := NewPainter(colours, gobold.TTF)
	for i := range 200 {
		c := wander(random, i%2 == 0)
		scene := NewScene(c, universeOf(t, c.Hex))
		if most := (c.Width + c.Height/2 + 10) * (c.Height + 10); len(scene.Cells) > most {
			t.Fatalf("%+v holds %d cells", c, len(scene.Cells))
		}
		scene.Axes = true
		if len(inked(painter.Paint(scene))) == 0 {
			t.Fatalf("%+v has no numbers on its axes", c)
		}
	}
}

func TestARegionIsUprightAndAgreesWithItself(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	cell := func() life.Point { return life.Point{X: random.Int64N(21) - 10, Y: random.Int64N(21) - 10} }
	for i := range 200 {
		c, a, b := NewCamera(100, 100, 1, i%2 == 0), cell(), cell()
		region, listed := Between(c.Hex, a, b), map[life.Point]bool{}
		for cell := range region.Cells() {
			listed[cell] = true
		}
		from, to := c.Place(a), c.Place(b)
		between := func(v, a, b float64) bool { return v > min(a, b)-1 && v < max(a, b)+1 }
		for cell := range Between(false, life.Point{X: -25, Y: -12}, life.Point{X: 25, Y: 12}).Cells() {
			at := c.Place(cell)
			want := between(at.X, from.X, to.X) && between(at.Y, from.Y, to.Y)
			if listed[cell] != want || region.Holds(cell) != want || want && !region.Bounds().Contains(cell) {
				t.Fatalf("between %v and %v (hex %v), %v is listed: %v, want %v", a, b, c.Hex, cell, listed[cell], want)
			}
		}
	}
}
