package lab

import (
	"math"

	"colony/app/internal/life/view"
)

const (
	fitShare    = 0.66 // of the picture, which leaves a pattern room to move and the controls room to float
	fitZoom     = 28   // the largest cell that fitting gives, in points
	legibleZoom = 44   // the same while counts must be read
)

// Viewport is the part of the field that is in the picture.
type Viewport struct {
	field     *field
	extent    func() view.Region // what fitting brings into view
	camera    view.Camera
	following bool // auto-fit is on
	fitted    bool // nothing has moved since the last fit, so a new size fits again
	legible   bool // fitting stays close enough for counts to be read
	axes      bool
}

// Resize gives the picture's size in pixels, and how many of them make a point.
func (v *Viewport) Resize(width, height int, density float64) {
	v.camera = v.camera.Resized(max(width, 1), max(height, 1), density)
	if v.fitted {
		v.Fit()
	}
}

// Pan moves the picture by some pixels.
func (v *Viewport) Pan(dx, dy float64) { v.set(v.camera.Panned(dx, dy)) }

// Zoom zooms in, or out if steps is negative, about the middle of the picture.
func (v *Viewport) Zoom(steps int) { v.ZoomAt(steps, v.camera.Middle()) }

// ZoomAt zooms about a pixel.
func (v *Viewport) ZoomAt(steps int, still view.Pixel) { v.set(v.camera.Zoomed(steps, still)) }

// ZoomBy takes the zoom that is nearest to a multiple of the present one. It returns the factor that
// is left over, so that the small steps of a pinch can add up.
func (v *Viewport) ZoomBy(factor float64, still view.Pixel) (left float64) {
	wanted := v.camera.Zoom * factor
	v.set(v.camera.ZoomedTo(min(wanted+0.5, wanted*math.Sqrt2), still)) // which rounds down
	return min(max(wanted/v.camera.Zoom, 1/1.5), 1.5)
}

func (v *Viewport) set(camera view.Camera) { v.camera, v.following, v.fitted = camera, false, false }

// show brings a region into view, and stays there.
func (v *Viewport) show(r view.Region) { v.set(v.fitting(r)) }

// Fit brings the whole pattern into view.
func (v *Viewport) Fit() { v.camera, v.fitted = v.fitting(v.extent()), true }

// SetFollowing turns auto-fit on or off. Panning and zooming turn it off too.
func (v *Viewport) SetFollowing(on bool) {
	v.following = on
	if on {
		v.Fit()
	}
}

// ToggleFollowing turns auto-fit on if it is off, and off if it is on.
func (v *Viewport) ToggleFollowing() { v.SetFollowing(!v.following) }

// ToggleAxes shows or hides the axes.
func (v *Viewport) ToggleAxes() { v.axes = !v.axes }

// follow moves the camera only when it must, since a picture that never holds still is hard to watch.
func (v *Viewport) follow() {
	if !v.following || v.field.count().Sign() == 0 {
		return
	}
	extent := v.extent()
	if fitted := v.fitting(extent); !v.camera.Shows(extent) || fitted.Zoom > 2.5*v.camera.Zoom {
		v.camera = fitted
	}
}

func (v *Viewport) fitting(r view.Region) view.Camera {
	if v.legible {
		return closeEnough(v.camera.Fitted(r, fitShare, legibleZoom*v.camera.Density))
	}
	if c := v.camera.Fitted(r, fitShare, fitZoom*v.camera.Density); c.Zoom >= 3 {
		return c
	}
	return v.camera.Fitted(r, 0.9, 3) // here the zooms are far apart, and the next one down leaves room enough
}

func (v *Viewport) setLegible(on bool) {
	v.legible = on
	if on && v.fitted {
		v.Fit()
	} else if on {
		v.camera = closeEnough(v.camera)
	}
}

// closeEnough returns a camera with which counts can be read.
func closeEnough(c view.Camera) view.Camera {
	return c.ZoomedTo(max(c.Zoom, (view.LegibleZoom+3)*c.Density), c.Middle())
}
