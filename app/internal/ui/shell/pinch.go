package shell

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
)

// Pinch passes on a gesture that Fyne's driver does not see, as in a browser. Its positions are in the window.
func (s *Shell) Pinch(pinch kit.Pinch) {
	if target, origin := s.pinchableAt(pinch.From); target != nil {
		target.Pinched(kit.Pinch{From: pinch.From.Subtract(origin), To: pinch.To.Subtract(origin), Scale: pinch.Scale})
	}
}

// InterruptStroke tells the widget at a position that the finger which landed there is not drawing after all.
func (s *Shell) InterruptStroke(at fyne.Position) {
	target, _ := s.pinchableAt(at)
	if stroked, ok := target.(interface{ Interrupt() }); ok {
		stroked.Interrupt()
	}
}

// CanPinch reports whether there is something to zoom at a position in the window.
func (s *Shell) CanPinch(at fyne.Position) bool {
	target, _ := s.pinchableAt(at)
	return target != nil
}

func (s *Shell) pinchableAt(at fyne.Position) (kit.Pinchable, fyne.Position) {
	if s.Window.Canvas().Overlays().Top() != nil {
		return nil, fyne.Position{}
	}
	return kit.PinchableAt(s.frame.body, at)
}
