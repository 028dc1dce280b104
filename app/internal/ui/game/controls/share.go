package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// share shows a stack on its side, with the pieces that go in colour. A tap or a drag changes how many.
type share struct {
	*Sketch
	stack split.Stack
	going int
}

func newShare(changed func(pieces int)) *share {
	s := &share{}
	s.Sketch = NewSketch(s.draw, func(across float32) {
		if pieces := 1 + int(across*float32(s.stack.Pieces)); pieces != s.going {
			changed(pieces)
		}
	})
	return s
}

func (s *share) set(stack split.Stack, going int) {
	s.stack, s.going = stack, going
	s.Refresh()
}

func (s *share) draw(size fyne.Size) []fyne.CanvasObject {
	c := kit.Colours()
	pips := make([]fyne.CanvasObject, s.stack.Pieces)
	for i := range pips {
		step := size.Width / float32(len(pips))
		pip, width, height := &canvas.Rectangle{FillColor: kit.Fade(c.Text, 0.2)}, min(step*0.72, 22), float32(20)
		if i < s.going {
			pip.FillColor, height = c.Game.Seats[s.stack.Seat], 30
		}
		pip.CornerRadius = min(width/2, 6)
		kit.Place(pip, (float32(i)+0.5)*step-width/2, (size.Height-height)/2, width, height)
		pips[i] = pip
	}
	return pips
}
