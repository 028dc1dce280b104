package kit

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// GestureHandler is a widget that embeds a GestureWidget.
type GestureHandler interface {
	fyne.Widget
	Pinchable
	// Stroked gets each step of a drag by the mouse or by one finger alone.
	Stroked(from, to fyne.Position)
	// StrokeEnded follows the last of those steps.
	StrokeEnded()
	// Flung gets the steps with which a fast stroke runs out after the finger has lifted.
	Flung(by fyne.Delta)
}

// StrokeCanceller is a GestureHandler whose strokes change something that can be taken back.
type StrokeCanceller interface {
	// StrokeCancelled comes in place of StrokeEnded if the stroke has turned out to be part of another gesture.
	StrokeCancelled()
}

// liftTimeout is how long a finger that does nothing is believed to be down.
// The driver tells only the widget under a finger that it has lifted, and that may be another by then.
const liftTimeout = time.Second

// GestureWidget is a TapWidget that tells strokes from pinches.
//
// Fyne's phone driver sends the moves of all fingers to one Dragged, and does not say whose they are.
// But each step begins exactly where one finger last was, which identifies it.
type GestureWidget struct {
	TapWidget
	handler GestureHandler

	touched    bool            // the driver is the phone's
	down       int             // how many fingers are down
	fingers    []fyne.Position // of those whose place is known, the one that moved last at the end
	lastActive time.Time       // when down was last seen to be right
	multiple   bool            // a second finger has joined, so nothing is a stroke until all have lifted

	offset  *fyne.Delta // the driver adds the first step of a drag to all its positions
	current stroke

	flung  []*fyne.DragEvent // the events that the driver repeats, each after a fast finger has lifted
	flings int               // how many of those have yet to send their DragEnd
}

// ExtendBaseWidget must be called with the GestureHandler that embeds w.
func (w *GestureWidget) ExtendBaseWidget(self fyne.Widget) {
	w.handler, _ = self.(GestureHandler)
	w.TapWidget.ExtendBaseWidget(self)
}

// MultiTouch reports whether the latest gesture has had several fingers. The driver ends that with a tap.
func (w *GestureWidget) MultiTouch() bool { return w.multiple }

// TouchDown implements mobile.Touchable.
func (w *GestureWidget) TouchDown(event *mobile.TouchEvent) {
	w.Interrupt()
	w.current.fromEdge = w.nearEdge(event.AbsolutePosition)
	if w.down == 0 || time.Since(w.lastActive) > liftTimeout {
		w.down, w.fingers, w.lastActive = 0, nil, time.Now()
	}
	w.down++
	w.touched, w.multiple, w.offset = true, w.down > 1, nil
	w.fingers = append(w.fingers, event.Position)
}

// TouchUp implements mobile.Touchable. During a drag, DragEnd or a fling comes instead.
func (w *GestureWidget) TouchUp(*mobile.TouchEvent) { w.lift() }

// TouchCancel implements mobile.Touchable: a finger has left the widget. A drag goes on outside it.
func (w *GestureWidget) TouchCancel(*mobile.TouchEvent) {
	if w.offset == nil {
		w.lift()
	}
}

// Dragged implements fyne.Draggable.
func (w *GestureWidget) Dragged(event *fyne.DragEvent) {
	device := fyne.CurrentDevice()
	switch {
	case !w.touched && (!device.IsMobile() || device.IsBrowser()):
		w.current.add(event.Position.Subtract(event.Dragged), event.Position)
		w.current.deliver(w.handler)
	case event.AbsolutePosition.IsZero(): // only the steps of a fling have one
		w.fingerMoved(event)
	default:
		if !slices.Contains(w.flung, event) {
			w.flung = append(w.flung, event)
			w.flings++
			w.lift()
		}
		if w.down == 0 && !w.multiple {
			w.handler.Flung(event.Dragged)
		}
	}
}

// DragEnd implements fyne.Draggable.
func (w *GestureWidget) DragEnd() {
	if w.flings == 0 {
		w.lift()
		return
	}
	// That finger lifted when its fling began, and another may be down.
	w.flings--
	if w.flings == 0 {
		w.flung = nil
	}
}

func (w *GestureWidget) fingerMoved(event *fyne.DragEvent) {
	if w.offset == nil {
		w.offset = new(event.Dragged)
	}
	to := event.Position.Subtract(*w.offset)
	from := to.Subtract(event.Dragged)
	const rounding = 0.25
	finger := slices.IndexFunc(w.fingers, func(at fyne.Position) bool { return distance(at, from) < rounding })
	if w.down < 2 || finger != len(w.fingers)-1 {
		w.lastActive = time.Now()
	}
	if finger >= 0 {
		w.fingers = slices.Delete(w.fingers, finger, finger+1)
	} else { // it went down elsewhere, or was forgotten when another lifted
		w.Interrupt()
		w.multiple, w.down = true, max(w.down, min(len(w.fingers)+1, 2))
	}
	others := len(w.fingers)
	w.fingers = append(w.fingers, to)
	switch {
	case others > 0:
		w.handler.Pinched(pinch(from, to, w.fingers[others-1]))
	case !w.multiple:
		w.current.add(from, to)
		if w.current.likely() {
			w.current.deliver(w.handler)
		}
	}
}

// Interrupt ends the stroke in progress because a second finger, or the system, has taken over.
// A short one is cancelled. A long one was meant, and a palm that lands must not wipe it out.
func (w *GestureWidget) Interrupt() {
	if canceller, ok := w.handler.(StrokeCanceller); ok && w.current.begun && w.current.length < sureLength {
		w.current = stroke{}
		canceller.StrokeCancelled()
	}
	w.current.end(w.handler)
}

// nearEdge reports whether a position in the window is where Android's back gesture may begin.
func (w *GestureWidget) nearEdge(at fyne.Position) bool {
	c := fyne.CurrentApp().Driver().CanvasForObject(w.handler)
	return c != nil && !at.IsZero() && min(at.X, c.Size().Width-at.X) < Target
}

// lift forgets where all fingers are, since the driver does not say which one has gone.
func (w *GestureWidget) lift() {
	w.current.deliver(w.handler)
	w.current.end(w.handler)
	w.down, w.fingers, w.offset = max(w.down-1, 0), nil, nil
}

// pinch returns the step in which one finger moves and the other is still.
func pinch(from, to, still fyne.Position) Pinch {
	midway := func(p fyne.Position) fyne.Position { return fyne.NewPos((p.X+still.X)/2, (p.Y+still.Y)/2) }
	const nearest = Target / 2 // nearer fingers would make the scale jump
	return Pinch{midway(from), midway(to), max(distance(to, still), nearest) / max(distance(from, still), nearest)}
}

func distance(p, q fyne.Position) float64 { return math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)) }
