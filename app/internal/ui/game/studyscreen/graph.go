package studyscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/game/study"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
	"colony/core/split"
)

type shapes []fyne.CanvasObject

func (s *shapes) box(fill config.Colour, rounding, x, y, width, height float32) {
	shape := &canvas.Rectangle{FillColor: fill, CornerRadius: rounding}
	kit.Place(shape, x, y, width, height)
	*s = append(*s, shape)
}

// firstColumn is the position where the graph begins: after the last tile, if the game got so far.
func (v *view) firstColumn() (n int) {
	for v.Game.Position().Phase() != split.Building && v.Game.At(n).Phase() == split.Building {
		n++
	}
	return n
}

func (v *view) columns() int { return v.Game.Len() - v.firstColumn() + 1 }

// rivalInk is the colour of a seat's rivals.
func (v *view) rivalInk(seat int) config.Colour {
	if v.Game.Rules.Players == 2 {
		return kit.Colours().Game.Seats[1-seat]
	}
	return kit.Colours().Muted
}

// drawGraph draws a bar for each position: up while the seat under review leads, and down while it trails.
func (v *view) drawGraph(size fyne.Size) []fyne.CanvasObject {
	var s shapes
	c, first, step, seat := kit.Colours(), v.firstColumn(), size.Width/float32(v.columns()), v.review.Seat
	s.box(kit.Fade(c.Text, 0.05), 6, 0, 0, size.Width, size.Height)
	if shown := min(v.Shown, v.Branch()); shown >= first {
		s.box(kit.Fade(c.Text, 0.18), 3, float32(shown-first)*step, 0, step, size.Height)
	}
	remarks, largest, middle := v.review.Remarks[min(first, len(v.review.Remarks)):], float32(3), size.Height/2
	for _, remark := range remarks {
		largest = max(largest, float32(remark.Lead), float32(-remark.Lead))
	}
	for i, remark := range remarks {
		ink, height := c.Game.Seats[seat], float32(remark.Lead)/largest*middle*0.85
		if height < 0 {
			ink = v.rivalInk(seat)
		}
		s.box(ink, 2, (float32(i)+0.1)*step, middle-max(height, 0), step*0.8, max(height, -height))
	}
	s.box(c.Muted, 0, 0, middle-0.5, size.Width, 1)
	for _, remark := range v.review.Mistakes() {
		if radius := 2 + float32(remark.Grade()); remark.Index >= first {
			s.box(c.Error, radius, (float32(remark.Index-first)+0.5)*step-radius, 7-radius, 2*radius, 2*radius)
		}
	}
	if remark, ok := v.remark(); ok {
		lead := kit.Text(v.Game.SeatName(seat)+": "+study.Signed(remark.Lead), kit.SmallText, c.Text)
		lead.Move(fyne.NewPos(6, size.Height-lead.MinSize().Height-2))
		s.box(kit.Fade(c.Surface, 0.85), 4, 3, lead.Position().Y, lead.MinSize().Width+6, lead.MinSize().Height)
		s = append(s, lead)
	}
	return s
}

// drawChances shows the chances of the seat to move, in words and as a bar.
func (v *view) drawChances(size fyne.Size) []fyne.CanvasObject {
	const barHeight = 6
	f := v.finding()
	if f == nil || v.puzzle != nil {
		return nil
	}
	var s shapes
	c, seat, wdl, x := kit.Colours(), v.Position().Turn(), f.Best[0].WDL, float32(0)
	for i, ink := range []config.Colour{c.Game.Seats[seat], kit.Fade(c.Text, 0.2), v.rivalInk(seat)} {
		width := size.Width * float32(wdl[i])
		s.box(ink, 0, x, size.Height-barHeight, width, barHeight)
		x += width
	}
	win, draw, loss := study.Percentages(wdl)
	words := kit.Text("", kit.SmallText, c.Text)
	text := tr.T("%s: win %d%%, draw %d%%, loss %d%%", v.Game.SeatName(seat), win, draw, loss)
	if v.Position().Phase() != split.Building {
		text += " · " + tr.T("depth %d", f.Best[0].Depth)
	}
	kit.Place(words, 0, 0, kit.Fit(words, text, kit.SmallText, size.Width).Width, size.Height-barHeight-1)
	return append(s, words)
}
