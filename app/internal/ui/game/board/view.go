package board

import (
	"math"
	"math/cmplx"

	"fyne.io/fyne/v2"

	"colony/core/hex"
	"colony/core/split"
)

// point is a place in the plane. As a complex number it turns and scales by multiplication.
type point complex128

func at(x, y float64) point { return point(complex(x, y)) }

func pointOf(p fyne.Position) point { return at(float64(p.X), float64(p.Y)) }

func (p point) position() fyne.Position { return fyne.NewPos(float32(real(p)), float32(imag(p))) }

func (p point) length() float64 { return cmplx.Abs(complex128(p)) }

func (p point) times(factor float64) point { return p * at(factor, 0) }

// centre returns the middle of a hex in the field's units, in which a corner is 1 from the middle.
func centre(h hex.Hex) point {
	return at(math.Sqrt(3)*(float64(h.Q)+float64(h.R)/2), 1.5*float64(h.R))
}

// view maps the field's units to the widget's.
type view struct {
	focus  point   // the place in the field that is drawn at middle
	middle point   // of the widget
	radius float64 // of a hex
	angle  float64 // clockwise, in radians
}

func (v view) place(p point) point {
	return v.middle + (p-v.focus)*point(cmplx.Rect(v.radius, v.angle))
}

func (v view) unplace(p point) point {
	return v.focus + (p-v.middle)/point(cmplx.Rect(v.radius, v.angle))
}

// hexAt returns the hex that is drawn at a place in the widget.
func (v view) hexAt(p point) hex.Hex {
	p = v.unplace(p)
	r := math.Round(imag(p) / 1.5)
	guess := hex.Hex{Q: int(math.Round(real(p)/math.Sqrt(3) - r/2)), R: int(r)}
	best := guess
	for d := range hex.Directions {
		if h := guess.Neighbour(d); (centre(h) - p).length() < (centre(best) - p).length() {
			best = h
		}
	}
	return best
}

func (v view) towards(to view, share float64) view {
	return view{
		v.focus + (to.focus - v.focus).times(share), to.middle,
		v.radius + (to.radius-v.radius)*share, v.angle + (to.angle-v.angle)*share,
	}
}

const (
	largestRadius = 64
	// The field is turned only if that makes its hexes so much larger: a little if they are small.
	turnGain, smallTurnGain = 1.3, 1.07
	smallRadius             = 28
)

// fit returns the view in which the scene fills a size. A field that is still growing is never turned,
// and has room around it for any next tile.
func (b *Board) fit(size fyne.Size) view {
	if b.scene.empty() || size.Width <= 0 || size.Height <= 0 {
		return view{}
	}
	hexes := b.scene.Position.Field().Hexes()
	var best view
	switch {
	case b.scene.Frame != nil:
		best = fitAt(b.scene.Frame, size, 0, 1.1)
	case b.scene.Position.Phase() == split.Building:
		if len(hexes) == 0 {
			hexes = []hex.Hex{{Q: -1}, {Q: 1}, {R: -1}, {R: 1}}
		}
		best = fitAt(hexes, size, 0, reach(b.scene.Position.Rules().Tile))
	default:
		best = fitAt(hexes, size, 0, 1.25)
		bar := best.radius * turnGain
		if best.radius < smallRadius {
			bar = best.radius * smallTurnGain
		}
		for _, twelfths := range []float64{1, -1, 2, -2, 3} {
			if turned := fitAt(hexes, size, twelfths*math.Pi/6, 1.25); turned.radius > bar {
				best, bar = turned, turned.radius
			}
		}
	}
	best.focus += b.pan
	best.radius *= b.zoom
	return best
}

// reach returns how far past the middle of a hex of the field a tile can stick out, in any direction.
func reach(tile split.Tile) float64 {
	const firstStepAndCorner = 2.6
	length := 0.0
	for _, a := range tile {
		for _, b := range tile {
			length = max(length, (centre(a) - centre(b)).length())
		}
	}
	return length + firstStepAndCorner
}

func fitAt(hexes []hex.Hex, size fyne.Size, angle, margin float64) view {
	turn := point(cmplx.Rect(1, angle))
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, h := range hexes {
		p := centre(h) * turn
		left, right = min(left, real(p)), max(right, real(p))
		top, bottom = min(top, imag(p)), max(bottom, imag(p))
	}
	width, height := float64(size.Width), float64(size.Height)
	return view{
		focus:  at((left+right)/2, (top+bottom)/2) / turn,
		middle: at(width/2, height/2),
		radius: min(width/(right-left+2*margin), height/(bottom-top+2*margin), largestRadius),
		angle:  angle,
	}
}
