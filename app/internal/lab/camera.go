package lab

import (
	"colony/app/internal/lab/view"
	"colony/core/life"
)

const (
	fitShare    = 0.66 // of the picture, which leaves a pattern room to move and the controls room to float
	fitZoom     = 28   // the largest cell that fitting gives, in points
	explainZoom = 44   // the same while explaining
)

// Resize gives the picture's size in pixels, and how many of them make a point.
func (b *Bench) Resize(width, height int, density float64) {
	if b.camera = b.camera.Resized(max(width, 1), max(height, 1), density); b.fitted {
		b.Fit()
	}
}

// Pan moves the picture by some pixels.
func (b *Bench) Pan(dx, dy float64) { b.steer(b.camera.Panned(dx, dy)) }

// Zoom zooms in, or out if steps is negative, about the middle of the picture.
func (b *Bench) Zoom(steps int) { b.ZoomAt(steps, b.camera.Middle()) }

// ZoomAt zooms about a pixel.
func (b *Bench) ZoomAt(steps int, still view.Pixel) { b.steer(b.camera.Zoomed(steps, still)) }

func (b *Bench) steer(camera view.Camera) { b.camera, b.following, b.fitted = camera, false, false }

// Fit brings the whole pattern into view.
func (b *Bench) Fit() { b.camera, b.fitted = b.fitting(b.extent()), true }

// SetFollowing turns auto-fit on or off. Panning and zooming turn it off too.
func (b *Bench) SetFollowing(on bool) {
	if b.following = on; on {
		b.Fit()
	}
}

// ToggleFollowing turns auto-fit on if it is off, and off if it is on.
func (b *Bench) ToggleFollowing() { b.SetFollowing(!b.following) }

// ToggleAxes shows or hides the axes.
func (b *Bench) ToggleAxes() { b.axes = !b.axes }

// follow moves the camera only when it must, since a picture that never holds still is hard to watch.
func (b *Bench) follow() {
	if !b.following || b.count().Sign() == 0 {
		return
	}
	extent := b.extent()
	if fitted := b.fitting(extent); !b.camera.Shows(extent) || fitted.Zoom > 2.5*b.camera.Zoom {
		b.camera = fitted
	}
}

func (b *Bench) fitting(r view.Region) view.Camera {
	if b.explaining {
		return legible(b.camera.Fitted(r, fitShare, explainZoom*b.camera.Density))
	}
	if c := b.camera.Fitted(r, fitShare, fitZoom*b.camera.Density); c.Zoom >= 3 {
		return c
	}
	return b.camera.Fitted(r, 0.9, 3) // here the zooms are far apart, and the next one down leaves room enough
}

// legible returns a camera that is close enough for counts to be read.
func legible(c view.Camera) view.Camera {
	return c.ZoomedTo(max(c.Zoom, (view.LegibleZoom+3)*c.Density), c.Middle())
}

func (b *Bench) extent() view.Region {
	if b.replay != nil {
		return b.replay.trodden
	}
	return extentOf(b.universe, b.camera.Hex && b.small())
}

// extentOf returns a region around the cells, or the origin if there are none. On hexes it is
// wider than it need be, unless the cells are looked at one by one.
func extentOf(u *life.Universe, oneByOne bool) view.Region {
	hex := u.Rule().Neighbourhood() == life.Hexagonal
	bounds, _ := u.Bounds()
	if bounds.Empty() {
		return view.Between(hex, life.Point{})
	}
	region, first := view.Around(hex, bounds), true
	if oneByOne {
		for cell := range u.Cells(bounds) {
			if first {
				region, first = view.Between(hex, cell), false
			}
			region = region.With(cell)
		}
	}
	return region
}
