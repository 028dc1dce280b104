package labscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"colony/app/internal/lab"
)

// touch is what the field knows of fingers. Fyne's events do not say which finger they are from.
type touch struct {
	used     bool            // the last press was a finger's, and not the mouse's
	down     *fyne.Position  // where the first finger went down, until one lifts
	multiple bool            // a second finger has joined, so nothing counts until the next first one
	fling    *fyne.DragEvent // the event that the driver repeats after a fast finger has lifted
	flings   int             // how many of those have yet to send their DragEnd
}

// TouchDown implements mobile.Touchable.
func (f *field) TouchDown(event *mobile.TouchEvent) {
	f.endDrag()
	f.touch.used, f.touch.multiple, f.touch.down = true, f.touch.down != nil, new(event.Position)
}

// TouchUp implements mobile.Touchable. It does not come after a drag.
func (f *field) TouchUp(*mobile.TouchEvent) { f.touch.down = nil }

// TouchCancel implements mobile.Touchable. A drag goes on outside the field.
func (f *field) TouchCancel(*mobile.TouchEvent) {
	if !f.dragging {
		f.touch.down = nil
	}
}

// fromFirstFinger reports whether a step of a drag begins where the only finger was.
func (f *field) fromFirstFinger(event *fyne.DragEvent) bool {
	if f.touch.down == nil || f.touch.multiple {
		return false
	}
	const rounding = 0.5
	gap, slack := event.Position.Subtract(event.Dragged).Subtract(f.last), fyne.Delta{}
	if !f.dragging { // the first step is reported off by its own length
		gap, slack = event.Position.Subtract(event.Dragged).Subtract(*f.touch.down), event.Dragged
	}
	// A finger that went down outside the field shows only by this gap.
	f.touch.multiple = abs(gap.X) > abs(slack.DX)+rounding || abs(gap.Y) > abs(slack.DY)+rounding
	return !f.touch.multiple
}

// isFling tells the steps that the driver adds after a finger has lifted: only they have an absolute position.
func isFling(event *fyne.DragEvent) bool { return !event.AbsolutePosition.IsZero() }

// flung lets the picture glide on. A pen must not.
func (f *field) flung(event *fyne.DragEvent) {
	if event != f.touch.fling {
		f.touch.fling, f.touch.down = event, nil
		f.touch.flings++
		f.endDrag()
	}
	if now := f.screen.now; now.Tool == lab.Move && !now.Floating && f.touch.down == nil && !f.touch.multiple {
		f.pan(fyne.NewPos(event.Dragged.DX, event.Dragged.DY))
	}
}

func abs(x float32) float32 { return max(x, -x) }
