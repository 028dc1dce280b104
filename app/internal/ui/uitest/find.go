package uitest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
)

// Visible returns every object that the user can reach: those of the top sheet, or else of the screen.
func (w *Window) Visible() []fyne.CanvasObject {
	root := w.Window.Canvas().Overlays().Top()
	if root == nil {
		root = w.Window.Content()
	}
	return appendVisible(nil, root)
}

func appendVisible(found []fyne.CanvasObject, object fyne.CanvasObject) []fyne.CanvasObject {
	if !object.Visible() {
		return found
	}
	found = append(found, object)
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		found = appendVisible(found, child)
	}
	return found
}

// layOut does what a real driver does before each frame: it lays out again, from the inside,
// whatever has changed its least size.
func (w *Window) layOut() {
	for range 2 {
		for _, object := range slices.Backward(w.Visible()) {
			switch o := object.(type) {
			case *fyne.Container:
				if o.Layout != nil {
					o.Layout.Layout(o.Objects, o.Size())
				}
			case fyne.Widget:
				test.WidgetRenderer(o).Layout(o.Size())
			}
		}
	}
}

// All returns the visible objects of one type.
func All[T fyne.CanvasObject](w *Window) []T {
	var found []T
	for _, object := range w.Visible() {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	}
	return found
}

// Button returns the visible button with the given name, or nil.
func (w *Window) Button(name string) *kit.Button {
	for _, button := range All[*kit.Button](w) {
		if button.Name == name {
			return button
		}
	}
	return nil
}

// Tap taps the named button, which must be there and enabled.
func (w *Window) Tap(name string) {
	w.t.Helper()
	button := w.Button(name)
	if button == nil || button.Disabled() {
		w.t.Fatalf("no button %q to tap; the window says %q", name, w.Texts())
	}
	test.Tap(button)
}

// Texts returns what the window says.
func (w *Window) Texts() []string {
	var texts []string
	for _, object := range w.Visible() {
		switch o := object.(type) {
		case *canvas.Text:
			texts = append(texts, o.Text)
		case *kit.Prose:
			texts = append(texts, o.Text)
		case *widget.Label:
			texts = append(texts, o.Text)
		}
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// Says reports whether a visible text contains the given one.
func (w *Window) Says(text string) bool {
	return slices.ContainsFunc(w.Texts(), func(said string) bool { return strings.Contains(said, text) })
}

// CheckFit fails the test for each button that is smaller than a finger or sticks out of the window's sides.
func (w *Window) CheckFit() {
	w.t.Helper()
	w.layOut()
	const slack = 0.5
	for _, button := range All[*kit.Button](w) {
		at, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(button), button.Size()
		sticksOut := at.X < -slack || at.X+size.Width > w.Window.Canvas().Size().Width+slack
		if min(size.Width, size.Height) < kit.Target-slack || sticksOut {
			w.t.Errorf("button %q is %v at %v in a window of %v", button.Name, size, at, w.Window.Canvas().Size())
		}
	}
}
