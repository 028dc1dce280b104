package labscreen

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/uitest"
	"colony/core/life"
)

func withEmptyField(t *testing.T) user {
	t.Helper()
	u := onPhone(t)
	u.Press("Ctrl+N")
	u.wait()
	return u
}

func (u user) touchRow(y int64) {
	u.field().TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: u.place(0, y)}})
}

// slide moves a finger one cell east, and reports it as a phone does: off by the drag's first step.
func (u user) slide(x, y int64) {
	step := u.place(x+1, y).Subtract(u.place(x, y))
	u.field().Dragged(&fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: u.place(x+1, y).Add(step)}, Dragged: fyne.NewDelta(step.X, 0),
	})
}

func TestASecondFingerNeverDraws(t *testing.T) {
	for name, secondOnField := range map[string]bool{"on the field": true, "from outside it": false} {
		t.Run(name, func(t *testing.T) {
			u := withEmptyField(t)
			u.touchRow(0)
			u.slide(0, 0)
			u.slide(1, 0)
			if secondOnField {
				u.touchRow(3)
			}
			u.slide(0, 3)
			u.slide(2, 0)
			u.field().DragEnd()
			u.field().TouchUp(nil)
			u.tapCell(1, 3) // the finger that lifts last
			u.expect(1)

			u.touchRow(2)
			u.slide(0, 2)
			u.field().DragEnd()
			u.expect(1, life.Point{Y: 2}, life.Point{X: 1, Y: 2})
		})
	}
}

// Android's driver reports no lift for a swipe that the system has taken.
func TestASwipeFromTheEdgeDrawsOnlyIfTheFingerLifts(t *testing.T) {
	u := withEmptyField(t)
	swipe := func() {
		at := fyne.NewPos(2, 200)
		u.field().TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: at, AbsolutePosition: at}})
		for range 4 {
			at.X += 12
			place := fyne.PointEvent{Position: at.AddXY(12, 0)}
			u.field().Dragged(&fyne.DragEvent{PointEvent: place, Dragged: fyne.NewDelta(12, 0)})
		}
	}
	swipe()
	u.expect(1)
	u.field().DragEnd()
	if len(u.wait()) == 0 {
		t.Error("a stroke from the edge draws nothing")
	}
}

func TestTheSmallStepsOfAPinchAddUpAndKeepTheCellBetweenTheFingers(t *testing.T) {
	u := withEmptyField(t)
	inset, _ := u.Window.Window.Canvas().InteractiveArea()
	origin := fyne.CurrentApp().Driver().AbsolutePositionForObject(u.field()).Add(inset)
	before, at := u.s.now.Scene.Camera.Zoom, u.place(2, 3).Add(origin)
	for range 70 {
		u.Pinch(kit.Pinch{From: at, To: at.AddXY(-1, 0), Scale: 1.01})
		at.X--
	}
	u.expect(1)
	if zoom, off := u.s.now.Scene.Camera.Zoom, u.place(2, 3).Add(origin).Subtract(at); zoom != 2*before ||
		math.Hypot(float64(off.X), float64(off.Y)) > 1 {
		t.Errorf("the zoom went from %v to %v, and the cell is off by %v", before, zoom, off)
	}
	u.Sheet("", kit.Paragraph(""))
	if u.CanPinch(at) {
		t.Error("a pinch reaches through a sheet")
	}
}

func TestAFlingDoesNotDisturbTheNextStroke(t *testing.T) {
	u := withEmptyField(t)
	u.touchRow(0)
	u.slide(0, 0)
	fling := &fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: u.place(2, 0), AbsolutePosition: u.place(1, 0)},
		Dragged:    fyne.NewDelta(9, 0),
	}
	u.field().Dragged(fling)
	other := new(*fling) // both fingers of a pinch can fling
	u.field().Dragged(other)
	u.touchRow(2)
	for _, event := range []*fyne.DragEvent{fling, other} {
		u.field().Dragged(event)
		u.field().DragEnd()
	}
	u.slide(0, 2)
	u.field().DragEnd()
	u.expect(1, life.Point{}, life.Point{X: 1}, life.Point{Y: 2}, life.Point{X: 1, Y: 2})
}

func TestALongPressIsATapAndARightClickIsNot(t *testing.T) {
	u := withEmptyField(t)
	taps := 0
	button := kit.NewButton(kit.Plain, "", "", func() { taps++ })
	area := kit.NewTapArea(func(fyne.Position) { taps++ })
	press := func() {
		for _, target := range []fyne.SecondaryTappable{button, area, u.field()} {
			target.TappedSecondary(&fyne.PointEvent{Position: u.place(0, 0)})
		}
	}
	press()
	u.expect(1)
	uitest.UseTouchScreen(t)
	press()
	u.expect(1, life.Point{})
	if taps != 2 {
		t.Errorf("the button and the area took %d taps, want 2", taps)
	}
}

func TestBackAndEscapeCloseASheetWhoseListHasTheKeyboard(t *testing.T) {
	u := onPhone(t)
	for _, key := range []fyne.KeyName{fyne.KeyEscape, mobile.KeyBack} {
		list := kit.NewList(func() int {
			return 1
		}, func() fyne.CanvasObject { return kit.Paragraph("row") }, func(int, fyne.CanvasObject) {})
		closed := false
		u.Sheet("", list).OnClosed = func() { closed = true }
		list.TypedKey(&fyne.KeyEvent{Name: key})
		if !closed {
			t.Errorf("%s left the sheet open", key)
		}
	}
}
