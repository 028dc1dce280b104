package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Pinch is one step of a gesture of two fingers.
type Pinch struct {
	From, To fyne.Position // the point midway between the fingers, before and after
	Scale    float64       // by which their distance has grown
}

// Pinchable is a widget that two fingers can zoom and pan.
type Pinchable interface {
	Pinched(Pinch)
}

// PinchableAt returns the Pinchable at a position in an object's parent, or nil, and where its top left is.
// It looks into containers and scrollers.
func PinchableAt(object fyne.CanvasObject, at fyne.Position) (found Pinchable, origin fyne.Position) {
	at = at.Subtract(object.Position())
	if size := object.Size(); !object.Visible() || at.X < 0 || at.Y < 0 || at.X >= size.Width || at.Y >= size.Height {
		return nil, origin
	}
	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *fyne.Container:
		children = object.Objects
	case *container.Scroll:
		children = []fyne.CanvasObject{object.Content}
	case Pinchable:
		found = object
	}
	for _, child := range slices.Backward(children) {
		found, origin = PinchableAt(child, at)
		if found != nil {
			break
		}
	}
	return found, origin.Add(object.Position())
}
