package board

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"colony/app/internal/ui/kit"
	"colony/core/hex"
	"colony/core/split"
)

const largestZoom = 6

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(event *fyne.PointEvent) {
	if v := b.view(); b.OnTapped != nil && v.radius > 0 && !b.MultiTouch() {
		b.OnTapped(b.tappedHex(v, pointOf(event.Position)))
	}
}

// tappedHex returns the hex under a finger, or else the nearest option within the finger's reach.
func (b *Board) tappedHex(v view, finger point) hex.Hex {
	under := v.hexAt(finger)
	position := &b.scene.Position
	if stack, ok := position.StackAt(under); position.Phase() == split.Building ||
		slices.Contains(b.scene.Options, under) || ok && stack.Seat == position.Turn() && stack.Pieces > 1 {
		return under
	}
	best, reach := under, float64(kit.Target)/2
	for _, option := range b.scene.Options {
		if distance := (v.place(centre(option)) - finger).length(); distance < reach {
			best, reach = option, distance
		}
	}
	return best
}

// Stroked pans a zoomed board, and otherwise reports the hex under the finger.
func (b *Board) Stroked(from, to fyne.Position) {
	if v := b.view(); b.Zoomed() {
		b.Flung(fyne.NewDelta(to.X-from.X, to.Y-from.Y))
	} else if b.OnDragged != nil && v.radius > 0 {
		b.OnDragged(v.hexAt(pointOf(to)))
	}
}

// StrokeEnded implements kit.GestureHandler.
func (b *Board) StrokeEnded() {
	if b.OnDragEnded != nil {
		b.OnDragEnded()
	}
}

// StrokeCancelled implements kit.StrokeCanceller.
func (b *Board) StrokeCancelled() {
	if b.OnDragCancelled != nil {
		b.OnDragCancelled()
	}
}

// Flung pans a zoomed board.
func (b *Board) Flung(by fyne.Delta) {
	if v := b.view(); b.Zoomed() && v.radius > 0 {
		b.panBy(v.focus - v.unplace(v.middle+at(float64(by.DX), float64(by.DY))))
	}
}

// Pinched zooms and pans, so that the place between the fingers stays between them.
func (b *Board) Pinched(pinch kit.Pinch) {
	if b.OnZoomed == nil || b.to.radius == 0 {
		return
	}
	held, wasZoomed := b.to.unplace(pointOf(pinch.From)), b.Zoomed()
	b.zoom = min(max(b.zoom*pinch.Scale, 1), largestZoom)
	b.aim()
	if b.Zoomed() {
		b.panBy(held - b.to.unplace(pointOf(pinch.To)))
	} else {
		b.pan = 0
	}
	b.Draw(b.scene)
	if b.Zoomed() != wasZoomed {
		b.OnZoomed()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (b *Board) MouseMoved(event *desktop.MouseEvent) {
	if v := b.view(); b.OnPointed != nil && v.radius > 0 {
		b.OnPointed(new(v.hexAt(pointOf(event.Position))))
	}
}

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() {
	if b.OnPointed != nil {
		b.OnPointed(nil)
	}
}

// Zoomed reports whether the board is larger than its room.
func (b *Board) Zoomed() bool { return b.zoom > 1 }

// Cramped reports whether the whole field fits only with hexes narrower than a finger.
func (b *Board) Cramped() bool { return b.to.radius/b.zoom*math.Sqrt(3) < kit.Target }

// ToggleZoom switches between the whole field and hexes that are easy to hit.
func (b *Board) ToggleZoom() {
	if b.Zoomed() || b.to.radius == 0 {
		b.zoom, b.pan = 1, 0
	} else {
		b.zoom = min(max(1.6, 0.7*kit.Target/b.to.radius), largestZoom)
		b.aim()
		if scene := &b.scene; scene.Picked != nil {
			b.reveal(*scene.Picked)
		} else if len(scene.Options) > 0 {
			b.reveal(scene.Options[0])
		}
	}
	b.Draw(b.scene)
}

// reveal pans a zoomed board to a hex that is out of sight or nearly so.
func (b *Board) reveal(h hex.Hex) {
	off := b.to.place(centre(h)) - b.to.middle
	if b.Zoomed() && (math.Abs(real(off)) > real(b.to.middle)-b.to.radius ||
		math.Abs(imag(off)) > imag(b.to.middle)-b.to.radius) {
		b.pan += centre(h) - b.to.focus
		b.aim()
	}
}

// panBy moves the focus, but never so far that the field could be lost.
func (b *Board) panBy(step point) {
	focus := b.to.focus + step
	near := func(h hex.Hex) bool { return (centre(h) - focus).length() < 8 }
	if slices.ContainsFunc(b.scene.Position.Field().Hexes(), near) || (b.pan+step).length() < b.pan.length() {
		b.pan += step
		b.Draw(b.scene)
	}
}

// Scrolled implements fyne.Scrollable, which also makes Fyne clip a zoomed field to the board.
func (b *Board) Scrolled(event *fyne.ScrollEvent) {
	const notch = 10 // a touchpad sends many small turns
	b.wheel += event.Scrolled.DY
	if b.OnScrolled != nil && max(b.wheel, -b.wheel) >= notch {
		b.OnScrolled(int(math.Copysign(1, float64(b.wheel))))
		b.wheel = 0
	}
}
