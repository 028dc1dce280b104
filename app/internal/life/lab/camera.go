package lab

import (
	"math"

	"colony/app/internal/life/view"
	"colony/core/life"
)

const (
	fitShare    = 0.66 // of the picture, which leaves a pattern room to move and the controls room to float
	fitZoom     = 28   // the largest cell that fitting gives, in points
	explainZoom = 44   // the same while explaining
)

// Resize gives the picture's size in pixels, and how many of them make a point.
func (e *Editor) Resize(width, height int, density float64) {
	if e.camera = e.camera.Resized(max(width, 1), max(height, 1), density); e.fitted {
		e.Fit()
	}
}

// Pan moves the picture by some pixels.
func (e *Editor) Pan(dx, dy float64) { e.setCamera(e.camera.Panned(dx, dy)) }

// Zoom zooms in, or out if steps is negative, about the middle of the picture.
func (e *Editor) Zoom(steps int) { e.ZoomAt(steps, e.camera.Middle()) }

// ZoomAt zooms about a pixel.
func (e *Editor) ZoomAt(steps int, still view.Pixel) { e.setCamera(e.camera.Zoomed(steps, still)) }

// ZoomBy takes the zoom that is nearest to a multiple of the present one. It returns the factor that
// is left over, so that the small steps of a pinch can add up.
func (e *Editor) ZoomBy(factor float64, still view.Pixel) (left float64) {
	wanted := e.camera.Zoom * factor
	e.setCamera(e.camera.ZoomedTo(min(wanted+0.5, wanted*math.Sqrt2), still)) // which rounds down
	return min(max(wanted/e.camera.Zoom, 1/1.5), 1.5)
}

func (e *Editor) setCamera(camera view.Camera) {
	e.camera, e.following, e.fitted = camera, false, false
}

// Fit brings the whole pattern into view.
func (e *Editor) Fit() { e.camera, e.fitted = e.fitting(e.extent()), true }

// SetFollowing turns auto-fit on or off. Panning and zooming turn it off too.
func (e *Editor) SetFollowing(on bool) {
	if e.following = on; on {
		e.Fit()
	}
}

// ToggleFollowing turns auto-fit on if it is off, and off if it is on.
func (e *Editor) ToggleFollowing() { e.SetFollowing(!e.following) }

// ToggleAxes shows or hides the axes.
func (e *Editor) ToggleAxes() { e.axes = !e.axes }

// follow moves the camera only when it must, since a picture that never holds still is hard to watch.
func (e *Editor) follow() {
	if !e.following || e.count().Sign() == 0 {
		return
	}
	extent := e.extent()
	if fitted := e.fitting(extent); !e.camera.Shows(extent) || fitted.Zoom > 2.5*e.camera.Zoom {
		e.camera = fitted
	}
}

func (e *Editor) fitting(r view.Region) view.Camera {
	if e.explaining {
		return legible(e.camera.Fitted(r, fitShare, explainZoom*e.camera.Density))
	}
	if c := e.camera.Fitted(r, fitShare, fitZoom*e.camera.Density); c.Zoom >= 3 {
		return c
	}
	return e.camera.Fitted(r, 0.9, 3) // here the zooms are far apart, and the next one down leaves room enough
}

// legible returns a camera that is close enough for counts to be read.
func legible(c view.Camera) view.Camera {
	return c.ZoomedTo(max(c.Zoom, (view.LegibleZoom+3)*c.Density), c.Middle())
}

func (e *Editor) extent() view.Region {
	if e.replay != nil {
		return e.replay.visited
	}
	return extentOf(e.universe, e.camera.Hex && e.small())
}

// extentOf returns a region around the cells, or the origin if there are none. On hexes it is
// wider than it need be, unless the cells are looked at one by one.
func extentOf(u *life.Universe, oneByOne bool) view.Region {
	hex := isHex(u.Rule())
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
