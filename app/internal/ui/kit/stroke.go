package kit

import "fyne.io/fyne/v2"

// sureLength is how far a finger must travel alone to be surely drawing.
const sureLength = 2 * Target

// stroke is the drag of one pointer. It holds its steps back for as long as they may be something else.
type stroke struct {
	held     [][2]fyne.Position
	length   float64
	fromEdge bool
	begun    bool // the handler has had a step
}

func (s *stroke) add(from, to fyne.Position) {
	s.held = append(s.held, [2]fyne.Position{from, to})
	s.length += distance(from, to)
}

// likely reports whether a finger's steps should be shown before it lifts. The first may be a slip before a pinch.
// When Android takes a swipe from the edge for itself, Fyne's driver reports nothing, so those wait longer.
func (s *stroke) likely() bool {
	return s.begun || len(s.held) > 1 && (!s.fromEdge || s.length >= sureLength)
}

func (s *stroke) deliver(handler GestureHandler) {
	held := s.held
	s.held = nil
	for _, step := range held {
		s.begun = true
		handler.Stroked(step[0], step[1])
	}
}

// end drops the steps that are still held.
func (s *stroke) end(handler GestureHandler) {
	begun := s.begun
	*s = stroke{}
	if begun {
		handler.StrokeEnded()
	}
}
